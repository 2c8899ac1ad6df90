import { atom } from 'nanostores'
import type { Change, StreamEvent } from '../../host/contract/events.ts'

/** The host's event stream, as the stores hear it. */
export class Feed {
  readonly isConnected = atom(true)
  readonly #listeners = new Set<(event: StreamEvent) => void>()
  #streamedRevision = 0

  listen(listener: (event: StreamEvent) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  receive(event: StreamEvent): void {
    this.#streamedRevision = event.type === 'hello' ? 0 : event.revision
    this.isConnected.set(true)
    this.#deliver(event)
  }

  /** Delivers a change that came back with a reply, unless the stream is already past it. */
  echo(change: Change): void {
    if (change.revision > this.#streamedRevision) this.#deliver(change)
  }

  #deliver(event: StreamEvent): void {
    for (const listener of [...this.#listeners]) listener(event)
  }
}
