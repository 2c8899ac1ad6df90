import type { Topic } from '../contract/model.ts'
import { criteriaOf } from './criteria.ts'
import { type Database, newId } from './database.ts'
import { latestRound } from './rounds.ts'

export interface NewTopic {
  conversationId: string
  commandId: string | null
  title: string
  need: string
}

type TopicRow = Omit<Topic, 'round' | 'criteria' | 'isSubmitted' | 'isDeleted'> &
  Record<'isSubmitted' | 'isDeleted', number>

function selectTopics(db: Database, clauses: string, ...values: (string | number)[]): Topic[] {
  return db
    .all<TopicRow>(
      `select id, conversation_id as conversationId, command_id as commandId, title, created_at as createdAt,
              is_submitted as isSubmitted, deleted_at is not null as isDeleted,
              (select count(*) from candidates where set_id = sets.id) as cardCount
       from sets where ${clauses}`,
      ...values,
    )
    .map(row => ({
      ...row,
      isSubmitted: row.isSubmitted === 1,
      isDeleted: row.isDeleted === 1,
      criteria: criteriaOf(db, row.id),
      round: latestRound(db, row.id),
    }))
}

export function topicById(db: Database, id: string): Topic | undefined {
  return selectTopics(db, 'id = ?', id)[0]
}

export function topicByCommand(db: Database, commandId: string): Topic | undefined {
  return selectTopics(db, 'command_id = ? order by deleted_at, position', commandId)[0]
}

/** A conversation's own topics, and the one it shows if that is another's. */
export function topicsInDeck(db: Database, conversationId: string): Topic[] {
  const condition = 'conversation_id = ?1 or id = (select set_id from session_active where conversation_id = ?1)'
  return selectTopics(db, `${condition} order by created_at, position`, conversationId)
}

/** The conversation's topics that its model began with a tool whose calls have this prefix, newest first. */
export function topicsByCall(db: Database, conversationId: string, prefix: string): Topic[] {
  const clauses = 'conversation_id = ? and deleted_at is null and instr(command_id, ?) = 1 order by position desc'
  return selectTopics(db, clauses, conversationId, prefix)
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

/** The conversation's own first, then the newest. A topic matches if each word is in its title, its need or a card's name. */
export function topicsInHistory(db: Database, conversationId: string, words: string[], limit: number): Topic[] {
  const hasWord = `instr(fold(sets.title || ' ' || need), word.value) or exists (
    select 1 from candidates join sources on sources.id = source_id
    where set_id = sets.id and instr(fold(name || ' ' || candidates.title), word.value))`
  const page = `select id from sets where not exists (select 1 from json_each(?2) word where not (${hasWord}))`
  const order = 'order by conversation_id = ?1 desc, created_at desc, position desc'
  return selectTopics(db, `id in (${page} ${order} limit ?3) ${order}`, conversationId, JSON.stringify(words), limit)
}

export function setTopicTitle(db: Database, topicId: string, title: string): void {
  db.run('update sets set title = ? where id = ?', title, topicId)
}

export function setTopicDeleted(db: Database, topicId: string, isDeleted: boolean): void {
  db.run('update sets set deleted_at = ? where id = ?', isDeleted ? Date.now() : null, topicId)
}
