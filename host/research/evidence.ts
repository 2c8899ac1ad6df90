import { decodeHTML } from 'entities'
import { fold } from '../contract/words.ts'
import type { PageContent } from './worker.ts'

/** Anything shorter is on most pages by chance. In bytes, so that three Chinese characters are enough. */
const MIN_QUOTATION_BYTES = 8

const UNSHOWN_OPENING = /<(script|style|template)\b|<!--/gi
const TAG = /<\/?[a-z][^<>]*>/gi
const LINK_TARGET = /\]\([^()[\]]*(?:\([^()[\]]*\)[^()[\]]*)?\)/g
/** Words, numbers, the signs that change a name or a figure, and the marks that answer in a table of features. */
const TOKEN =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}\p{M}])+|(?<=\d)\.(?=\d)|(?<=[\p{L}\d+])[+#%]|[✓✔✅✗✘❌]/gu

/** Scripts, styles and comments are in a page's source, but not on the page. */
function withoutUnshown(source: string): string {
  let shown = ''
  let from = 0
  for (const { 1: tag, index } of source.matchAll(UNSHOWN_OPENING)) {
    if (index < from) continue
    const end = source.indexOf(tag ? `</${tag}` : '-->', index)
    shown += source.slice(from, index)
    from = end < 0 ? source.length : end
  }
  return shown + source.slice(from)
}

function tokensOf(text: string): string[] {
  return fold(decodeHTML(text.replace(TAG, ' ')).replace(TAG, ' ').replace(LINK_TARGET, ' ')).match(TOKEN) ?? []
}

/** Whether a page has these words in this order, whatever the spacing, punctuation and HTML or Markdown around them. */
export function isQuotedFrom(page: PageContent, quotation: string): boolean {
  const wanted = tokensOf(quotation).join('')
  if (Buffer.byteLength(wanted) < MIN_QUOTATION_BYTES) return false
  const tokens = tokensOf(page.isHtml ? withoutUnshown(page.text) : page.text)
  let length = 0
  // Only whole words count, or "supported" would be found in "unsupported".
  const borders = new Set([0, ...tokens.map(token => (length += token.length))])
  const text = tokens.join('')
  return borders.values().some(start => borders.has(start + wanted.length) && text.startsWith(wanted, start))
}
