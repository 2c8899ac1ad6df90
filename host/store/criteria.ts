import type { Answer, Criterion, Finding } from '../contract/model.ts'
import { type Database, newId } from './database.ts'

export function criteriaOf(db: Database, topicId: string): Criterion[] {
  const sql = 'select id, name from criteria where set_id = ? and removed_at is null order by position'
  return db.all<Criterion>(sql, topicId).map(({ id, name }) => ({ id, name }))
}

export function insertCriterion(db: Database, topicId: string, name: string): string {
  const id = newId('crit')
  db.run('insert into criteria (id, set_id, name) values (?, ?, ?)', id, topicId, name)
  return id
}

/** Its cells stay for a while, so that removing can be undone. */
export function setCriterionRemoved(db: Database, topicId: string, id: string, isRemoved: boolean): void {
  db.run('update criteria set removed_at = ? where id = ? and set_id = ?', isRemoved ? Date.now() : null, id, topicId)
}

/** Fills a cell that is empty, or that this round filled itself. Returns whether it did. */
export function saveFinding(
  db: Database,
  cardId: string,
  criterionId: string,
  roundId: string,
  finding: Finding,
): boolean {
  const written = db.all(
    `insert into cells (candidate_id, criterion_id, round_id, finding) select id, ?2, ?3, ?4 from candidates where id = ?1
     on conflict do update set finding = ?4 where round_id = ?3 and user_answer is null
     returning 1`,
    ...[cardId, criterionId, roundId, JSON.stringify(finding)],
  )
  return written.length > 0
}

export function setUserAnswer(db: Database, cardId: string, criterionId: string, answer: Answer | null): void {
  db.run(
    `insert into cells (candidate_id, criterion_id, user_answer) values (?1, ?2, ?3)
     on conflict do update set user_answer = ?3`,
    ...[cardId, criterionId, answer],
  )
  db.run('delete from cells where candidate_id = ? and finding is null and user_answer is null', cardId)
}

export function deleteCell(db: Database, cardId: string, criterionId: string): void {
  db.run('delete from cells where candidate_id = ? and criterion_id = ?', cardId, criterionId)
}

/** Call after the cards have been copied. */
export function copyCriteria(db: Database, fromTopicId: string, toTopicId: string): void {
  for (const { id, name } of criteriaOf(db, fromTopicId)) {
    db.run(
      `insert into cells (candidate_id, criterion_id, finding, user_answer)
       select copy.id, ?, finding, user_answer from cells
       join candidates original on original.id = candidate_id
       join candidates copy on copy.source_id = original.source_id and copy.set_id = ?
       where criterion_id = ?`,
      ...[insertCriterion(db, toTopicId, name), toTopicId, id],
    )
  }
}

/** The card that stays takes whatever it lacks from the one that goes. */
export function mergeCells(db: Database, fromCardId: string, intoCardId: string): void {
  db.run(
    `insert into cells (candidate_id, criterion_id, round_id, finding, user_answer)
     select ?, criterion_id, round_id, finding, user_answer from cells where candidate_id = ?
     on conflict do update set finding = coalesce(finding, excluded.finding),
       user_answer = coalesce(user_answer, excluded.user_answer)`,
    ...[intoCardId, fromCardId],
  )
}
