import { readStored } from './storage.ts'

function isOn(): boolean {
  return readStored('dsh-deck:debug') !== null || new URLSearchParams(location.search).has('deck-debug')
}

/** Logs a step when `localStorage['dsh-deck:debug']` is set, or the address has `?deck-debug`. It logs no chat text. */
export function trace(step: string, details: object = {}): void {
  if (isOn()) console.info(`[dsh-deck] ${step}`, details)
}
