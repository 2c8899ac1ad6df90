import { TEXTS } from '../../locale/texts.ts'
import type { RouteInput } from '../contract/routes.ts'
import type { Deck } from '../deck/deck.ts'
import { requireTopic } from '../deck/topics.ts'
import { cardsInTopic, comparedCards } from '../store/cards.ts'
import { writeCsv } from './csv.ts'
import { writeMarkdown } from './markdown.ts'
import { factFields } from './sheet.ts'

const VERDICT_ORDER = ['kept', 'pending', 'excluded']

export function exportTopic(
  deck: Deck,
  { topicId, format, isComparison, language }: RouteInput<'topic/export'>,
): string {
  const { title, criteria } = requireTopic(deck, topicId)
  const text = TEXTS[language]
  const cards = isComparison
    ? comparedCards(deck.db, topicId)
    : cardsInTopic(deck.db, topicId).toSorted(
        (a, b) => VERDICT_ORDER.indexOf(a.verdict) - VERDICT_ORDER.indexOf(b.verdict),
      )
  const sheet = { text, title, cards, fields: factFields(text, isComparison), criteria: isComparison ? criteria : null }
  return format === 'csv' ? writeCsv(sheet) : writeMarkdown(sheet)
}
