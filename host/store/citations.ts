import type { Citation, Topic } from '../contract/model.ts'
import { type Database, newId } from './database.ts'

export function insertCitation(db: Database, topic: Topic, count: number, text: string): Citation {
  const id = newId('sel')
  db.run(
    'insert into selections (id, conversation_id, set_id, count, text, created_at) values (?, ?, ?, ?, ?, ?)',
    ...[id, topic.conversationId, topic.id, count, text, Date.now()],
  )
  return { id, count, text }
}

export function citationById(db: Database, id: string): (Citation & { conversationId: string }) | undefined {
  return db.get('select id, conversation_id as conversationId, count, text from selections where id = ?', id)
}
