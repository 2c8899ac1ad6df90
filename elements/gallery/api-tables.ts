import { html, nothing, type TemplateResult } from 'lit'
import type { ElementDoc, Entry } from './manifest.ts'

const code = (text?: string): unknown => text && html`<code>${text}</code>`

/** A doc comment, with its backticks as code. */
export const prose = (text = ''): unknown[] => text.split('`').map((piece, index) => (index % 2 ? code(piece) : piece))

const CELLS = {
  Name: entry => (entry.name ? code(entry.name) : '(default)'),
  Attribute: entry => code(entry.attribute),
  Type: entry => code(entry.type?.text),
  Default: entry => code(entry.default),
  Description: entry => entry.description && prose(entry.description),
} satisfies Record<string, (entry: Entry) => unknown>

function table(caption: string, entries: Entry[] = [], details: (keyof typeof CELLS)[] = []): unknown {
  if (entries.length === 0) return nothing
  const columns = (['Name', ...details, 'Description'] as const).filter(column => entries.some(CELLS[column]))
  return html`<table class="data api">
    <caption>
      ${caption}
    </caption>
    <thead>
      <tr>
        ${columns.map(column => html`<th scope="col">${column}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${entries.map(
        entry =>
          html`<tr>
            ${columns.map(column => html`<td>${CELLS[column](entry)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`
}

export function renderApi({ members = [], events, slots, cssParts, cssProperties }: ElementDoc): TemplateResult {
  const properties = members.filter(
    ({ kind, privacy = 'public', ...member }) => kind === 'field' && privacy === 'public' && !member.static,
  )
  return html`${[
    table('Properties', properties, ['Attribute', 'Type', 'Default']),
    // The analyzer also lists each dispatch of an event class, without a name.
    table(
      'Events',
      events?.filter(event => event.name),
      ['Type'],
    ),
    table('Slots', slots),
    table('Parts', cssParts),
    table('CSS properties', cssProperties, ['Default']),
  ]}`
}
