import type { Observable } from './port.ts'

/** DSH normally gets there within a few frames. This only keeps the controls from hanging. */
const TIMEOUT_MS = 10_000

/** Resolves once `condition` holds, or the time is up. It is tested whenever one of the stores changes. */
export async function until(stores: Observable<unknown>[], condition: () => boolean): Promise<void> {
  if (condition()) return
  const { promise, resolve } = Promise.withResolvers<void>()
  const stops = stores.map(store => store.subscribe(() => condition() && resolve()))
  const timer = setTimeout(resolve, TIMEOUT_MS)
  await promise
  clearTimeout(timer)
  for (const stop of stops) stop()
}
