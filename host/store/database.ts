import { randomUUID } from 'node:crypto'
import { accessSync, constants, existsSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { pathToFileURL } from 'node:url'
import { DeckError, messageOf } from '../contract/problem.ts'
import { fold } from '../contract/words.ts'
import { MIGRATIONS } from './migrations.ts'

export const newId = (prefix: string): string => `${prefix}-${randomUUID()}`

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK)
    return true
  } catch {
    return false
  }
}

/**
 * Even to read, SQLite makes two files beside ours. In a read-only folder it cannot, and those of a read-only file stay
 * read-only for good. It needs neither for a file that is immutable, which one with no write-ahead log may count as.
 */
function locationOf(path: string): string | URL {
  const isFrozen = existsSync(path) && !existsSync(`${path}-wal`) && ![path, dirname(path)].every(isWritable)
  return isFrozen ? new URL('?immutable=1', pathToFileURL(path)) : path
}

/** The plugin's one SQLite file. A file that is damaged or newer is refused and left as it is. */
export class Database {
  readonly #path: string
  readonly #sqlite: DatabaseSync
  readonly #statements = new Map<string, StatementSync>()
  #isClosed = false

  constructor(path: string) {
    this.#path = path
    this.#sqlite = this.#naming(() => {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
      return new DatabaseSync(locationOf(path), { timeout: 2000 })
    })
    // SQLite's own `lower` knows only ASCII.
    this.#sqlite.function('fold', { deterministic: true }, text => fold(String(text)))
    try {
      this.#migrate()
    } catch (error) {
      this.close()
      throw error
    }
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#naming(() => this.#prepare(sql).all(...values) as Row[])
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0]
  }

  run(sql: string, ...values: SQLInputValue[]): void {
    this.#naming(() => this.#prepare(sql).run(...values))
  }

  transaction<Result>(work: () => Result): Result {
    this.#exec('begin immediate')
    try {
      const result = work()
      this.#exec('commit')
      return result
    } finally {
      if (this.#sqlite.isTransaction) this.#exec('rollback')
    }
  }

  close(): void {
    this.#isClosed = true
    this.#sqlite.close()
  }

  #migrate(): void {
    const isCurrent = this.#format() === MIGRATIONS.length
    this.#exec('pragma journal_mode = wal; pragma synchronous = full')
    if (isCurrent) return
    this.transaction(() => {
      // Read again under the lock: a second host may have migrated meanwhile.
      for (const migration of MIGRATIONS.slice(this.#format())) this.#exec(migration)
      this.#exec(`pragma user_version = ${MIGRATIONS.length}`)
    })
  }

  #format(): number {
    const format = this.get<{ user_version: number }>('pragma user_version')?.user_version ?? 0
    if (format > MIGRATIONS.length) throw new DeckError('store-newer', this.#path)
    return format
  }

  #prepare(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }

  #exec(sql: string): void {
    this.#naming(() => this.#sqlite.exec(sql))
  }

  /** SQLite's errors do not say which file they are about. */
  #naming<Result>(work: () => Result): Result {
    try {
      return work()
    } catch (error) {
      // A request that outlives an unload must not be told to move the file away.
      if (this.#isClosed) throw new DeckError('offline')
      throw new DeckError('store-unusable', `${this.#path}: ${messageOf(error)}`)
    }
  }
}
