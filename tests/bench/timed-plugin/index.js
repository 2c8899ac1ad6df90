// Applies the built plugin inside DSH, and prints how long that took.
import * as plugin from '../../../lib/index.js'

export function apply(ctx) {
  const config = plugin.Config.parse({ githubApiUrl: process.env.DECK_BENCH_GITHUB })
  const start = performance.now()
  plugin.apply(ctx, config)
  console.log(`applied in ${performance.now() - start} ms`)
}
