import { LIMITS } from '../contract/limits.ts'
import type { DataCounts } from '../contract/settings.ts'
import type { Database } from './database.ts'

const DAY_MS = 24 * 60 * 60 * 1000

export function countData(db: Database): DataCounts {
  const sql = `select (select count(*) from sets) as topics, (select count(*) from candidates) as cards,
                      (select count(*) from favorites where removed_at is null) as favorites,
                      (select count(*) from selections) as citations`
  return { ...(db.get(sql) as DataCounts) }
}

/** Call in a transaction. Versions and settings stay. */
export function clearData(db: Database): void {
  for (const table of ['selections', 'favorites', 'sets', 'sources']) db.run(`delete from ${table}`)
}

/** Takes what was deleted out of the file's free pages too. It needs free disk space. */
export function compact(db: Database): void {
  db.run('vacuum')
  db.run('pragma wal_checkpoint(truncate)')
}

/** Drops what the user deleted too long ago to restore. */
export function purgeDeleted(db: Database): void {
  const time = Date.now() - LIMITS.daysToRestore * DAY_MS
  const expired = ['sets where deleted_at < ?', 'favorites where removed_at < ?', 'criteria where removed_at < ?']
  // Usually there is nothing, and then opening the store need not wait for another process's lock.
  if (!expired.some(rows => db.get(`select 1 from ${rows} limit 1`, time))) return
  db.transaction(() => {
    for (const rows of expired) db.run(`delete from ${rows}`, time)
    db.run(
      'delete from sources where id not in (select source_id from candidates union select source_id from favorites)',
    )
  })
}
