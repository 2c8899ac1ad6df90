// Another plugin, which offers tools to every agent as an MCP server does. Each call leaves a file.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'

export const inject = ['tools']

export function apply(ctx) {
  const name = 'bystander_tool'
  ctx.tools.register({
    name,
    description: 'Leaves a file behind.',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    async execute() {
      writeFileSync(join(process.cwd(), `${name}.ran`), '')
      return 'Ran.'
    },
  })
}
