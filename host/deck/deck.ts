import type { Changes } from '../changes.ts'
import type { Database } from '../store/database.ts'

/** What every rule works on: it writes to `db` in one transaction, then publishes to `changes`. */
export interface Deck {
  db: Database
  changes: Changes
}
