import { LIMITS } from '../contract/limits.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput, RouteOutput } from '../contract/routes.ts'
import { wordsOf } from '../contract/words.ts'
import { setTopicDeleted, setTopicTitle, topicById, topicsInHistory } from '../store/topics.ts'
import { conversationOf } from '../store/versions.ts'
import type { Deck } from './deck.ts'
import { shorten } from './text.ts'
import { announceTopic, requireTopic } from './topics.ts'

export function loadHistory(
  { db, changes }: Deck,
  { sessionId, query, limit }: RouteInput<'history/load'>,
): RouteOutput<'history/load'> {
  const topics = topicsInHistory(db, conversationOf(db, sessionId), wordsOf(query), limit + 1)
  return { revision: changes.revision, topics: topics.slice(0, limit), hasMore: topics.length > limit }
}

/** Any chat may rename or delete a topic: the one that owns it may be long gone. */
export function renameTopic(deck: Deck, { topicId, title }: RouteInput<'topic/rename'>): void {
  setTopicTitle(deck.db, requireTopic(deck, topicId).id, shorten(title, LIMITS.titleChars))
  announceTopic(deck, topicId)
}

export function markDeleted(deck: Deck, topicId: string, isDeleted: boolean): void {
  if (!topicById(deck.db, topicId)) throw new DeckError('topic-missing')
  setTopicDeleted(deck.db, topicId, isDeleted)
  announceTopic(deck, topicId)
}
