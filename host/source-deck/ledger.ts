/**
 * The ids that finished imports have handled. Their rows may have gone since, purged after a deletion or merged after
 * a refresh, and must not come back.
 */
import type { Database } from '../store/database.ts'

const NAME = 'sourceDeckLedger'

export function readLedger(db: Database): Set<string> {
  return new Set(
    JSON.parse(db.get<{ value: string }>('select value from settings where name = ?', NAME)?.value ?? '[]'),
  )
}

export function writeLedger(db: Database, ids: Iterable<string>): void {
  db.run('replace into settings (name, value) values (?, ?)', NAME, JSON.stringify([...ids]))
}
