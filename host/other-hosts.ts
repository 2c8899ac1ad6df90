/** Whether this process is another DSH that may still be at work in our store. Two can share a home. */
export function isOtherLiveHost(pid: number | null | undefined): boolean {
  try {
    // Signal 0 sends nothing. It only asks.
    return typeof pid === 'number' && pid !== process.pid && process.kill(pid, 0)
  } catch {
    return false
  }
}
