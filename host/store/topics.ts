import type { Topic } from '../contract/model.ts'
import { type Database, newId } from './database.ts'
import { latestRound } from './rounds.ts'

export interface NewTopic {
  conversationId: string
  commandId: string | null
  title: string
  need: string
}

function selectTopics(db: Database, condition: string, value: string): Topic[] {
  return db
    .all<Omit<Topic, 'round'>>(
      `select id, conversation_id as conversationId, command_id as commandId, title,
              (select count(*) from candidates where set_id = sets.id) as cardCount
       from sets where ${condition} order by position`,
      value,
    )
    .map(row => ({ ...row, round: latestRound(db, row.id) }))
}

export function topicById(db: Database, id: string): Topic | undefined {
  return selectTopics(db, 'id = ?', id)[0]
}

export function topicByCommand(db: Database, commandId: string): Topic | undefined {
  return selectTopics(db, 'command_id = ?', commandId)[0]
}

/** A conversation's own topics, and the one it shows if that is another's. */
export function topicsInDeck(db: Database, conversationId: string): Topic[] {
  const condition = 'conversation_id = ?1 or id = (select set_id from session_active where conversation_id = ?1)'
  return selectTopics(db, condition, conversationId)
}

export function needOf(db: Database, topicId: string): string {
  return db.get<{ need: string }>('select need from sets where id = ?', topicId)?.need ?? ''
}

export function insertTopic(db: Database, { conversationId, commandId, title, need }: NewTopic): string {
  const id = newId('set')
  db.run(
    'insert into sets (id, conversation_id, command_id, title, need, created_at) values (?, ?, ?, ?, ?, ?)',
    ...[id, conversationId, commandId, title, need, Date.now()],
  )
  return id
}

export function shownTopicId(db: Database, conversationId: string): string | null {
  const sql = 'select set_id as id from session_active where conversation_id = ?'
  return db.get<{ id: string }>(sql, conversationId)?.id ?? null
}

export function setShownTopic(db: Database, conversationId: string, topicId: string): void {
  db.run('replace into session_active (conversation_id, set_id) values (?, ?)', conversationId, topicId)
}
