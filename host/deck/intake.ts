import { LIMITS } from '../contract/limits.ts'
import type { Check } from '../contract/model.ts'
import { DeckError } from '../contract/problem.ts'
import { type Destination, insertCard, markAsUsersChoice, verdictOnSource } from '../store/cards.ts'
import type { Address } from '../store/sources.ts'
import type { Checker } from './checker.ts'
import type { Deck } from './deck.ts'
import { type SourceUpdate, updateSources } from './source-update.ts'
import type { Submitted } from './submission.ts'
import { requireTopic } from './topics.ts'

export interface Arrival extends Submitted {
  check: Check
}

export interface Receipt {
  name: string
  outcome: 'added' | 'already in the deck' | 'excluded by the user' | 'refused: the topic is full'
  check: Check['state']
}

type PageCheck = (address: Address) => { address: Address; check: Check }

export const unseenPage: PageCheck = address => ({ address, check: { state: 'unchecked' } })

/** Asks GitHub about the repositories, and `checkPage` about the rest. */
export async function checkSources<Item extends Submitted>(
  checker: Checker,
  sources: Item[],
  { signal, checkPage = unseenPage }: { signal?: AbortSignal; checkPage?: PageCheck } = {},
): Promise<(Item & Arrival)[]> {
  const repositories = sources.map(source => source.address).filter(address => address.kind === 'repository')
  const checks = await checker.check(repositories, signal)
  signal?.throwIfAborted()
  return sources.map(source => {
    const check = checks.get(source.address.key)
    return { ...source, ...(check ? { check } : checkPage(source.address)) }
  })
}

/** A card that exists keeps its note and its verdict. */
function addCards(deck: Deck, update: SourceUpdate, into: Destination, arrivals: Arrival[]): Receipt[] {
  const { db } = deck
  let room = LIMITS.cardsPerTopic - requireTopic(deck, into.topicId).cardCount

  function add({ address, check, remarks }: Arrival): Receipt['outcome'] {
    // A model is told what did not fit. A user's batch is refused whole.
    if (room <= 0 && into.origin !== 'model') throw new DeckError('topic-full')
    if (room <= 0) return 'refused: the topic is full'
    const sourceId = update.record(address, check)
    const verdict = verdictOnSource(db, into.topicId, sourceId)
    if (!verdict || into.origin === 'user') update.touch(sourceId)
    if (verdict && into.origin === 'user') markAsUsersChoice(db, into.topicId, sourceId)
    if (verdict) return verdict === 'excluded' ? 'excluded by the user' : 'already in the deck'
    insertCard(db, into, sourceId, { ...remarks, pageUrl: address.kind === 'page' ? address.url : null })
    room--
    return 'added'
  }

  return arrivals.map(arrival => ({ name: arrival.address.name, outcome: add(arrival), check: arrival.check.state }))
}

/** Adds cards in one transaction, which `destination` begins: it may make the topic, or refuse. */
export function receive(
  deck: Deck,
  checker: Checker,
  arrivals: Arrival[],
  destination: () => Destination,
): { topicId: string; receipts: Receipt[] } {
  const received = updateSources(deck, update => {
    const into = destination()
    return { topicId: into.topicId, receipts: addCards(deck, update, into, arrivals) }
  })
  checker.scheduleRetry()
  return received
}
