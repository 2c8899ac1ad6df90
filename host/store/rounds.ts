import type { Activity, Round } from '../contract/model.ts'
import type { Problem } from '../contract/problem.ts'
import { type Database, newId } from './database.ts'

/** Who a round belongs to. Stored before its worker starts. */
export interface RoundOwnership {
  roundId: string
  topicId: string
  sessionId: string
  workerId: string
  kind: Round['kind']
}

export interface RoundEnd {
  status: Exclude<Round['status'], 'running'>
  problem?: Problem
}

type JsonField = 'activity' | 'problem' | 'transcript'
type RoundRow = Omit<Round, JsonField> & Record<JsonField, string | null>

export function latestRound(db: Database, topicId: string): Round | null {
  const row = db.get<RoundRow>(
    `select id, number, kind, note, status, activity, problem, dropped, tokens, started_at as startedAt, ended_at as endedAt,
            iif(worker_session_id is null or activity ->> 'kind' = 'starting', null,
                json_object('parentId', session_id, 'workerId', worker_session_id)) as transcript,
            (select count(*) from candidates where round_id = rounds.id)
              + (select count(*) from cells where round_id = rounds.id) as added
     from rounds where set_id = ? order by number desc limit 1`,
    topicId,
  )
  if (!row) return null
  const [activity, problem, transcript] = [row.activity, row.problem, row.transcript].map(json =>
    JSON.parse(json ?? 'null'),
  )
  return { ...row, activity, problem, transcript }
}

export function roundNotes(db: Database, topicId: string): string[] {
  const sql = `select note from rounds where set_id = ? and note <> '' group by note order by max(number)`
  return db.all<{ note: string }>(sql, topicId).map(row => row.note)
}

export function countRunningRounds(db: Database, conversationId: string): number {
  const sql = `select 1 from rounds join sets on sets.id = set_id where status = 'running' and conversation_id = ?`
  return db.all(sql, conversationId).length
}

export function insertRound(
  db: Database,
  round: Pick<RoundOwnership, 'topicId' | 'sessionId' | 'kind'>,
  note: string,
  timeoutMs: number,
): RoundOwnership {
  const [roundId, workerId] = [newId('round'), newId('deck-worker')]
  const activity: Activity = { kind: 'starting', subject: '' }
  db.run(
    `insert into rounds (id, set_id, number, session_id, worker_session_id, kind, note, status, activity, host_pid, started_at, expires_at)
     values (?1, ?2, (select coalesce(max(number), 0) + 1 from rounds where set_id = ?2), ?3, ?4, ?5, ?6, 'running', ?7, ?8, ?9, ?9 + ?10)`,
    ...[roundId, round.topicId, round.sessionId, workerId, round.kind, note],
    ...[JSON.stringify(activity), process.pid, Date.now(), timeoutMs],
  )
  return { ...round, roundId, workerId }
}

/** Every host's, since two can share a home. Rounds stored in format 1 name no host. */
export function runningRounds(
  db: Database,
): { roundId: string; topicId: string; hostPid: number | null; expiresAt: number | null }[] {
  return db.all(
    `select id as roundId, set_id as topicId, host_pid as hostPid, expires_at as expiresAt from rounds where status = 'running'`,
  )
}

export function setActivity(db: Database, roundId: string, activity: Activity): void {
  db.run('update rounds set activity = ? where id = ?', JSON.stringify(activity), roundId)
}

export function addTokens(db: Database, roundId: string, tokens: number): void {
  db.run('update rounds set tokens = coalesce(tokens, 0) + ? where id = ?', tokens, roundId)
}

export function setDropped(db: Database, roundId: string, count: number): void {
  db.run('update rounds set dropped = ? where id = ?', count, roundId)
}

/** The first end wins. A worker that never got past starting has left no transcript. */
export function endRound(
  db: Database,
  roundId: string,
  { status, problem }: RoundEnd,
  at: number | null = Date.now(),
): void {
  db.run(
    `update rounds set status = ?, problem = ?, activity = null, ended_at = ?,
       worker_session_id = iif(activity ->> 'kind' = 'starting', null, worker_session_id)
     where id = ? and status = 'running'`,
    ...[status, problem ? JSON.stringify(problem) : null, at, roundId],
  )
}
