const IDLE_TIMEOUT_MS = 500

/** Calls back once the page has painted and has nothing else to do. */
export function whenIdle(callback: () => void): void {
  // Safari has no idle callback.
  if ('requestIdleCallback' in globalThis) requestIdleCallback(callback, { timeout: IDLE_TIMEOUT_MS })
  else setTimeout(callback)
}
