import { fold } from '../contract/words.ts'
import { shorten } from '../deck/text.ts'
import { shownText } from './shown-text.ts'
import type { PageContent } from './worker.ts'

/** Anything shorter is on most pages by chance. In bytes, so that three Chinese characters are enough. */
const MIN_QUOTATION_BYTES = 8
const MAX_QUOTATION_CHARS = 2000
/** How far the passage reaches on each side, where its sentence is longer. */
const CONTEXT_CHARS = 120
const PASSAGE_CHARS = 500

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`
/** Words, and the signs that change a meaning: `<`, `×`, the dot of 1.5, the `#` of C#. Punctuation is not among them. */
const TOKEN = new RegExp(
  String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{N}]\p{M}*)+|(?![|~\x60^])\p{S}|(?<=\d)\.(?=\d)|(?<=[\p{L}\d])[#%]`,
  'gu',
)
const MARKUP_IN_QUOTATION =
  /<\/?(?:a|b|i|p|br|em|li|td|th|tr|kbd|sub|sup|code|span|strong|h\d)(?:\s[^<>=]+=[^<>]*)?\s*\/?>|(?<=\])\[[\w -]*\]/gi
const sentences = new Intl.Segmenter(undefined, { granularity: 'sentence' })

/** A quotation may be plain text or hold the page's markup. Whatever else looks like a tag is words of its own. */
function readingsOf(quotation: string): string[] {
  const asMarkdown = quotation.replace(MARKUP_IN_QUOTATION, ' ').replaceAll('<', '&lt;')
  const readings = [quotation, shownText({ text: asMarkdown, isHtml: false })]
  return readings
    .map(reading => (reading.match(TOKEN) ?? []).map(fold).join(''))
    .filter(words => Buffer.byteLength(words) >= MIN_QUOTATION_BYTES)
}

/** A fetched page, in which quotations are looked for. */
export class QuotablePage {
  readonly #shown: string
  /** All its tokens, with nothing between them. */
  readonly #words: string = ''
  /** From a token's start and end in `#words` to those in `#shown`. */
  readonly #starts = new Map<number, number>()
  readonly #ends = new Map<number, number>()

  constructor(content: PageContent) {
    this.#shown = shownText(content)
    for (const { 0: token, index } of this.#shown.matchAll(TOKEN)) {
      this.#starts.set(this.#words.length, index)
      this.#words += fold(token)
      this.#ends.set(this.#words.length, index + token.length)
    }
  }

  /** The page's own sentences that hold these words, so that a "not" just before them is shown too. */
  passageWith(quotation: string): string | undefined {
    for (const words of readingsOf(quotation.slice(0, MAX_QUOTATION_CHARS))) {
      for (let at = this.#words.indexOf(words); at >= 0; at = this.#words.indexOf(words, at + 1)) {
        // Only whole words count, or "supported" would be found in "unsupported".
        const [start, end] = [this.#starts.get(at), this.#ends.get(at + words.length)]
        if (start !== undefined && end !== undefined) return this.#sentencesAround(start, end)
      }
    }
    return undefined
  }

  #sentencesAround(start: number, end: number): string {
    const from = Math.max(0, start - CONTEXT_CHARS)
    const around = this.#shown.slice(from, end + CONTEXT_CHARS)
    const touched = [...sentences.segment(around)].filter(
      ({ index, segment }) => from + index < end && from + index + segment.length > start,
    )
    const isCut = from > 0 && touched[0]?.index === 0
    const passage = touched.map(({ segment }) => segment).join('')
    return shorten(`${isCut ? '…' : ''}${passage.replace(/ \| \s*$/, '')}`, PASSAGE_CHARS)
  }
}
