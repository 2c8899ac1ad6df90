import { atom, computed, map, type ReadableAtom } from 'nanostores'
import type { Change } from '../../host/contract/events.ts'
import type { Card } from '../../host/contract/model.ts'
import type { RouteOutput } from '../../host/contract/routes.ts'
import type { Api } from './api.ts'
import type { Feed } from './feed.ts'
import { type Live, live, upsert } from './live.ts'

export type View = 'all' | 'pending' | 'kept'
export type Decision = Pick<Card, 'verdict' | 'reason'>
type Snapshot = RouteOutput<'cards/load'>

const fold = (text: string): string => text.normalize('NFKC').toLowerCase()
const searchTexts = new WeakMap<Card, string>()

function searchText(card: Card): string {
  let text = searchTexts.get(card)
  if (text === undefined) {
    const facts = card.check.state === 'checked' ? card.check.facts : undefined
    const address = card.kind === 'page' ? card.url : ''
    const parts = [
      card.title,
      address,
      card.note,
      card.snippet,
      card.reason,
      facts?.description,
      facts?.language,
      facts?.license,
    ]
    searchTexts.set(card, (text = fold([...parts, ...(facts?.topics ?? [])].join('\n'))))
  }
  return text
}

/** One topic's cards, and how the user is looking at them. */
export class Screening {
  readonly snapshot: Live<Snapshot>
  /** Every card, with the verdicts that the host has not confirmed yet. */
  readonly cards: ReadableAtom<Card[]>
  readonly visibleCards: ReadableAtom<Card[]>
  readonly view = atom<View>('all')
  readonly filter = atom('')
  readonly nextNote = atom('')
  readonly #api: Api
  readonly #feed: Feed
  readonly #unconfirmed = map<Record<string, Decision | undefined>>()
  /** Cards judged in this view stay in it, so that nothing moves under the pointer or loses focus. */
  readonly #judgedHere = new Set<string>()
  #lastWrite: Promise<unknown> = Promise.resolve()

  constructor(api: Api, feed: Feed, topicId: string) {
    this.#api = api
    this.#feed = feed
    const apply = (snapshot: Snapshot, change: Change): Snapshot => {
      if (change.type !== 'cards' || change.topicId !== topicId) return snapshot
      const cards = upsert(snapshot.cards, change.cards).filter(card => !change.removedIds.includes(card.id))
      return { ...snapshot, cards }
    }
    this.snapshot = live(feed, () => api('cards/load', { topicId }), apply)
    this.cards = computed([this.snapshot, this.#unconfirmed], ({ value }, unconfirmed) =>
      (value?.cards ?? []).map(card => (unconfirmed[card.id] ? { ...card, ...unconfirmed[card.id] } : card)),
    )
    this.visibleCards = computed([this.cards, this.view, this.filter], (cards, view, filter) => {
      const words = fold(filter).split(/\s+/).filter(Boolean)
      const isInView = (card: Card): boolean => view === 'all' || card.verdict === view || this.#judgedHere.has(card.id)
      return cards.filter(card => isInView(card) && words.every(word => searchText(card).includes(word)))
    })
  }

  showView(view: View): void {
    if (view !== this.view.get()) this.#judgedHere.clear()
    this.view.set(view)
  }

  /** Shows the decision at once. If the host refuses it, it is taken back and this rejects. */
  async decide(sessionId: string, cardId: string, decision: Decision): Promise<void> {
    this.#judgedHere.add(cardId)
    this.#unconfirmed.setKey(cardId, decision)
    // One at a time, so that the host gets quick clicks in their order.
    const write = this.settled().then(() => this.#api('cards/decide', { sessionId, cardId, ...decision }))
    this.#lastWrite = write
    try {
      this.#feed.echo(await write)
    } finally {
      if (this.#unconfirmed.get()[cardId] === decision) this.#unconfirmed.setKey(cardId, undefined)
    }
  }

  /** Resolves once the host has answered every decision made so far. */
  async settled(): Promise<void> {
    await Promise.allSettled([this.#lastWrite])
  }
}
