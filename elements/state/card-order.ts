import { factsOf, figuresOf, warningsOf } from '../../host/contract/card-rules.ts'
import type { Card } from '../../host/contract/model.ts'
import { fold } from '../../host/contract/words.ts'
import { TEXTS } from '../../locale/texts.ts'

export type Sort = 'arrival' | 'stars' | 'pushed' | 'name'

const searchTexts = new WeakMap<Card, string>()

export function searchText(card: Card): string {
  let text = searchTexts.get(card)
  if (text === undefined) {
    const { description, language, license, topics = [] } = figuresOf(card)
    const address = card.kind === 'page' ? card.url : ''
    const parts = [card.title, address, card.note, card.snippet, card.reason, description, language, license, ...topics]
    // In every language, so that what is kept here outlives a change of language.
    const labels = Object.values(TEXTS).flatMap(({ card: text }) => [
      address && text.page,
      ...warningsOf(card.check).map(warning => text.warnings[warning]),
    ])
    searchTexts.set(card, (text = fold([...parts, ...labels].join('\n'))))
  }
  return text
}

/** A repository goes by its own name, not its owner's. */
export function nameOf({ kind, title }: Card): string {
  return kind === 'repository' ? title.slice(title.indexOf('/') + 1) : title
}

/** Only checked facts count, and cards without them come last. */
export function sortCards(cards: Card[], sort: Sort, locale: string): Card[] {
  if (sort === 'arrival') return cards
  if (sort === 'name') {
    const { compare } = new Intl.Collator(locale, { numeric: true })
    return cards.toSorted((a, b) => compare(nameOf(a), nameOf(b)))
  }
  const figure = (card: Card): number => factsOf(card)?.[sort === 'stars' ? 'stars' : 'pushedAt'] ?? -1
  return cards.toSorted((a, b) => figure(b) - figure(a))
}
