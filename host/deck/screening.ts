import type { CardsChange } from '../contract/events.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput, RouteOutput } from '../contract/routes.ts'
import { cardById, cardsInTopic, setVerdict } from '../store/cards.ts'
import type { Deck } from './deck.ts'
import { requireOwnTopic } from './topics.ts'

export function loadCards({ db, changes }: Deck, topicId: string): RouteOutput<'cards/load'> {
  return { revision: changes.revision, cards: cardsInTopic(db, topicId) }
}

export function decide(deck: Deck, { sessionId, cardId, verdict, reason }: RouteInput<'cards/decide'>): CardsChange {
  const card = cardById(deck.db, cardId)
  if (!card) throw new DeckError('card-missing')
  requireOwnTopic(deck, sessionId, card.topicId)
  setVerdict(deck.db, cardId, verdict, reason)
  return deck.changes.publish({
    type: 'cards',
    topicId: card.topicId,
    cards: [{ ...card, verdict, reason }],
    removedIds: [],
  })
}
