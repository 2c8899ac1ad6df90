import { atom, computed, type ReadableAtom } from 'nanostores'
import type { CardsChange, Change } from '../../host/contract/events.ts'
import { FAVORITES } from '../../host/contract/favorites.ts'
import type { Card, Verdict } from '../../host/contract/model.ts'
import type { RouteOutput } from '../../host/contract/routes.ts'
import { wordsOf } from '../../host/contract/words.ts'
import type { App } from './app.ts'
import { searchText, type Sort, sortCards } from './card-order.ts'
import { type Live, live, upsert } from './live.ts'

export type View = 'all' | Verdict
export type Decision = Pick<Card, 'verdict' | 'reason'>
type Snapshot = RouteOutput<'cards/load'>

/** One topic's cards, or the favourites, and how the user is looking at them. */
export class Screening {
  readonly snapshot: Live<Snapshot>
  /** Every card, with the changes that the host has not confirmed yet. */
  readonly cards: ReadableAtom<Card[]>
  readonly visibleCards: ReadableAtom<Card[]>
  readonly comparedCards: ReadableAtom<Card[]>
  readonly view = atom<View>('all')
  readonly sort = atom<Sort>('arrival')
  readonly filter = atom('')
  readonly nextNote = atom('')
  readonly nextCriterion = atom('')
  /** Kept here, because each version of a chat has a panel of its own. */
  scrollTop = 0
  /** What each decision so far replaced, the latest last. */
  readonly undoSteps = atom<(Decision & Pick<Card, 'id' | 'title'> & { replacedBy: Decision })[]>([])
  readonly #app: App
  readonly #unconfirmed = atom<(Partial<Card> & Pick<Card, 'id'>)[]>([])
  /** Cards changed in this view stay in it, so that nothing moves under the pointer or loses focus. */
  readonly #changedHere = new Set<string>()
  #lastWrite: Promise<unknown> = Promise.resolve()

  constructor(app: App, topicId: string) {
    this.#app = app
    const apply = (snapshot: Snapshot, change: Change): Snapshot => {
      if (change.type !== 'cards' || change.topicId !== topicId) return snapshot
      const cards = upsert(snapshot.cards, change.cards).filter(card => !change.removedIds.includes(card.id))
      return { ...snapshot, cards }
    }
    this.snapshot = live(app.feed, () => app.api('cards/load', { topicId }), apply)
    this.cards = computed([this.snapshot, this.#unconfirmed], ({ value }, patches) =>
      patches.reduce<Card[]>(
        (cards, patch) => cards.map(card => (card.id === patch.id ? { ...card, ...patch } : card)),
        value?.cards ?? [],
      ),
    )
    const sorted = computed([this.cards, this.sort, app.text], (cards, sort, { locale }) =>
      sortCards(cards, sort, locale),
    )
    this.visibleCards = computed([sorted, this.view, this.filter], (cards, view, filter) => {
      const words = wordsOf(filter)
      const belongs = (card: Card): boolean =>
        topicId === FAVORITES ? card.isFavorite : view === 'all' || card.verdict === view
      return cards.filter(
        card =>
          (belongs(card) || this.#changedHere.has(card.id)) && words.every(word => searchText(card).includes(word)),
      )
    })
    this.comparedCards = computed(this.cards, cards => cards.filter(card => card.isCompared))
  }

  showView(view: View): void {
    if (view !== this.view.get()) this.#changedHere.clear()
    this.view.set(view)
  }

  async decide(sessionId: string, { id, title, verdict, reason }: Card, decision: Decision): Promise<void> {
    const step = { id, title, verdict, reason, replacedBy: decision }
    this.undoSteps.set([...this.undoSteps.get(), step])
    await this.#setDecision(sessionId, id, decision).catch((error: unknown) => {
      this.undoSteps.set(this.undoSteps.get().filter(other => other !== step))
      throw error
    })
  }

  /** Takes back the latest decision, and resolves to its card's title. */
  async undo(sessionId: string): Promise<string | undefined> {
    const steps = this.undoSteps.get()
    // A decision that another tab has changed since is not this one's to take back.
    const index = steps.findLastIndex(({ id, replacedBy: { verdict, reason } }) =>
      this.cards.get().some(card => card.id === id && card.verdict === verdict && card.reason === reason),
    )
    const step = steps[index]
    this.undoSteps.set(steps.slice(0, Math.max(index, 0)))
    if (!step) return undefined
    await this.#setDecision(sessionId, step.id, { verdict: step.verdict, reason: step.reason }).catch(
      (error: unknown) => {
        this.undoSteps.set([...this.undoSteps.get(), step])
        throw error
      },
    )
    return step.title
  }

  compare(sessionId: string, cardId: string, isCompared: boolean): Promise<void> {
    return this.#change({ id: cardId, isCompared }, () =>
      this.#app.api('cards/compare', { sessionId, cardId, isCompared }),
    )
  }

  favorite(cardId: string, isFavorite: boolean): Promise<void> {
    return this.#change({ id: cardId, isFavorite }, () => this.#app.api('cards/favorite', { cardId, isFavorite }))
  }

  /** Resolves once the host has answered every change made so far. */
  async settled(): Promise<void> {
    await Promise.allSettled([this.#lastWrite])
  }

  #setDecision(sessionId: string, cardId: string, decision: Decision): Promise<void> {
    return this.#change({ id: cardId, ...decision }, () =>
      this.#app.api('cards/decide', { sessionId, cardId, ...decision }),
    )
  }

  /** Shows the change at once. If the host refuses it, it is taken back and this rejects. */
  async #change(patch: Partial<Card> & Pick<Card, 'id'>, send: () => Promise<CardsChange>): Promise<void> {
    this.#changedHere.add(patch.id)
    this.#unconfirmed.set([...this.#unconfirmed.get(), patch])
    // One at a time, so that the host gets quick clicks in their order.
    const write = this.settled().then(send)
    this.#lastWrite = write
    try {
      this.#app.feed.echo(await write)
    } finally {
      this.#unconfirmed.set(this.#unconfirmed.get().filter(other => other !== patch))
    }
  }
}
