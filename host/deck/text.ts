const graphemes = new Intl.Segmenter()

export const LINE_ENDS = /[\n\v\f\r\u0085\u2028\u2029]+/

export const withoutListMarker = (line: string): string =>
  line.replace(/^\s*(?:[-*+]\s|[•·]|[(（]?\d{1,3}[.)）、．](?!\d))\s*(?:\[[ x]\]\s)?/i, '')

/** One line of at most `maxLength` UTF-16 units, cut between characters. */
export function shorten(text: string, maxLength: number): string {
  const line = text
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  if (line.length <= maxLength) return line
  const end = graphemes.segment(line).containing(maxLength - 1)?.index
  return `${line.slice(0, end).trimEnd()}…`
}

export const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10)
