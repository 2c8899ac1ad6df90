import { atom, onMount, type ReadableAtom } from 'nanostores'

/** The current time. It ticks only while something shows it. */
export function clock(intervalMs: number): ReadableAtom<number> {
  const now = atom(0)
  onMount(now, () => {
    now.set(Date.now())
    const timer = setInterval(() => now.set(Date.now()), intervalMs)
    return () => clearInterval(timer)
  })
  return now
}
