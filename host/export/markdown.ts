import type { Card, Criterion } from '../contract/model.ts'
import { shorten } from '../deck/text.ts'
import { describeCell, type Sheet } from './sheet.ts'

/** Whatever could begin markup, HTML, maths, a mention or a link of its own. An underscore inside a word cannot. */
const ACTIVE = /[\\`*[\]<>|~$&#@]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/)|(?<=www)\./giu

const plain = (value: unknown): string => shorten(String(value ?? ''), Infinity).replace(ACTIVE, '\\$&')

function link(label: string, url: string): string {
  const target = url.replace(/[()|\\<>`]/g, character => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)
  return url ? `[${plain(label)}](${target})` : plain(label)
}

function table([heading = [], ...rows]: string[][]): string {
  return [heading, heading.map(() => '---'), ...rows].map(cells => `| ${cells.join(' | ')} |`).join('\n')
}

function writeCell({ text }: Sheet, card: Card, criterion: Criterion): string {
  const cell = describeCell(text, card, criterion)
  if (!cell) return ''
  const ground = cell.url ? `“${plain(cell.quotation)}” (${link(new URL(cell.url).host, cell.url)})` : `(${cell.basis})`
  return [`**${cell.answer}**`, plain(cell.sentence), ground].filter(Boolean).join(' ')
}

/** A topic has a row for each card, and a comparison a column. What is empty for every card is left out. */
export function writeMarkdown(sheet: Sheet): string {
  const { text, title, cards, fields, criteria } = sheet
  const lines = [
    [text.fields.title, ...cards.map(card => link(card.title, card.url))],
    ...(criteria ?? []).map(criterion => [
      plain(criterion.name),
      ...cards.map(card => writeCell(sheet, card, criterion)),
    ]),
    ...fields
      .map(({ label, read }) => [label, ...cards.map(card => plain(read(card)))])
      .filter(line => line.slice(1).some(Boolean)),
  ]
  const rows = criteria ? lines : (lines[0] ?? []).map((_, column) => lines.map(line => line[column] ?? ''))
  return `## ${plain(title)}\n\n${table(rows)}\n`
}
