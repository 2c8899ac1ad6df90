import { EventEmitter, on } from 'node:events'
import type { Change, StreamEvent } from './contract/events.ts'

type Unnumbered<T> = T extends Change ? Omit<T, 'revision'> : never

/** Numbers each committed change and hands it to every connected page. */
export class Changes {
  readonly #bus = new EventEmitter().setMaxListeners(0)
  #revision = 0

  get revision(): number {
    return this.#revision
  }

  publish<const T extends Unnumbered<Change>>(change: T): T & { revision: number } {
    const numbered = { ...change, revision: ++this.#revision }
    this.#bus.emit('change', numbered)
    return numbered
  }

  async *watch(signal: AbortSignal): AsyncGenerator<StreamEvent> {
    const changes = on(this.#bus, 'change', { signal, close: ['close'] })
    yield { type: 'hello' }
    for await (const [change] of changes) yield change as Change
  }

  close(): void {
    this.#bus.emit('close')
  }
}
