import { type CitedSource, findCitation, writeCitation } from '../contract/citation-text.ts'
import { LIMITS } from '../contract/limits.ts'
import type { Card, Check, Citation, Facts } from '../contract/model.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput } from '../contract/routes.ts'
import { cardById } from '../store/cards.ts'
import { citationById, insertCitation } from '../store/citations.ts'
import { conversationOf } from '../store/versions.ts'
import type { Deck } from './deck.ts'
import { isoDate } from './text.ts'
import { requireOwnTopic } from './topics.ts'

function describeCheck(check: Check): string {
  switch (check.state) {
    case 'checked':
      return `facts from GitHub on ${isoDate(check.at)}`
    case 'seen':
      return `${check.how === 'read' ? 'page read' : 'listed by a web search'} on ${isoDate(check.at)}`
    case 'not-found':
      return `not found on GitHub on ${isoDate(check.at)}`
    case 'waiting':
    case 'unchecked':
      return 'not checked'
  }
}

/** Facts as a model reads them. What GitHub does not know is left out. */
export function factsForModel(facts: Facts): Partial<CitedSource> {
  return {
    stars: facts.stars,
    lastPush: facts.pushedAt === null ? undefined : isoDate(facts.pushedAt),
    language: facts.language ?? undefined,
    license: facts.license ?? undefined,
    archived: facts.archived || undefined,
    fork: facts.fork || undefined,
    description: facts.description ?? undefined,
  }
}

function toCitedSource({ title, url, check, note, snippet, reason }: Card): CitedSource {
  return {
    title,
    url,
    check: describeCheck(check),
    ...(check.state === 'checked' && factsForModel(check.facts)),
    note: note || undefined,
    snippet: snippet || undefined,
    userReason: reason || undefined,
  }
}

export function createCitation(deck: Deck, { sessionId, topicId, cardIds }: RouteInput<'citation/create'>): Citation {
  if (cardIds.length > LIMITS.cardsPerCitation) throw new DeckError('citation-too-large')
  const topic = requireOwnTopic(deck, sessionId, topicId)
  const sources = [...new Set(cardIds)].map(id => {
    const card = cardById(deck.db, id)
    if (card?.topicId !== topicId) throw new DeckError('card-missing')
    return toCitedSource(card)
  })
  return insertCitation(deck.db, topic, sources.length, writeCitation({ topic: topic.title, sources }))
}

export function loadCitation(deck: Deck, sessionId: string, citationId: string): Citation {
  const stored = citationById(deck.db, citationId)
  if (!stored) throw new DeckError('citation-missing')
  const { conversationId, ...citation } = stored
  if (conversationId !== conversationOf(deck.db, sessionId)) throw new DeckError('citation-foreign')
  return citation
}

/** In a command line a chip arrives as its text, which is too long for a need: "more like <chip>" wants the addresses. */
export function citationsToAddresses(need: string): string {
  const found = findCitation(need)
  if (!found) return need
  const addresses = found.content.sources.map(source => source.url).join(', ')
  return need.slice(0, found.start) + addresses + citationsToAddresses(need.slice(found.end))
}
