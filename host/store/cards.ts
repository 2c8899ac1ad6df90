import type { Card, Check, Verdict } from '../contract/model.ts'
import { type Database, newId } from './database.ts'

/** What a model says about a source. It belongs to the card, so it never shows in another topic. */
export interface Remarks {
  /** A page's address as this topic spells it. */
  pageUrl: string | null
  title: string
  note: string
  snippet: string
  picturePath: string | null
}

export interface RemovedCard {
  id: string
  topicId: string
}

type CardRow = Omit<Card, 'check' | 'pictures'> & { check: string; picturePath: string | null }

function toCard({ picturePath, ...row }: CardRow): Card {
  const check: Check = JSON.parse(row.check)
  if (check.state !== 'checked') return { ...row, check, pictures: [] }
  const { fullName, avatarUrl } = check.facts
  const own = picturePath && `https://raw.githubusercontent.com/${fullName}/HEAD/${picturePath}`
  return { ...row, check, pictures: [own, avatarUrl].filter(url => url !== null) }
}

function selectCards(db: Database, condition: string, value: string): Card[] {
  return db
    .all<CardRow>(
      `select candidates.id, set_id as topicId, kind, coalesce(page_url, url) as url,
              iif(kind = 'page' and title <> '', title, name) as title,
              note, snippet, picture_path as picturePath, check_result as "check", verdict, reason
       from candidates join sources on sources.id = source_id where ${condition} order by position`,
      value,
    )
    .map(toCard)
}

export function cardById(db: Database, id: string): Card | undefined {
  return selectCards(db, 'candidates.id = ?', id)[0]
}

export function cardsInTopic(db: Database, topicId: string): Card[] {
  return selectCards(db, 'set_id = ?', topicId)
}

export function cardsOfSources(db: Database, sourceIds: string[]): Card[] {
  return selectCards(db, 'source_id in (select value from json_each(?))', JSON.stringify(sourceIds))
}

export function verdictOnSource(db: Database, topicId: string, sourceId: string): Verdict | undefined {
  const sql = 'select verdict from candidates where set_id = ? and source_id = ?'
  return db.get<{ verdict: Verdict }>(sql, topicId, sourceId)?.verdict
}

export function insertCard(db: Database, topicId: string, roundId: string, sourceId: string, remarks: Remarks): void {
  const { pageUrl, title, note, snippet, picturePath } = remarks
  db.run(
    `insert into candidates (id, set_id, round_id, source_id, page_url, title, note, snippet, picture_path, created_at)
     values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[newId('cand'), topicId, roundId, sourceId, pageUrl, title, note, snippet, picturePath, Date.now()],
  )
}

export function copyCards(db: Database, fromTopicId: string, toTopicId: string): void {
  const copied = 'source_id, page_url, title, note, snippet, picture_path, verdict, reason, decided_at, created_at'
  const sql = `insert into candidates (id, set_id, ${copied}) select ?, ?, ${copied} from candidates where id = ?`
  for (const card of cardsInTopic(db, fromTopicId)) db.run(sql, newId('cand'), toTopicId, card.id)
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
    db.run('delete from candidates where id = ?', id)
  }
  db.run('update candidates set source_id = ? where source_id = ?', intoSourceId, fromSourceId)
  return removed
}
