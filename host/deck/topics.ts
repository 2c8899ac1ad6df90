import { LIMITS } from '../contract/limits.ts'
import type { Topic } from '../contract/model.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput, RouteOutput } from '../contract/routes.ts'
import { copyCards } from '../store/cards.ts'
import { copyCriteria } from '../store/criteria.ts'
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
import { shorten } from './text.ts'

function requireUndeleted(topic: Topic | undefined): Topic {
  if (!topic || topic.isDeleted) throw new DeckError(topic ? 'topic-deleted' : 'topic-missing')
  return topic
}

export function requireTopic({ db }: Deck, topicId: string): Topic {
  return requireUndeleted(topicById(db, topicId))
}

/** Any chat may read a topic. Only the conversation that owns it may cite from it. */
export function requireCitableTopic(deck: Deck, sessionId: string, topicId: string): Topic {
  const topic = requireTopic(deck, topicId)
  if (topic.conversationId !== conversationOf(deck.db, sessionId)) throw new DeckError('topic-read-only')
  return topic
}

/** A topic that this chat may change. */
export function requireOwnTopic(deck: Deck, sessionId: string, topicId: string): Topic {
  const topic = requireCitableTopic(deck, sessionId, topicId)
  if (topic.isSubmitted) throw new DeckError('topic-submitted')
  return topic
}

export function announceTopic({ db, changes }: Deck, topicId: string): void {
  const topic = topicById(db, topicId)
  if (topic) changes.publish({ type: 'topic', topic })
}

export function announceShown(deck: Deck, sessionId: string, topicId: string, { opensPanel = false } = {}): Topic {
  const [conversationId, topic] = [conversationOf(deck.db, sessionId), requireTopic(deck, topicId)]
  deck.changes.publish({ type: 'shown', conversationId, topic, ...(opensPanel && { openIn: sessionId }) })
  return topic
}

/** Call in a transaction. The chat shows the new topic from then on. */
export function createTopic(
  { db }: Deck,
  sessionId: string,
  {
    need,
    title = shorten(need, LIMITS.titleChars),
    commandId = null,
  }: { need: string } & Partial<Pick<Topic, 'title' | 'commandId'>>,
): string {
  const conversationId = conversationOf(db, sessionId)
  const topicId = insertTopic(db, { conversationId, commandId, need, title })
  setShownTopic(db, conversationId, topicId)
  return topicId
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

export function shownTitle({ db }: Deck, sessionId: string): string {
  const topicId = shownTopicId(db, conversationOf(db, sessionId))
  return (topicId && topicById(db, topicId)?.title) ?? ''
}

export function showTopic(deck: Deck, wanted: RouteInput<'topic/show'>, options = { opensPanel: false }): Topic {
  const { db } = deck
  const { id } = requireUndeleted(
    'topicId' in wanted ? topicById(db, wanted.topicId) : topicByCommand(db, wanted.commandId),
  )
  setShownTopic(db, conversationOf(db, wanted.sessionId), id)
  return announceShown(deck, wanted.sessionId, id, options)
}

/** The copy keeps the original's command, so that a chat card which Branch copied leads to it from then on. */
export function copyTopic(deck: Deck, sessionId: string, topicId: string): void {
  const { db } = deck
  const { title, commandId } = requireTopic(deck, topicId)
  const copyId = db.transaction(() => {
    const id = createTopic(deck, sessionId, { commandId, title, need: needOf(db, topicId) })
    copyCards(db, topicId, id)
    copyCriteria(db, topicId, id)
    return id
  })
  announceShown(deck, sessionId, copyId)
}
