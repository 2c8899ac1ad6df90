import type { Text } from '../../locale/texts.ts'
import { factsOf, figuresOf, readCell, warningsOf } from '../contract/card-rules.ts'
import type { Card, Criterion } from '../contract/model.ts'
import { describeRelease } from '../deck/cited-source.ts'
import { isoDate } from '../deck/text.ts'

/** One thing that an export says of each card. */
export interface Field {
  label: string
  read(card: Card): string | number | null | undefined
}

function describeOrigin(text: Text, { check, claims }: Card): string {
  if (claims) return text.card.claimed
  if (check.state === 'checked') return text.card.checked(isoDate(check.at))
  if (check.state === 'seen') return text.card.seen[check.how](isoDate(check.at))
  return check.state === 'not-found' ? text.card.notFound : text.card.unchecked
}

export function factFields(text: Text, isComparison: boolean): Field[] {
  const lastPush = (card: Card): string => {
    const time = figuresOf(card).pushedAt
    return typeof time === 'number' ? isoDate(time) : ''
  }
  const { fields } = text
  const compared: Field[] = [
    { label: fields.release, read: card => card.release && (describeRelease(card) ?? text.compare.noRelease) },
    { label: fields.issues, read: card => factsOf(card)?.openIssues },
  ]
  return [
    { label: fields.verdict, read: card => text.topic.views[card.verdict] },
    { label: fields.reason, read: card => card.reason },
    { label: fields.stars, read: card => figuresOf(card).stars },
    { label: fields.pushed, read: lastPush },
    { label: fields.language, read: card => figuresOf(card).language },
    { label: fields.license, read: card => figuresOf(card).license },
    ...(isComparison ? compared : []),
    {
      label: fields.warnings,
      read: card =>
        warningsOf(card.check)
          .map(warning => text.card.warnings[warning])
          .join(', '),
    },
    { label: fields.origin, read: card => describeOrigin(text, card) },
    { label: fields.description, read: card => figuresOf(card).description },
    { label: fields.note, read: card => card.note },
    { label: fields.snippet, read: card => card.snippet },
  ]
}

export interface CellText {
  answer: string
  basis: string
  sentence: string
  quotation: string
  url: string
}

export function describeCell({ compare }: Text, card: Card, criterion: Criterion): CellText | undefined {
  const cell = card.cells[criterion.id]
  if (!cell) return undefined
  const { answer, basis, sentence, evidence } = readCell(cell)
  return { answer: compare.answers[answer], basis: compare.bases[basis], sentence, quotation: '', url: '', ...evidence }
}

/** A topic's cards, or its comparison, ready to be written. */
export interface Sheet {
  text: Text
  title: string
  cards: Card[]
  fields: Field[]
  /** Null for a topic. */
  criteria: Criterion[] | null
}
