import type { LeftBehind } from '../contract/versions.ts'
import type { TreeNode } from '../versions/tree.ts'
import type { Database } from './database.ts'

/** How an action made a version. Imported and first versions have none. */
export interface Origin {
  /** The process that made it. Format 1 did not record it. */
  hostPid?: number
  isDeletion: boolean
  /** Its last turn when it was made. A later one means that the user has gone on in it. */
  lastTurn: number
  leftBehind: LeftBehind
}

export interface Version extends TreeNode {
  conversationId: string
  /** 0 for the first version. */
  createdAt: number
  origin: Origin | null
  /** Null for a version that has only been imported, or was never anything but the first. */
  shownAt: number | null
  leftAt: number | null
  /** Not null while its sidebar row should go: the kinds of work that kept it there at the last try. */
  hidingAfter: string[] | null
}

function selectVersions(db: Database, condition: string, ...values: string[]): Version[] {
  return db
    .all<Omit<Version, 'origin' | 'hidingAfter'> & { origin: string | null; hidingAfter: string | null }>(
      `select session_id as sessionId, conversation_id as conversationId, source_id as sourceId, turn,
              created_at as createdAt,
              shown_order as shownOrder, shown_at as shownAt, left_at as leftAt, origin, hiding_after as hidingAfter
       from versions where ${condition} order by created_at, rowid`,
      ...values,
    )
    .map(row => ({
      ...row,
      origin: JSON.parse(row.origin ?? 'null'),
      hidingAfter: JSON.parse(row.hidingAfter ?? 'null'),
    }))
}

/** A chat with no versions is a conversation of its own, and so is its first version. */
export function conversationOf(db: Database, sessionId: string): string {
  return selectVersions(db, 'session_id = ?', sessionId)[0]?.conversationId ?? sessionId
}

/** Oldest first. Empty for a chat with no versions. */
export function versionsOf(db: Database, conversationId: string): Version[] {
  return selectVersions(db, 'conversation_id = ?', conversationId)
}

export function versionByRequest(db: Database, requestId: string): Version | undefined {
  return selectVersions(db, 'request_id = ?', requestId)[0]
}

/** Those that an action began, but did not get as far as showing. */
export function versionsNeverShown(db: Database): Version[] {
  return selectVersions(db, 'request_id is not null and shown_at is null')
}

/** A row that is kept for something unread goes only once the user has opened it. */
export function conversationsWaitingToHide(db: Database): string[] {
  const sql = `select distinct conversation_id as id from versions where hiding_after <> '[]' and hiding_after <> '["unread"]'`
  return db.all<{ id: string }>(sql).map(row => row.id)
}

export interface NewVersion {
  sessionId: string
  sourceId: string
  turn: number
  createdAt: number
  requestId?: string
  origin?: Origin
}

/** Call in a transaction. If the session was a conversation of its own, all that it owned moves along. */
export function insertVersion(
  db: Database,
  { sessionId, sourceId, turn, createdAt, requestId, origin }: NewVersion,
): void {
  const conversationId = conversationOf(db, sourceId)
  db.run('insert or ignore into versions (session_id, conversation_id, shown_order) values (?1, ?1, 1)', conversationId)
  db.run(
    `replace into versions (session_id, conversation_id, source_id, turn, created_at, request_id, origin)
     values (?, ?, ?, ?, ?, ?, ?)`,
    ...[
      sessionId,
      conversationId,
      sourceId,
      turn,
      createdAt,
      requestId ?? null,
      origin ? JSON.stringify(origin) : null,
    ],
  )
  for (const table of ['versions', 'sets', 'selections', 'session_active']) {
    db.run(`update or replace ${table} set conversation_id = ? where conversation_id = ?`, conversationId, sessionId)
  }
}

export function deleteVersion(db: Database, sessionId: string): void {
  db.run('delete from versions where session_id = ?', sessionId)
}

export function markShown(db: Database, sessionId: string, shownAt: number | null): void {
  db.run(
    `update versions as shown set hiding_after = null, shown_at = coalesce(?, shown_at),
       shown_order = (select max(shown_order) + 1 from versions where conversation_id = shown.conversation_id)
     where session_id = ?`,
    shownAt,
    sessionId,
  )
}

export function markLeft(db: Database, sessionId: string): void {
  db.run(`update versions set hiding_after = '[]', left_at = ? where session_id = ?`, Date.now(), sessionId)
}

export function setHidingAfter(db: Database, sessionId: string, work: string[] | null): void {
  db.run('update versions set hiding_after = ? where session_id = ?', work && JSON.stringify(work), sessionId)
}
