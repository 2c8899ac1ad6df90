/**
 * The ids that finished imports have handled. Their rows may have gone since, purged after a deletion or merged after
 * a refresh, and must not come back.
 */
import type { Database } from '../store/database.ts'
import { readValue, writeValue } from '../store/settings.ts'

const NAME = 'sourceDeckLedger'
const TIMES_CLEARED = 'sourceDeckLedgerClearings'

export const readLedger = (db: Database): Set<string> => new Set(readValue<string[]>(db, NAME))

export const writeLedger = (db: Database, ids: Iterable<string>): void => writeValue(db, NAME, [...ids])

/** By this an import learns that another host has cleared the data under it. */
export const timesCleared = (db: Database): number => readValue<number>(db, TIMES_CLEARED) ?? 0

export function clearLedger(db: Database): void {
  writeLedger(db, [])
  writeValue(db, TIMES_CLEARED, timesCleared(db) + 1)
}
