import { stringify } from 'csv-stringify/sync'
import { type CellText, describeCell, type Field, type Sheet } from './sheet.ts'

const CELL_PARTS: (keyof CellText)[] = ['answer', 'basis', 'sentence', 'quotation', 'url']
/** Where Excel's list separator is not the comma, it also begins a cell after a semicolon, a tab or a line end. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[=+\-@＝＋－＠])/g

/** One row a card. Excel reads UTF-8 only after a byte-order mark, and an apostrophe keeps a cell from running. */
export function writeCsv({ text, cards, fields, criteria }: Sheet): string {
  const columns: Field[] = [
    { label: text.fields.title, read: card => card.title },
    { label: text.fields.url, read: card => card.url },
    ...fields,
    ...(criteria ?? []).flatMap(criterion =>
      CELL_PARTS.map((part): Field => ({
        label: `${criterion.name} (${text.fields.cell[part]})`,
        read: card => describeCell(text, card, criterion)?.[part],
      })),
    ),
  ]
  const rows = [columns.map(column => column.label), ...cards.map(card => columns.map(column => column.read(card)))]
  const disarmed = rows.map(row =>
    row.map(cell => (typeof cell === 'string' ? cell.replace(FORMULA_START, "'") : cell)),
  )
  return stringify(disarmed, { bom: true, quoted_string: true, record_delimiter: 'windows' })
}
