import type { ReactiveController, ReactiveControllerHost } from 'lit'
import type { ReadableAtom } from 'nanostores'

/** Keeps an element subscribed to exactly the stores that its last update read. */
export class StoreReader implements ReactiveController {
  readonly #host: ReactiveControllerHost & Node
  readonly #subscriptions = new Map<ReadableAtom, () => void>()
  readonly #read = new Set<ReadableAtom>()

  constructor(host: ReactiveControllerHost & Node) {
    this.#host = host
    host.addController(this)
  }

  read<Value>(store: ReadableAtom<Value>): Value {
    this.#read.add(store)
    if (this.#host.isConnected && !this.#subscriptions.has(store)) {
      this.#subscriptions.set(
        store,
        store.listen(() => this.#host.requestUpdate()),
      )
    }
    return store.get()
  }

  hostConnected(): void {
    this.#host.requestUpdate()
  }

  hostUpdated(): void {
    this.#dropUnread()
  }

  hostDisconnected(): void {
    this.#read.clear()
    this.#dropUnread()
  }

  #dropUnread(): void {
    for (const [store, unsubscribe] of this.#subscriptions) {
      if (this.#read.has(store)) continue
      unsubscribe()
      this.#subscriptions.delete(store)
    }
    this.#read.clear()
  }
}
