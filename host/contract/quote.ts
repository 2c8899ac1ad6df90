/**
 * DSH reads a user message for `dsh-session:` links, free-standing `/skill` names and `@` mentions, and a model
 * reads it for tags. The rest are invisible: line separators, direction overrides and the Unicode tag block.
 */
const ACTIVE = /<|(?<=dsh-session):|(?<=[\s"])[/@]|[\u0085\u2028\u2029\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu

const escape = (text: string): string =>
  text.replace(/[^]/g, unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** One line of JSON in which nothing can act as a command, a mention or a tag. `JSON.parse` gives the value back. */
export function quote(value: unknown): string {
  return JSON.stringify(value).replace(ACTIVE, escape)
}
