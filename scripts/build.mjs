import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { rollup } from 'rollup'
import configs from '../rollup.config.mjs'
import { noticesFor } from './notices.mjs'

/** Builds lib/, and returns the files that were out of date. Others are left alone: a rewrite reloads the plugin. */
export async function build() {
  const files = new Map()
  const bundledIds = []
  for (const { output, ...input } of configs) {
    await using bundle = await rollup(input)
    const [{ code, moduleIds }] = (await bundle.generate(output)).output
    files.set(output.file, code)
    bundledIds.push(...moduleIds)
  }
  files.set('lib/NOTICES.txt', noticesFor(bundledIds))

  const stale = [...files.keys()].filter(file => !existsSync(file) || readFileSync(file, 'utf8') !== files.get(file))
  mkdirSync('lib', { recursive: true })
  for (const file of stale) writeFileSync(file, files.get(file))
  return stale
}
