import { LIMITS } from '../contract/limits.ts'

const graphemes = new Intl.Segmenter()

export const LINE_ENDS = /[\n\v\f\r\u0085\u2028\u2029]+/

export const withoutListMarker = (line: string): string =>
  line.replace(/^\s*(?:[-*+]\s|[•·]|[(（]?\d{1,3}[.)）、．](?!\d))\s*(?:\[[ x]\]\s)?/i, '')

/** At most `maxLength` UTF-16 units, cut between characters. */
function cut(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text
  const end = graphemes.segment(text.slice(0, maxLength + 1)).containing(maxLength - 1)?.index
  return `${text.slice(0, end).trimEnd()}…`
}

/** One line of at most `maxLength` UTF-16 units. */
export function shorten(text: string, maxLength: number): string {
  // Tidying all of a text that is megabytes long would stall the host.
  const start = text.trimStart().slice(0, 100 * maxLength)
  return cut(
    start
      .toWellFormed()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
    maxLength,
  )
}

/** A copy in which no text is longer than a need. Imported text has no limit, but a model's context has. */
export function withTextsCut<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value, (_, part) => (typeof part === 'string' ? cut(part, LIMITS.needChars) : part)))
}

export const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10)
