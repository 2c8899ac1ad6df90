import { isDeepStrictEqual } from 'node:util'
import type { CardsChange } from '../contract/events.ts'
import type { Check, CheckIn } from '../contract/model.ts'
import { cardsOfSources, mergeCards, type RemovedCard } from '../store/cards.ts'
import { mergeFavorites } from '../store/favorites.ts'
import {
  type Address,
  deleteSource,
  releaseKey,
  saveSource,
  type Source,
  sourceByGithubId,
  sourceByKey,
} from '../store/sources.ts'
import { repositoryAddress } from './address.ts'
import type { Deck } from './deck.ts'
import { announceTopic } from './topics.ts'

/** How much a check knows. One that knows less, such as a failed look-up, never replaces one that knows more. */
function knowledge(check: Check): number {
  if (check.state === 'seen') return check.how === 'read' ? 2 : 1
  return check.state === 'checked' || check.state === 'not-found' ? 2 : 0
}

/** Records checks on shared sources within one transaction, and remembers whose cards that changed. */
export class SourceUpdate {
  readonly #deck: Deck
  readonly #changedSourceIds = new Set<string>()
  readonly #removedCards: RemovedCard[] = []

  constructor(deck: Deck) {
    this.#deck = deck
  }

  /** Returns the id of the one source that stands for this address. */
  record(address: Address, check: Check): string {
    if (check.state === 'checked') return this.#recordRepository(address, check)
    const known = sourceByKey(this.#deck.db, address.key)
    if (known && knowledge(known.check) > knowledge(check)) return known.id
    return this.#save(known ?? address, check, known)
  }

  /** Marks a source whose cards have changed in another way. */
  touch(sourceId: string): void {
    this.#changedSourceIds.add(sourceId)
  }

  /** Call once the transaction is committed. */
  announce(): CardsChange[] {
    const cards = cardsOfSources(this.#deck.db, [...this.#changedSourceIds])
    return [...Map.groupBy(cards, card => card.topicId)].map(([topicId, changed]) => {
      const removedIds = this.#removedCards.filter(card => card.topicId === topicId).map(card => card.id)
      const change = this.#deck.changes.publish({ type: 'cards', topicId, cards: changed, removedIds })
      announceTopic(this.#deck, topicId)
      return change
    })
  }

  /** GitHub's id is the identity. Sources that were known only by a name of this repository merge into it. */
  #recordRepository(askedAs: Address, found: CheckIn<'checked'>): string {
    const { db } = this.#deck
    let survivor = sourceByGithubId(db, found.facts.githubId)
    // A remembered search result can be older than what is stored.
    const check = survivor?.check.state === 'checked' && survivor.check.at > found.at ? survivor.check : found
    const address = repositoryAddress(check.facts.fullName)
    for (const key of new Set([address.key, askedAs.key])) {
      const named = sourceByKey(db, key)
      if (!named || named.id === survivor?.id) continue
      if (named.githubId !== null) releaseKey(db, named.id)
      else if (survivor) this.#merge(named, survivor)
      else survivor = named
    }
    return this.#save(address, check, survivor)
  }

  #merge(duplicate: Source, survivor: Source): void {
    for (const merge of [mergeCards, mergeFavorites])
      this.#removedCards.push(...merge(this.#deck.db, duplicate.id, survivor.id))
    deleteSource(this.#deck.db, duplicate.id)
    this.touch(survivor.id)
  }

  #save(address: Address, check: Check, known: Source | undefined): string {
    if (known?.key === address.key && isDeepStrictEqual(known.check, check)) return known.id
    const id = saveSource(this.#deck.db, address, check, known?.id)
    this.touch(id)
    return id
  }
}

/** Does `work` in one transaction, and then announces the cards that it changed. */
export function updateSources<Result>(deck: Deck, work: (update: SourceUpdate) => Result): Result {
  const update = new SourceUpdate(deck)
  const result = deck.db.transaction(() => work(update))
  update.announce()
  return result
}
