import type { Citation } from '../contract/model.ts'
import type { Database } from './database.ts'

export interface StoredCitation extends Citation {
  conversationId: string
  topicId: string | null
  /** What SourceDeck recorded of a summary. Ours are looked for in the chat instead. */
  delivery: 'pending' | 'sent' | 'failed' | null
}

/** A citation is frozen, so an id that exists keeps its text. */
export function insertCitation(
  db: Database,
  { id, conversationId, topicId, count, text, delivery }: StoredCitation,
): void {
  db.run(
    `insert or ignore into selections (id, conversation_id, set_id, count, text, delivery, created_at)
     values (?, ?, ?, ?, ?, ?, ?)`,
    ...[id, conversationId, topicId, count, text, delivery, Date.now()],
  )
}

export function citationById(db: Database, id: string): StoredCitation | undefined {
  return db.get(
    'select id, conversation_id as conversationId, set_id as topicId, count, text, delivery from selections where id = ?',
    id,
  )
}

/** Newest first, and each text once. */
export function recentCitations(db: Database, conversationId: string, limit: number): Citation[] {
  const sql = `select id, count, text, max(created_at) as time from selections where conversation_id = ? and count > 0
               group by text order by time desc limit ?`
  return db.all<Citation>(sql, conversationId, limit).map(({ id, count, text }) => ({ id, count, text }))
}
