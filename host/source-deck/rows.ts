/** Writes imported rows under SourceDeck's ids and times. A row that exists is left as it is. */
import { REMARK_COLUMNS, remarkValues } from '../store/cards.ts'
import type { Database } from '../store/database.ts'
import { saveSource, sourceById, sourceByKey, sourceOfCard } from '../store/sources.ts'
import { conversationOf } from '../store/versions.ts'
import type { ImportedCard, ImportedFavorite } from './cards.ts'
import type { ImportedCitation } from './citations.ts'
import { isMissing } from './records.ts'
import { type ImportedRound, type ImportedTopic, UNKNOWN_CHAT } from './topics.ts'

export function hasRow(db: Database, table: string, id: string | null): boolean {
  return db.get(`select 1 from ${table} where id = ?`, id) !== undefined
}

/** The id comes before the key, which changes when GitHub reports a rename. */
function storeSource(db: Database, { sourceId, address }: ImportedFavorite): string {
  const known = sourceById(db, sourceId) ?? sourceByKey(db, address.key)
  return known?.id ?? saveSource(db, address, { state: 'unchecked' }, sourceId)
}

export function addTopic(db: Database, { id, sessionId, title, need, isSubmitted, createdAt }: ImportedTopic): void {
  db.run(
    'insert into sets (id, conversation_id, title, need, is_submitted, created_at) values (?, ?, ?, ?, ?, ?)',
    ...[id, conversationOf(db, sessionId), title, need, Number(isSubmitted), createdAt],
  )
}

/** Gives a topic its chat, if its set could not be read when it arrived. */
export function completeTopic(db: Database, { id, sessionId, isSubmitted }: ImportedTopic): void {
  db.run(
    'update sets set conversation_id = ?, is_submitted = ? where id = ? and conversation_id = ?',
    ...[conversationOf(db, sessionId), Number(isSubmitted), id, UNKNOWN_CHAT],
  )
}

export function addRound(db: Database, topicId: string, round: ImportedRound): void {
  const { id, number, sessionId, workerId, note, status, problem, startedAt, endedAt } = round
  if (hasRow(db, 'rounds', id)) return
  const nextNumber = '(select coalesce(max(number), 0) + 1 from rounds where set_id = ?1)'
  db.run(
    `insert into rounds (set_id, number, id, session_id, worker_session_id, note, status, problem, started_at, ended_at)
     values (?1, max(?2, ${nextNumber}), ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)`,
    ...[topicId, number, id, sessionId, workerId, note, status],
    ...[problem ? JSON.stringify(problem) : null, startedAt, endedAt],
  )
  // A topic shows its latest round, and that must be the one that runs.
  db.run(`update rounds set number = ${nextNumber} where set_id = ?1 and status = 'running'`, topicId)
}

export function addCard(db: Database, card: ImportedCard): void {
  const { id, topicId, roundId, origin, verdict, reason, decidedAt, createdAt } = card
  db.run(
    `insert into candidates (id, set_id, round_id, origin, verdict, reason, decided_at, created_at, ${REMARK_COLUMNS})
     values (?1, ?2, (select id from rounds where id = ?3 and set_id = ?2), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
     on conflict do nothing`,
    ...[id, topicId, roundId, origin, verdict, reason, decidedAt, createdAt],
    ...remarkValues(storeSource(db, card), card.remarks),
  )
}

/** Gives a card its source, if that could not be read when it arrived. */
export function completeCard(db: Database, card: ImportedCard): void {
  const stored = sourceOfCard(db, card.id)
  if (!stored || !isMissing(stored)) return
  db.run(
    `update or ignore candidates set (${REMARK_COLUMNS}) = (?, ?, ?, ?, ?, ?, ?) where id = ?`,
    ...remarkValues(storeSource(db, card), card.remarks),
    card.id,
  )
}

export function addFavorite(db: Database, favorite: ImportedFavorite): void {
  db.run(
    `insert into favorites (id, created_at, ${REMARK_COLUMNS}) values (?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing`,
    ...[favorite.id, favorite.createdAt, ...remarkValues(storeSource(db, favorite), favorite.remarks)],
  )
}

export function addCitation(db: Database, citation: ImportedCitation): void {
  const { id, sessionId, topicId, count, text, delivery, createdAt } = citation
  db.run(
    `insert into selections (id, conversation_id, set_id, count, text, delivery, created_at)
     values (?, ?, (select id from sets where id = ?), ?, ?, ?, ?)`,
    ...[id, conversationOf(db, sessionId), topicId, count, text, delivery, createdAt],
  )
}

export function addShownTopic(db: Database, sessionId: string, topicId: string): void {
  db.run(
    `insert or ignore into session_active (conversation_id, set_id) select ?, id from sets where id = ? and deleted_at is null`,
    ...[conversationOf(db, sessionId), topicId],
  )
}
