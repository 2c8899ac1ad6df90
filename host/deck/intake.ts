import { LIMITS } from '../contract/limits.ts'
import type { Check } from '../contract/model.ts'
import { insertCard, verdictOnSource } from '../store/cards.ts'
import type { RoundOwnership } from '../store/rounds.ts'
import type { Deck } from './deck.ts'
import { SourceUpdate } from './source-update.ts'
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

/** Adds a batch of checked sources to a round's topic. A card that exists keeps its note and its verdict. */
export function addCards(deck: Deck, { topicId, roundId }: RoundOwnership, arrivals: Arrival[]): Receipt[] {
  const { db } = deck
  const update = new SourceUpdate(deck)
  let room = 0

  function add({ address, check, remarks }: Arrival): Receipt['outcome'] {
    if (room <= 0) return 'refused: the topic is full'
    const sourceId = update.record(address, check)
    const verdict = verdictOnSource(db, topicId, sourceId)
    if (verdict) return verdict === 'excluded' ? 'excluded by the user' : 'already in the deck'
    insertCard(db, topicId, roundId, sourceId, { ...remarks, pageUrl: address.kind === 'page' ? address.url : null })
    update.touch(sourceId)
    room--
    return 'added'
  }

  const receipts = db.transaction(() => {
    room = LIMITS.cardsPerTopic - requireTopic(deck, topicId).cardCount
    return arrivals.map(arrival => ({ name: arrival.address.name, outcome: add(arrival), check: arrival.check.state }))
  })
  update.announce()
  return receipts
}
