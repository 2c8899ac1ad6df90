import { atom } from 'nanostores'
import type { Change } from '../../host/contract/events.ts'
import type { RouteOutput } from '../../host/contract/routes.ts'
import type { App } from './app.ts'
import { type Live, live, upsert } from './live.ts'

type Listing = RouteOutput<'history/load'>

const PAGE_SIZE = 40
/** A search reads every card's name, so it waits for a pause in the typing. */
const PAUSE_MS = 150

function applyChange(listing: Listing, change: Change): Listing {
  const isListed = 'topic' in change && listing.topics.some(topic => topic.id === change.topic.id)
  return isListed ? { ...listing, topics: upsert(listing.topics, [change.topic]) } : listing
}

/** Every conversation's topics, as one chat lists them. The host searches and pages them. */
export class History {
  readonly listing: Live<Listing>
  readonly query = atom('')
  #limit = PAGE_SIZE
  #pause?: ReturnType<typeof setTimeout>

  constructor({ api, feed }: App, sessionId: string) {
    this.listing = live(
      feed,
      () => api('history/load', { sessionId, query: this.query.get(), limit: this.#limit }),
      applyChange,
    )
  }

  search(query: string): void {
    this.query.set(query)
    this.#limit = PAGE_SIZE
    clearTimeout(this.#pause)
    this.#pause = setTimeout(this.listing.reload, PAUSE_MS)
  }

  showMore(): void {
    this.#limit *= 2
    void this.listing.reload()
  }
}
