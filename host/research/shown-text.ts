import { Parser } from 'htmlparser2'
import MarkdownIt from 'markdown-it'
import type { PageContent } from './worker.ts'

const UNSHOWN = /^(?:script|style|template|noscript|svg|del|s)$/
const BLOCK = /^(?:p|div|h\d|li|dt|dd|tr|br|hr|pre|title|summary|blockquote|section|article|header|footer|nav)$/
const markdown = new MarkdownIt({ html: true })

/** What a reader sees of a page, one block a line. A text page is read as Markdown, as GitHub would show it. */
export function shownText({ text, isHtml }: PageContent): string {
  let shown = ''
  let [unshownDepth, isPreformatted] = [0, false]
  function cross(tag: string, step: 1 | -1): void {
    if (UNSHOWN.test(tag)) unshownDepth += step
    if (tag === 'pre') isPreformatted = step === 1
    if (BLOCK.test(tag)) shown += '\n'
    if (/^t[dh]$/.test(tag) && step === -1) shown += ' | '
  }
  new Parser({
    onopentag(tag, { type, checked }) {
      cross(tag, 1)
      if (type === 'checkbox') shown += checked === undefined ? '[ ] ' : '[x] '
    },
    onclosetag: tag => cross(tag, -1),
    ontext(piece) {
      if (unshownDepth === 0) shown += isPreformatted ? piece : piece.replace(/\s+/g, ' ')
    },
  }).end(isHtml ? text : markdown.render(text))
  return shown
}
