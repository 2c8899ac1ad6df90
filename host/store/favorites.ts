import { FAVORITES } from '../contract/favorites.ts'
import { REMARK_COLUMNS, type Remarks, type RemovedCard } from './cards.ts'
import { type Database, newId } from './database.ts'

/** Copies a card. A favourite that was removed comes back instead, with its own note. */
export function addFavorite(db: Database, cardId: string, sourceId: string): void {
  db.run('update favorites set removed_at = null where source_id = ?', sourceId)
  db.run(
    `insert or ignore into favorites (id, created_at, origin, ${REMARK_COLUMNS})
     select ?, ?, origin, ${REMARK_COLUMNS} from candidates where id = ?`,
    ...[newId('fav'), Date.now(), cardId],
  )
}

/** The row stays for a while, so that a slip of the finger loses no note. */
export function removeFavorite(db: Database, sourceId: string): void {
  db.run('update favorites set removed_at = ? where source_id = ?', Date.now(), sourceId)
}

export function remarksOfFavorite(db: Database, id: string): Remarks | undefined {
  const row = db.get<Omit<Remarks, 'claims'> & { claims: string | null }>(
    `select page_url as pageUrl, title, note, snippet, picture_path as picturePath, claims
     from favorites where id = ?`,
    id,
  )
  return row && { ...row, claims: row.claims ? JSON.parse(row.claims) : undefined }
}

/** Moves a favourite to another source. Where both have one, a removed one gives way, or else the moving one. */
export function mergeFavorites(db: Database, fromSourceId: string, intoSourceId: string): RemovedCard[] {
  const removed = db.all<{ id: string }>(
    `delete from favorites where id in (
       select id from favorites where source_id in (?1, ?2) order by removed_at, source_id = ?1 limit 1 offset 1)
     returning id`,
    ...[fromSourceId, intoSourceId],
  )
  db.run('update favorites set source_id = ? where source_id = ?', intoSourceId, fromSourceId)
  return removed.map(({ id }) => ({ id, topicId: FAVORITES }))
}
