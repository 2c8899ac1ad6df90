import { atom, computed, type ReadableAtom } from 'nanostores'
import type { Change } from '../../host/contract/events.ts'
import type { Topic } from '../../host/contract/model.ts'
import { DeckError, type Problem, problemOf } from '../../host/contract/problem.ts'
import type { RouteOutput } from '../../host/contract/routes.ts'
import type { App } from './app.ts'
import { type Live, live, upsert } from './live.ts'
import type { Decision } from './screening.ts'

type Listing = RouteOutput<'deck/load'>

/** How the user's last action went, where that is not plain to see. */
export type Outcome = { kind: 'cited' } | { kind: 'failed'; problem: Problem; retry(): void }

function applyChange(listing: Listing, change: Change): Listing {
  if (change.type === 'shown' && change.conversationId === listing.conversationId) {
    return { ...listing, shownId: change.topic.id, topics: upsert(listing.topics, [change.topic]) }
  }
  if (change.type === 'topic' && listing.topics.some(topic => topic.id === change.topic.id)) {
    return { ...listing, topics: upsert(listing.topics, [change.topic]) }
  }
  return listing
}

/** One chat's deck: its topics, and everything that the user can do in the panel. */
export class ChatDeck {
  readonly listing: Live<Listing>
  readonly shownTopic: ReadableAtom<Topic | undefined>
  readonly isComposing = atom(false)
  readonly need = atom('')
  readonly outcome = atom<Outcome | undefined>(undefined)
  readonly #app: App
  readonly #sessionId: string
  /** Actions under way, so that a double click acts once. */
  readonly #underWay = new Set<string>()

  constructor(app: App, sessionId: string) {
    this.#app = app
    this.#sessionId = sessionId
    this.listing = live(app.feed, () => app.api('deck/load', { sessionId }), applyChange)
    this.shownTopic = computed(this.listing, ({ value }) => value?.topics.find(topic => topic.id === value.shownId))
  }

  /** Opens the panel on the topic that the chat shows, even if the form for a new one was up. */
  reveal(): void {
    this.isComposing.set(false)
    this.#app.chat.openPanel(this.#sessionId)
  }

  /** Continues where the deck of another version of this conversation is. */
  takeOver(other: ChatDeck): void {
    this.isComposing.set(other.isComposing.get())
    this.need.set(other.need.get())
  }

  show(topic: { topicId: string } | { commandId: string }): Promise<void> {
    this.reveal()
    return this.#attempt(() => this.#app.api('topic/show', { sessionId: this.#sessionId, ...topic }))
  }

  copy(topicId: string): Promise<void> {
    return this.#once('copy', () => this.#app.api('topic/copy', { sessionId: this.#sessionId, topicId }))
  }

  start(): Promise<void> {
    return this.#once('start', async () => {
      await this.#app.api('research/start', { sessionId: this.#sessionId, need: this.need.get() })
      this.need.set('')
      this.isComposing.set(false)
    })
  }

  /** Starts another round with the note that is typed, or with the one given. */
  continue(topicId: string, givenNote?: string): Promise<void> {
    const screening = this.#app.screening(topicId)
    return this.#once('continue', async () => {
      const note = givenNote ?? screening.nextNote.get()
      await screening.settled()
      await this.#app.api('research/continue', { sessionId: this.#sessionId, topicId, note })
      if (screening.nextNote.get() === note) screening.nextNote.set('')
    })
  }

  stop(topicId: string): Promise<void> {
    return this.#attempt(() => this.#app.api('research/stop', { sessionId: this.#sessionId, topicId }))
  }

  recheck(topicId: string): Promise<void> {
    return this.#once('recheck', () => this.#app.api('cards/recheck', { topicId }))
  }

  decide(topicId: string, cardId: string, decision: Decision): Promise<void> {
    return this.#attempt(() => this.#app.screening(topicId).decide(this.#sessionId, cardId, decision))
  }

  cite(topicId: string): Promise<void> {
    const { api, chat } = this.#app
    const screening = this.#app.screening(topicId)
    return this.#once('cite', async () => {
      const insert = chat.reserveInsertion(this.#sessionId)
      const cardIds = screening.cards.get().flatMap(card => (card.verdict === 'kept' ? card.id : []))
      await screening.settled()
      const citation = await api('citation/create', { sessionId: this.#sessionId, topicId, cardIds })
      if (!insert(citation)) throw new DeckError('draft-changed')
      this.outcome.set({ kind: 'cited' })
    })
  }

  #once(name: string, action: () => Promise<unknown>): Promise<void> {
    return this.#attempt(async () => {
      if (this.#underWay.has(name)) return
      this.#underWay.add(name)
      await action().finally(() => this.#underWay.delete(name))
    })
  }

  async #attempt(action: () => Promise<unknown>): Promise<void> {
    this.outcome.set(undefined)
    try {
      await action()
    } catch (error) {
      this.outcome.set({ kind: 'failed', problem: problemOf(error), retry: () => void this.#attempt(action) })
    }
  }
}
