/** What the page and the host must both read from a card in the same way. */
import type { Answer, Card, Cell, Check, Criterion } from './model.ts'

const YEAR_MS = 365 * 24 * 60 * 60 * 1000

export type Warning = 'archived' | 'stale' | 'unlicensed' | 'fork'

/** As of the check, since nothing is known of the time after it. */
export function warningsOf(check: Check): Warning[] {
  if (check.state !== 'checked') return []
  const { archived, pushedAt, license, fork } = check.facts
  const applies = { archived, stale: check.at - (pushedAt ?? check.at) >= YEAR_MS, unlicensed: !license, fork }
  return (Object.keys(applies) as Warning[]).filter(warning => applies[warning])
}

export type Basis = 'user' | 'evidence' | 'opinion'

/** The answer that counts, and what it rests on. */
export function readCell({ finding, userAnswer }: Cell): { answer: Answer; basis: Basis } {
  if (userAnswer || !finding) return { answer: userAnswer ?? 'unknown', basis: 'user' }
  return { answer: finding.answer, basis: finding.evidence ? 'evidence' : 'opinion' }
}

export function emptyCells(cards: Card[], criteria: Criterion[]): { card: Card; criterion: Criterion }[] {
  return cards.flatMap(card => criteria.flatMap(criterion => (card.cells[criterion.id] ? [] : { card, criterion })))
}
