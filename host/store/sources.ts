import { FAVORITES } from '../contract/favorites.ts'
import type { Card, Check, Release } from '../contract/model.ts'
import { type Database, newId } from './database.ts'

/** What an address points at. Every spelling of one address has the same `key`. */
export interface Address {
  key: string
  kind: Card['kind']
  url: string
  /** `owner/name` for a repository; the address without its scheme for a page. */
  name: string
}

export interface Source extends Address {
  id: string
  githubId: number | null
  check: Check
}

function selectSources(db: Database, condition: string, value: string | number): Source[] {
  return db
    .all<Omit<Source, 'check'> & { check: string }>(
      `select id, key, github_id as githubId, kind, url, name, check_result as "check" from sources where ${condition}`,
      value,
    )
    .map(row => ({ ...row, check: JSON.parse(row.check) }))
}

export function sourceByKey(db: Database, key: string): Source | undefined {
  return selectSources(db, 'key = ?', key)[0]
}

export function sourceByGithubId(db: Database, githubId: number): Source | undefined {
  return selectSources(db, 'github_id = ?', githubId)[0]
}

/** What only deleted topics hold is not worth GitHub's allowance. */
const IS_IN_USE = `(exists (select 1 from candidates join sets on sets.id = set_id where source_id = sources.id and deleted_at is null)
  or exists (select 1 from favorites where source_id = sources.id and removed_at is null))`

export function sourcesDueAt(db: Database, time: number): Source[] {
  return selectSources(db, `retry_at <= ? and ${IS_IN_USE}`, time)
}

export function sourceById(db: Database, id: string): Source | undefined {
  return selectSources(db, 'id = ?', id)[0]
}

export function sourceOfCard(db: Database, cardId: string): Source | undefined {
  const ids = 'select source_id from candidates where id = ?1 union select source_id from favorites where id = ?1'
  return selectSources(db, `id in (${ids})`, cardId)[0]
}

/** Those checked longest ago come first, so that refreshing again after a rate limit gets further. */
export function repositoriesIn(db: Database, topicId: string): Source[] {
  const cards = `select source_id from candidates where set_id = ?1
                 union select source_id from favorites where ?1 = '${FAVORITES}' and removed_at is null`
  return selectSources(db, `kind = 'repository' and id in (${cards}) order by check_result ->> 'at'`, topicId)
}

export function saveRelease(db: Database, sourceId: string, release: Release): void {
  db.run('update sources set latest_release = ? where id = ?', JSON.stringify(release), sourceId)
}

export function earliestRetry(db: Database): number | null {
  const sql = `select retry_at as time from sources where retry_at is not null and ${IS_IN_USE} order by retry_at limit 1`
  return db.get<{ time: number | null }>(sql)?.time ?? null
}

/** Writes the source with this id, or a new one. */
export function saveSource(db: Database, { key, kind, url, name }: Address, check: Check, id = newId('src')): string {
  db.run(
    `insert into sources (id, key, github_id, kind, url, name, check_result) values (?1, ?2, ?3, ?4, ?5, ?6, ?7)
     on conflict (id) do update set key = ?2, github_id = coalesce(?3, github_id), url = ?5, name = ?6, check_result = ?7`,
    ...[id, key, check.state === 'checked' ? check.facts.githubId : null, kind, url, name, JSON.stringify(check)],
  )
  return id
}

/** Frees a name that GitHub now gives to another repository. The source is still found by GitHub's id. */
export function releaseKey(db: Database, sourceId: string): void {
  db.run('update sources set key = id where id = ?', sourceId)
}

export function deleteSource(db: Database, sourceId: string): void {
  db.run('delete from sources where id = ?', sourceId)
}
