import { addAbortListener } from 'node:events'
import * as z from 'zod'
import type { WorkerSpec, WorkerTool } from '../research/worker.ts'
import { type Agent, service, type ToolDefinition } from './port.ts'

const WEB_TOOLS = ['web_search', 'web_fetch']

/** The worker's whole preset. A longer page would tell it to use `read`, which it lacks. */
export const WORKER_PLUGINS = [
  { id: 'web', name: '@deepseek-ai/dsh-tool-web', config: { searchTimeoutMs: 60_000, fetchMaxOutputChars: 12_000 } },
]

export function toJsonSchema(parameters: z.ZodType): object {
  // DSH rejects zod's `$schema` and its hidden `~standard`; the copy has neither.
  const { $schema: _, ...schema } = z.toJSONSchema(parameters, { io: 'input' })
  return schema
}

function toDefinition(
  { name, description, parameters, run }: WorkerTool,
  onStopped: () => void,
): ToolDefinition<string> {
  return {
    name,
    description,
    parameters: toJsonSchema(parameters),
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    async execute(args, call) {
      // DSH waits for a running tool before it reports a stop.
      using _stopping = addAbortListener(call.signal, onStopped)
      const { text, endsRound } = await run(args)
      if (endsRound) call.concludeTurn()
      return text
    },
  }
}

/** Leaves a new agent with the worker's prompt and tools, whatever other plugins offer to every agent. */
export function confine({ ctx }: Agent, spec: WorkerSpec): void {
  const tools = service(ctx, 'tools')
  const allowed = [...WEB_TOOLS, ...spec.tools.map(tool => tool.name)]
  tools.presentAs('native')
  // `restrict` decides what is offered and `guard` what runs. Only the guard covers tools in the agent's own scope.
  tools.restrict({ allow: WEB_TOOLS })
  tools.guard(({ name }) => (allowed.includes(name) ? undefined : `Research may only use ${allowed.join(', ')}.`))
  for (const tool of spec.tools) tools.register(toDefinition(tool, spec.observer.onStopped))

  const prompt = service(ctx, 'systemPrompt')
  prompt.section({ name: 'deck:worker', order: 0, text: spec.systemPrompt, complete: true, interpolate: false })
  prompt.suppressRuntimeContext()
}
