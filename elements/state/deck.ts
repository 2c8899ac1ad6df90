import { atom, computed, type ReadableAtom } from 'nanostores'
import { isReadOnly } from '../../host/contract/card-rules.ts'
import type { Change } from '../../host/contract/events.ts'
import type { Card, Collected, Topic } from '../../host/contract/model.ts'
import { DeckError } from '../../host/contract/problem.ts'
import type { RouteInput, RouteName, RouteOutput } from '../../host/contract/routes.ts'
import { Actions, type Outcome } from './actions.ts'
import type { App } from './app.ts'
import { History } from './history.ts'
import { type Live, live, upsert } from './live.ts'

type Listing = RouteOutput<'deck/load'>

/** `new` starts a topic, and `add` adds cards to the one shown. */
export type Page = 'topic' | 'new' | 'add' | 'compare' | 'history' | 'favorites'
export type StartMode = 'research' | 'search' | 'paste'

function applyChange(listing: Listing, change: Change): Listing {
  if (change.type === 'shown' && change.conversationId === listing.conversationId) {
    return { ...listing, shownId: change.topic.id, topics: upsert(listing.topics, [change.topic]) }
  }
  if (change.type === 'topic' && listing.topics.some(topic => topic.id === change.topic.id)) {
    return { ...listing, topics: upsert(listing.topics, [change.topic]) }
  }
  return listing
}

function shownIn({ topics, shownId, conversationId }: Listing): Topic | undefined {
  const left = topics.filter(topic => !topic.isDeleted)
  return left.find(topic => topic.id === shownId) ?? left.findLast(topic => topic.conversationId === conversationId)
}

const toOutcome = ({ added, known, unread }: Collected): Outcome => ({
  say: text => text.start.collected(added, known),
  unread,
})

/** One chat's deck: its topics, the page that its panel is on, and what the user can do there. */
export class ChatDeck {
  readonly listing: Live<Listing>
  readonly shownTopic: ReadableAtom<Topic | undefined>
  readonly history: History
  readonly actions = new Actions()
  readonly page = atom<Page>('topic')
  readonly startMode = atom<StartMode>('research')
  /** What is typed in the form that starts a topic or adds to one. */
  readonly need = atom('')
  readonly #app: App
  readonly #sessionId: string

  constructor(app: App, sessionId: string) {
    this.#app = app
    this.#sessionId = sessionId
    this.listing = live(app.feed, () => app.api('deck/load', { sessionId }), applyChange)
    this.shownTopic = computed(this.listing, ({ value }) => value && shownIn(value))
    this.history = new History(app, sessionId)
  }

  /** Opens the panel on the topic that the chat shows, whichever page it was on. */
  reveal(): void {
    this.page.set('topic')
    // It would now read as being about this topic.
    if (this.actions.outcome.get()?.undo) this.actions.outcome.set(undefined)
    this.#app.chat.openPanel(this.#sessionId)
  }

  /** Continues where the deck of another version of this conversation is. */
  takeOver(other: ChatDeck): void {
    this.page.set(other.page.get())
    this.startMode.set(other.startMode.get())
    this.need.set(other.need.get())
  }

  /** Calls a route for this chat, once however often it is clicked. `outcome` is shown if it succeeds. */
  send<Name extends RouteName>(
    name: Name,
    input: Omit<RouteInput<Name>, 'sessionId'>,
    outcome?: Outcome,
  ): Promise<void> {
    return this.actions.once(name + JSON.stringify(input), () => this.#call(name, input).then(() => outcome))
  }

  show(topic: { topicId: string } | { commandId: string }): Promise<void> {
    this.reveal()
    return this.send('topic/show', topic)
  }

  delete({ id: topicId, title }: Topic): Promise<void> {
    const undo = (): void => void this.send('topic/restore', { topicId })
    return this.send('topic/delete', { topicId }, { say: text => text.history.deletedTopic(title), undo })
  }

  /** Acts on what is typed in the form. */
  start(mode: StartMode, topicId?: string): Promise<void> {
    return this.actions.once('start', async () => {
      const text = this.need.get()
      const collected = await (mode === 'research'
        ? this.#call('research/start', { need: text })
        : this.#call(`cards/${mode}`, { text, topicId }))
      if (this.need.get() === text) this.need.set('')
      this.page.set('topic')
      if (collected) return toOutcome(collected)
    })
  }

  /** Starts another round with the note that is typed, or with the one given. */
  continue(topicId: string, givenNote?: string): Promise<void> {
    const screening = this.#app.screening(topicId)
    return this.actions.once('continue', async () => {
      const note = givenNote ?? screening.nextNote.get()
      await this.#callSettled('research/continue', { topicId, note })
      if (screening.nextNote.get() === note) screening.nextNote.set('')
    })
  }

  undo(topicId: string): Promise<void> {
    return this.actions.attempt(async () => {
      const title = await this.#app.screening(topicId).undo(this.#sessionId)
      if (title) return { say: text => text.topic.undone(title) }
    })
  }

  addCriteria(topicId: string): Promise<void> {
    const { nextCriterion } = this.#app.screening(topicId)
    return this.actions.once('criteria', async () => {
      const text = nextCriterion.get()
      await this.#call('criteria/add', { topicId, text })
      if (nextCriterion.get() === text) nextCriterion.set('')
    })
  }

  fill(topicId: string): Promise<void> {
    return this.actions.once('fill', async () => void (await this.#callSettled('research/fill', { topicId })))
  }

  /** `cardIds` tells one request from the next. */
  fetchComparison(topicId: string, cardIds: string): Promise<void> {
    return this.actions.once(
      `comparison ${cardIds}`,
      async () => void (await this.#callSettled('comparison/fetch', { topicId })),
    )
  }

  refresh(topicId: string): Promise<void> {
    const done = this.send('cards/refresh', { topicId }, { say: text => text.topic.refreshed })
    this.actions.outcome.set({ say: text => text.topic.refreshing })
    return done
  }

  /** Into the topic that is shown if this chat may change it, or else into a new one. */
  adopt(cardId: string): Promise<void> {
    const topic = this.shownTopic.get()
    const isOwn = topic && !isReadOnly(topic, this.listing.get().value?.conversationId)
    return this.actions.once('adopt', async () =>
      toOutcome(await this.#call('cards/adopt', { cardId, topicId: isOwn ? topic.id : undefined })),
    )
  }

  cite(topicId: string, isChosen: (card: Card) => boolean, { withTable = false } = {}): Promise<void> {
    const screening = this.#app.screening(topicId)
    return this.actions.once('cite', async () => {
      const insert = this.#app.chat.reserveInsertion(this.#sessionId)
      const cardIds = screening.cards.get().flatMap(card => (isChosen(card) ? card.id : []))
      if (!insert(await this.#callSettled('citation/create', { topicId, cardIds, withTable })))
        throw new DeckError('draft-changed')
      return { say: text => text.citation.added }
    })
  }

  sendSummary(topicId: string): Promise<void> {
    return this.actions.once('summary', async () => {
      const delivery = await this.#callSettled('summary/send', { topicId, language: this.#app.language.get() })
      return { say: text => text.summary[delivery] }
    })
  }

  export(
    input: Omit<RouteInput<'topic/export'>, 'language'>,
    deliver: (content: string) => Promise<Outcome | void>,
  ): Promise<void> {
    return this.actions.once('export', async () => {
      return deliver(await this.#callSettled('topic/export', { ...input, language: this.#app.language.get() }))
    })
  }

  /** For routes that read verdicts or which cards are compared, of which the host may not have heard yet. */
  async #callSettled<Name extends RouteName>(
    name: Name,
    input: Omit<RouteInput<Name>, 'sessionId'> & { topicId: string },
  ): Promise<RouteOutput<Name>> {
    await this.#app.screening(input.topicId).settled()
    return this.#call(name, input)
  }

  #call<Name extends RouteName>(name: Name, input: Omit<RouteInput<Name>, 'sessionId'>): Promise<RouteOutput<Name>> {
    return this.#app.api(name, { sessionId: this.#sessionId, ...input } as RouteInput<Name>)
  }
}
