import type { Topic } from '../contract/model.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput, RouteOutput } from '../contract/routes.ts'
import { copyCards } from '../store/cards.ts'
import {
  insertTopic,
  needOf,
  setShownTopic,
  shownTopicId,
  topicByCommand,
  topicById,
  topicsInDeck,
} from '../store/topics.ts'
import { conversationOf } from '../store/versions.ts'
import type { Deck } from './deck.ts'

export function requireTopic({ db }: Deck, topicId: string): Topic {
  const topic = topicById(db, topicId)
  if (!topic) throw new DeckError('topic-missing')
  return topic
}

/** Any chat may read a topic. Only the conversation that owns it may change it or cite from it. */
export function requireOwnTopic(deck: Deck, sessionId: string, topicId: string): Topic {
  const topic = requireTopic(deck, topicId)
  if (topic.conversationId !== conversationOf(deck.db, sessionId)) throw new DeckError('topic-read-only')
  return topic
}

export function announceTopic(deck: Deck, topicId: string): void {
  deck.changes.publish({ type: 'topic', topic: requireTopic(deck, topicId) })
}

export function announceShown(deck: Deck, conversationId: string, topicId: string): void {
  deck.changes.publish({ type: 'shown', conversationId, topic: requireTopic(deck, topicId) })
}

export function loadDeck(deck: Deck, sessionId: string): RouteOutput<'deck/load'> {
  const conversationId = conversationOf(deck.db, sessionId)
  return {
    revision: deck.changes.revision,
    conversationId,
    topics: topicsInDeck(deck.db, conversationId),
    shownId: shownTopicId(deck.db, conversationId),
  }
}

export function showTopic(deck: Deck, wanted: RouteInput<'topic/show'>): void {
  const topic = 'topicId' in wanted ? topicById(deck.db, wanted.topicId) : topicByCommand(deck.db, wanted.commandId)
  if (!topic) throw new DeckError('topic-missing')
  const conversationId = conversationOf(deck.db, wanted.sessionId)
  setShownTopic(deck.db, conversationId, topic.id)
  announceShown(deck, conversationId, topic.id)
}

/** The copy keeps the original's command, so that a chat card which Branch copied leads to it from then on. */
export function copyTopic(deck: Deck, sessionId: string, topicId: string): void {
  const { db } = deck
  const { title, commandId } = requireTopic(deck, topicId)
  const conversationId = conversationOf(deck.db, sessionId)
  const copyId = db.transaction(() => {
    const id = insertTopic(db, { conversationId, commandId, title, need: needOf(db, topicId) })
    copyCards(db, topicId, id)
    setShownTopic(db, conversationId, id)
    return id
  })
  announceShown(deck, conversationId, copyId)
}
