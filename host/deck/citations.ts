import { type CitedSource, findCitation, writeCitation } from '../contract/citation-text.ts'
import { FAVORITES } from '../contract/favorites.ts'
import { LIMITS } from '../contract/limits.ts'
import type { Card, Citation, Offer, Topic } from '../contract/model.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput } from '../contract/routes.ts'
import { fold, wordsOf } from '../contract/words.ts'
import { keptCards } from '../store/cards.ts'
import { citationById, insertCitation, recentCitations } from '../store/citations.ts'
import { newId } from '../store/database.ts'
import { topicsInDeck } from '../store/topics.ts'
import { conversationOf } from '../store/versions.ts'
import { toCitedSource, toComparedSource } from './cited-source.ts'
import type { Deck } from './deck.ts'
import { requireCard } from './screening.ts'
import { requireCitableTopic } from './topics.ts'

const OFFERS_PER_KIND = 12

export function writeWithinLimit(topic: string, sources: CitedSource[]): Omit<Citation, 'id'> {
  if (sources.length > LIMITS.cardsPerCitation) throw new DeckError('citation-too-large')
  return { count: sources.length, text: writeCitation({ topic, sources }) }
}

export function createCitation(deck: Deck, input: RouteInput<'citation/create'>): Citation {
  const { sessionId, topicId, cardIds, withTable, id = newId('sel') } = input
  if (cardIds.length > LIMITS.cardsPerCitation) throw new DeckError('citation-too-large')
  const topic = topicId === FAVORITES ? undefined : requireCitableTopic(deck, sessionId, topicId)
  const sources = [...new Set(cardIds)].map(cardId => {
    const card = requireCard(deck, cardId)
    if (card.topicId !== topicId) throw new DeckError('card-missing')
    return withTable ? toComparedSource(card, topic?.criteria ?? []) : toCitedSource(card)
  })
  insertCitation(deck.db, {
    id,
    conversationId: conversationOf(deck.db, sessionId),
    topicId: topic?.id ?? null,
    delivery: null,
    ...writeWithinLimit(topic?.title ?? 'Favorites', sources),
  })
  return loadCitation(deck, sessionId, id)
}

export function loadCitation(deck: Deck, sessionId: string, citationId: string): Citation {
  const stored = citationById(deck.db, citationId)
  if (!stored) throw new DeckError('citation-missing')
  if (stored.conversationId !== conversationOf(deck.db, sessionId)) throw new DeckError('citation-foreign')
  return { id: stored.id, count: stored.count, text: stored.text }
}

function toOffer(topic: Topic, title: string, cards: Card[]): Offer {
  return {
    id: newId('sel'),
    title,
    cards: { topicId: topic.id, topicTitle: topic.title, cardIds: cards.map(card => card.id) },
    ...writeWithinLimit(topic.title, cards.map(toCitedSource)),
  }
}

/** Each topic's kept cards, together and one by one, and then the conversation's earlier citations. */
export function offerCitations({ db }: Deck, { sessionId, query }: RouteInput<'citation/offers'>): Offer[] {
  const conversationId = conversationOf(db, sessionId)
  const words = wordsOf(query)
  const matches = (...texts: string[]): boolean => words.every(word => fold(texts.join('\n')).includes(word))
  const topics = topicsInDeck(db, conversationId)
    .filter(topic => topic.conversationId === conversationId && !topic.isDeleted)
    .toReversed()
    .map(topic => ({ topic, kept: keptCards(db, topic.id) }))
  const together = topics
    .filter(({ topic, kept }) => kept.length > 1 && kept.length <= LIMITS.cardsPerCitation && matches(topic.title))
    .slice(0, OFFERS_PER_KIND)
    .map(({ topic, kept }) => toOffer(topic, topic.title, kept))
  const oneByOne = topics
    .flatMap(({ topic, kept }) => kept.filter(card => matches(card.title, topic.title)).map(card => ({ topic, card })))
    .slice(0, OFFERS_PER_KIND)
    .map(({ topic, card }) => toOffer(topic, card.title, [card]))
  const earlier = recentCitations(db, conversationId, 100).flatMap(citation => {
    const { topic = '', sources = [] } = findCitation(citation.text)?.content ?? {}
    return matches(topic, ...sources.map(source => source.title)) ? { ...citation, title: topic, cards: null } : []
  })
  return [...together, ...oneByOne, ...earlier.slice(0, OFFERS_PER_KIND)]
}

/** In a command line a chip arrives as its text, which is too long for a need: "more like <chip>" wants the addresses. */
export function citationsToAddresses(need: string): string {
  const found = findCitation(need)
  if (!found) return need
  const addresses = found.content.sources.map(source => source.url || source.title).join(', ')
  return need.slice(0, found.start) + addresses + citationsToAddresses(need.slice(found.end))
}
