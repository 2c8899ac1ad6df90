// Loads and applies the built plugin inside DSH, and prints how long each took.
const loadStart = performance.now()
// The query makes it a module that DSH has not loaded yet.
const plugin = await import('../../../lib/index.js?timed')
const loadTime = performance.now() - loadStart

export function apply(ctx) {
  const config = plugin.Config.parse({ githubApiUrl: process.env.DECK_BENCH_GITHUB })
  const start = performance.now()
  plugin.apply(ctx, config)
  console.log(`loaded in ${loadTime} ms, applied in ${performance.now() - start} ms`)
}
