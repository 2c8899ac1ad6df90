import type { CardsChange } from '../contract/events.ts'
import { FAVORITES } from '../contract/favorites.ts'
import type { Card, Topic } from '../contract/model.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput, RouteOutput } from '../contract/routes.ts'
import { cardById, cardsInTopic, setVerdict } from '../store/cards.ts'
import { addFavorite, removeFavorite } from '../store/favorites.ts'
import { sourceOfCard } from '../store/sources.ts'
import type { Deck } from './deck.ts'
import { SourceUpdate } from './source-update.ts'
import { requireOwnTopic } from './topics.ts'

export function loadCards({ db, changes }: Deck, topicId: string): RouteOutput<'cards/load'> {
  const cards = cardsInTopic(db, topicId).filter(card => topicId !== FAVORITES || card.isFavorite)
  return { revision: changes.revision, cards }
}

export function requireCard({ db }: Deck, cardId: string): Card {
  const card = cardById(db, cardId)
  if (!card) throw new DeckError('card-missing')
  return card
}

/** Writes to one card of this chat's, and announces it. */
export function changeCard(
  deck: Deck,
  { sessionId, cardId }: { sessionId: string; cardId: string },
  write: (topic: Topic) => void,
): CardsChange {
  deck.db.transaction(() => write(requireOwnTopic(deck, sessionId, requireCard(deck, cardId).topicId)))
  const card = requireCard(deck, cardId)
  return deck.changes.publish({ type: 'cards', topicId: card.topicId, cards: [card], removedIds: [] })
}

export function decide(deck: Deck, input: RouteInput<'cards/decide'>): CardsChange {
  return changeCard(deck, input, () => setVerdict(deck.db, input.cardId, input.verdict, input.reason))
}

/** A favourite belongs to no chat, and shows on its source's card in every topic. */
export function setFavorite(deck: Deck, { cardId, isFavorite }: RouteInput<'cards/favorite'>): CardsChange {
  const { db } = deck
  const source = sourceOfCard(db, cardId)
  if (!source) throw new DeckError('card-missing')
  db.transaction(() => (isFavorite ? addFavorite(db, cardId, source.id) : removeFavorite(db, source.id)))
  const update = new SourceUpdate(deck)
  update.touch(source.id)
  return update.announce().find(({ cards }) => cards.some(card => card.id === cardId)) as CardsChange
}
