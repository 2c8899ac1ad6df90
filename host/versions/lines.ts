/** A line with its line break. Outside code it also takes the blank lines after it, which would match anywhere. */
export interface Line {
  text: string
  isCode: boolean
}

const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})(.*)/

/** The lines of Markdown. Joined, they are the text again. */
export function linesOf(markdown: string): Line[] {
  const lines: Line[] = []
  let openFence: string | undefined
  for (const text of markdown.match(/[^\n]*\n|[^\n]+/g) ?? []) {
    const last = lines.at(-1)
    const [, fence, rest] = FENCE.exec(text) ?? []
    if (last && !openFence && !text.trim()) last.text += text
    else lines.push({ text, isCode: Boolean(openFence ?? fence) })
    if (!openFence) openFence = fence
    else if (fence?.startsWith(openFence) && !rest?.trim()) openFence = undefined
  }
  return lines
}

/** The first line that says something, without the marks of a heading, a quote, a list or emphasis. */
export function firstLineOf(markdown: string): string {
  const line = markdown.split('\n').find(line => !FENCE.test(line) && /[^\s#>*=_-]/.test(line)) ?? ''
  return line.replace(/^\s*(#+|[>*-])\s+|\*\*|`/g, '')
}
