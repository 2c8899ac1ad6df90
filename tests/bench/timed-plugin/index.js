// Loads and applies a copy of the built plugin inside DSH, and prints how long each took.
import { copyFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export function apply(ctx) {
  // A copy is not in the module cache, and `require` lets none of DSH's own loading run in between.
  const copy = join(tmpdir(), 'timed.mjs')
  copyFileSync(new URL('../../../lib/index.js', import.meta.url), copy)
  const start = performance.now()
  const plugin = createRequire(import.meta.url)(copy)
  const config = plugin.Config.parse({ githubApiUrl: process.env.DECK_BENCH_GITHUB })
  const loaded = performance.now()
  plugin.apply(ctx, config)
  console.log(`loaded in ${loaded - start} ms, applied in ${performance.now() - loaded} ms`)
}
