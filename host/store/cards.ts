import { FAVORITES } from '../contract/favorites.ts'
import type { Card, Check, Claims, Verdict } from '../contract/model.ts'
import type { Policy } from '../contract/settings.ts'
import { brokenRules } from '../deck/policy.ts'
import { mergeCells } from './criteria.ts'
import { type Database, newId } from './database.ts'
import { readPolicy } from './settings.ts'

/** What a model or the user says about a source. It belongs to the card, so it never shows in another topic. */
export interface Remarks {
  /** A page's address as this topic spells it. */
  pageUrl: string | null
  title: string
  note: string
  snippet: string
  picturePath: string | null
  claims?: Claims
}

/** Where new cards go, and who brought them. */
export interface Destination {
  topicId: string
  roundId: string | null
  origin: Card['origin']
}

export interface RemovedCard {
  id: string
  topicId: string
}

/** The columns that a card and a favourite share. */
export const REMARK_COLUMNS = 'source_id, page_url, title, note, snippet, picture_path, claims'

/** The values of `REMARK_COLUMNS`. */
export function remarkValues(sourceId: string, remarks: Remarks): (string | null)[] {
  const { pageUrl, title, note, snippet, picturePath, claims } = remarks
  return [sourceId, pageUrl, title, note, snippet, picturePath, claims ? JSON.stringify(claims) : null]
}

type JsonField = 'check' | 'claims' | 'release' | 'cells'
type CardRow = Omit<Card, JsonField | 'pictures' | 'brokenRules' | 'isFavorite' | 'isCompared'> &
  Record<JsonField, string> & { picturePath: string | null; isFavorite: number; isCompared: number }

function picturesOf(check: Check, picturePath: string | null): string[] {
  if (check.state !== 'checked') return []
  const { fullName, avatarUrl } = check.facts
  const own = picturePath && `https://raw.githubusercontent.com/${fullName}/HEAD/${picturePath}`
  return [own, avatarUrl].filter(url => url !== null)
}

function toCard({ picturePath, ...row }: CardRow, policy: Policy): Card {
  const check: Check = JSON.parse(row.check)
  const hasGitHubAnswered = check.state === 'checked' || check.state === 'not-found'
  const isUsersChoice = row.origin === 'user' || row.topicId === FAVORITES
  return {
    ...row,
    check,
    pictures: picturesOf(check, picturePath),
    claims: hasGitHubAnswered ? null : JSON.parse(row.claims),
    release: check.state === 'checked' ? JSON.parse(row.release) : null,
    brokenRules: isUsersChoice ? [] : brokenRules(policy, row.url, check),
    isFavorite: row.isFavorite === 1,
    isCompared: row.isCompared === 1,
    cells: JSON.parse(row.cells),
  }
}

const CARDS_AND_FAVORITES = `
  select position, id, set_id, ${REMARK_COLUMNS}, origin, verdict, reason, is_compared from candidates
  union all
  select -position, id, '${FAVORITES}', ${REMARK_COLUMNS}, origin, 'pending', '', 0 from favorites`

function selectCards(db: Database, condition: string, value: string): Card[] {
  const policy = readPolicy(db)
  return db
    .all<CardRow>(
      `select card.id, set_id as topicId, kind, origin, coalesce(page_url, url) as url,
              iif(kind <> 'repository' and title <> '', title, name) as title,
              note, snippet, picture_path as picturePath, check_result as "check", verdict, reason,
              coalesce(claims, 'null') as claims, coalesce(latest_release, 'null') as "release",
              is_compared as isCompared,
              exists (select 1 from favorites where source_id = card.source_id and removed_at is null) as isFavorite,
              (select json_group_object(criterion_id, json_object('finding', json(finding), 'userAnswer', user_answer))
               from cells where candidate_id = card.id) as cells
       from (select * from (${CARDS_AND_FAVORITES}) where ${condition}) card join sources on sources.id = source_id
       order by position`,
      value,
    )
    .map(row => toCard(row, policy))
}

export function cardById(db: Database, id: string): Card | undefined {
  return selectCards(db, 'id = ?', id)[0]
}

export function cardsInTopic(db: Database, topicId: string): Card[] {
  return selectCards(db, 'set_id = ?', topicId)
}

export function comparedCards(db: Database, topicId: string): Card[] {
  return selectCards(db, 'set_id = ? and is_compared', topicId)
}

export function keptCards(db: Database, topicId: string): Card[] {
  return selectCards(db, `set_id = ? and verdict = 'kept'`, topicId)
}

export function cardsOfSources(db: Database, sourceIds: string[]): Card[] {
  return selectCards(db, 'source_id in (select value from json_each(?))', JSON.stringify(sourceIds))
}

export function verdictOnSource(db: Database, topicId: string, sourceId: string): Verdict | undefined {
  const sql = 'select verdict from candidates where set_id = ? and source_id = ?'
  return db.get<{ verdict: Verdict }>(sql, topicId, sourceId)?.verdict
}

export function insertCard(db: Database, into: Destination, sourceId: string, remarks: Remarks): void {
  db.run(
    `insert into candidates (id, set_id, round_id, origin, created_at, ${REMARK_COLUMNS})
     values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[newId('cand'), into.topicId, into.roundId, into.origin, Date.now()],
    ...remarkValues(sourceId, remarks),
  )
}

/** The user asked for this source by name, so the policy no longer applies to its card. */
export function markAsUsersChoice(db: Database, topicId: string, sourceId: string): void {
  db.run(`update candidates set origin = 'user' where set_id = ? and source_id = ?`, topicId, sourceId)
}

export function copyCards(db: Database, fromTopicId: string, toTopicId: string): void {
  const copied = `${REMARK_COLUMNS}, origin, verdict, reason, decided_at, created_at, is_compared`
  const sql = `insert into candidates (id, set_id, ${copied}) select ?, ?, ${copied} from candidates where id = ?`
  for (const card of cardsInTopic(db, fromTopicId)) db.run(sql, newId('cand'), toTopicId, card.id)
}

export function setCompared(db: Database, cardId: string, isCompared: boolean): void {
  db.run('update candidates set is_compared = ? where id = ?', Number(isCompared), cardId)
}

export function setVerdict(db: Database, cardId: string, verdict: Verdict, reason: string): void {
  // Strictly increasing within a topic, so that "latest" is decided even within one millisecond.
  db.run(
    `update candidates as card set verdict = ?, reason = ?,
       decided_at = max(?, (select coalesce(max(decided_at), 0) + 1 from candidates where set_id = card.set_id))
     where id = ?`,
    ...[verdict, reason, Date.now(), cardId],
  )
}

/** Moves every card to another source. Where a topic has both, its earlier card stays, with the later verdict. */
export function mergeCards(db: Database, fromSourceId: string, intoSourceId: string): RemovedCard[] {
  const removed = db.all<RemovedCard & { keptId: string }>(
    `select later.id, later.set_id as topicId, earlier.id as keptId
     from candidates later join candidates earlier on earlier.set_id = later.set_id and earlier.position < later.position
     where later.source_id in (?1, ?2) and earlier.source_id in (?1, ?2)`,
    ...[fromSourceId, intoSourceId],
  )
  for (const { id, keptId } of removed) {
    db.run(
      `update candidates set (verdict, reason, decided_at) = (
         select verdict, reason, decided_at from candidates where id in (?1, ?2) order by decided_at desc limit 1)
       where id = ?1`,
      ...[keptId, id],
    )
    db.run(
      `update candidates set (is_compared, origin) = (
         select max(is_compared), iif(max(origin = 'user'), 'user', candidates.origin) from candidates merged where id in (?1, ?2))
       where id = ?1`,
      ...[keptId, id],
    )
    mergeCells(db, id, keptId)
    db.run('delete from candidates where id = ?', id)
  }
  db.run('update candidates set source_id = ? where source_id = ?', intoSourceId, fromSourceId)
  return removed
}
