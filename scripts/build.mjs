import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { rollup } from 'rollup'
import configs from '../rollup.config.mjs'

/** Builds lib/, and returns the files that were out of date. Others are left alone: a rewrite reloads the plugin. */
export async function build() {
  const stale = []
  for (const { output, ...input } of configs) {
    await using bundle = await rollup(input)
    const [{ code }] = (await bundle.generate(output)).output
    if (existsSync(output.file) && readFileSync(output.file, 'utf8') === code) continue
    mkdirSync(dirname(output.file), { recursive: true })
    writeFileSync(output.file, code)
    stale.push(output.file)
  }
  return stale
}
