/** `localStorage` throws when it is full or switched off. Nothing that we keep there is worth a failure. */
export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key)
  } catch {
    return null
  }
}

export function store(key: string, value: string): void {
  try {
    localStorage.setItem(key, value)
  } catch {
    // The host has all that matters.
  }
}
