/** What the page and the host must both read from cards and topics in the same way. */
import type { Card, Cell, Check, Criterion, Facts, Finding, Topic } from './model.ts'

const YEAR_MS = 365 * 24 * 60 * 60 * 1000

export const factsOf = ({ check }: Pick<Card, 'check'>): Facts | undefined =>
  check.state === 'checked' ? check.facts : undefined

/** GitHub's, or else those that a model wrote. Whatever shows them must say which. */
export const figuresOf = (card: Pick<Card, 'check' | 'claims'>): Partial<Facts> => factsOf(card) ?? card.claims ?? {}

export const isReadOnly = (topic: Topic, conversationId: string | undefined): boolean =>
  topic.isSubmitted || topic.conversationId !== conversationId

export type Warning = 'archived' | 'stale' | 'unlicensed' | 'fork'

/** As of the check, since nothing is known of the time after it. */
export function warningsOf(check: Check): Warning[] {
  if (check.state !== 'checked') return []
  const { archived, pushedAt, license, fork } = check.facts
  const applies = { archived, stale: check.at - (pushedAt ?? check.at) >= YEAR_MS, unlicensed: !license, fork }
  return (Object.keys(applies) as Warning[]).filter(warning => applies[warning])
}

export type Basis = 'user' | 'evidence' | 'opinion'

/** The answer that counts, and what it rests on. An overruled finding is left out, since it argues for another. */
export function readCell({ finding, userAnswer }: Cell): Finding & { basis: Basis } {
  if (userAnswer || !finding) return { answer: userAnswer ?? 'unknown', basis: 'user', sentence: '', evidence: null }
  return { ...finding, basis: finding.evidence ? 'evidence' : 'opinion' }
}

export function emptyCells(cards: Card[], criteria: Criterion[]): { card: Card; criterion: Criterion }[] {
  return cards.flatMap(card => criteria.flatMap(criterion => (card.cells[criterion.id] ? [] : { card, criterion })))
}
