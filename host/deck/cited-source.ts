/** Cards as a model reads them. */
import { factsOf, figuresOf, readCell } from '../contract/card-rules.ts'
import { BASES, type CitedCell, type CitedSource, CLAIMED } from '../contract/citation-text.ts'
import type { Card, Criterion, Facts } from '../contract/model.ts'
import { isoDate, withTextsCut } from './text.ts'

type Citable = Pick<Card, 'title' | 'url' | 'check' | 'claims' | 'note' | 'snippet' | 'reason'>

function describeCheck({ check, claims }: Citable): string {
  if (claims) return CLAIMED
  switch (check.state) {
    case 'checked':
      return `facts from GitHub on ${isoDate(check.at)}`
    case 'seen':
      return `${check.how === 'read' ? 'page read' : 'listed by a web search'} on ${isoDate(check.at)}`
    case 'not-found':
      return `not found on GitHub on ${isoDate(check.at)}`
    case 'waiting':
    case 'unchecked':
      return 'not checked'
  }
}

/** What is not known is left out. */
export function factsForModel(facts: Partial<Facts>): Partial<CitedSource> {
  return {
    stars: facts.stars,
    lastPush: typeof facts.pushedAt === 'number' ? isoDate(facts.pushedAt) : undefined,
    language: facts.language ?? undefined,
    license: facts.license ?? undefined,
    archived: facts.archived || undefined,
    fork: facts.fork || undefined,
    description: facts.description ?? undefined,
  }
}

export function toCitedSource(card: Citable): CitedSource {
  const { title, url, note, snippet, reason } = card
  return withTextsCut({
    title,
    url,
    check: describeCheck(card),
    ...factsForModel(figuresOf(card)),
    note: note || undefined,
    snippet: snippet || undefined,
    userReason: reason || undefined,
  })
}

export function describeRelease({ release }: Card): string | undefined {
  const { tag, publishedAt } = release?.latest ?? {}
  return publishedAt ? `${tag} (${isoDate(publishedAt)})` : tag
}

function toCitedCell({ cells }: Card, { id, name }: Criterion): CitedCell {
  const cell = cells[id]
  if (!cell) return { criterion: name, answer: 'unknown', basis: 'not researched' }
  const { answer, basis, sentence, evidence } = readCell(cell)
  return {
    criterion: name,
    answer,
    basis: BASES[basis],
    sentence: sentence || undefined,
    quotation: evidence?.quotation,
    page: evidence?.url,
  }
}

/** A card with its column of the comparison. */
export function toComparedSource(card: Card, criteria: Criterion[]): CitedSource {
  return {
    ...toCitedSource(card),
    userVerdict: card.verdict === 'pending' ? undefined : card.verdict,
    latestRelease: card.release ? (describeRelease(card) ?? 'none') : undefined,
    openIssues: factsOf(card)?.openIssues,
    criteria: criteria.length > 0 ? criteria.map(criterion => toCitedCell(card, criterion)) : undefined,
  }
}
