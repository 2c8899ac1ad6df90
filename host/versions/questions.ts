import { diffWordsWithSpace } from 'diff'
import { findCitation } from '../contract/citation-text.ts'
import { DeckError } from '../contract/problem.ts'
import type { Question, QuestionPart } from '../contract/versions.ts'
import { type Block, type Message, textOf } from './log.ts'

interface PlacedCitation {
  text: string
  /** Where it stood in the text around it. */
  offset: number
}

function takeApart({ content }: Message): {
  text: string
  citations: PlacedCitation[]
  attachments: Exclude<Block, { type: 'text' }>[]
} {
  let text = textOf({ content })
  const citations: PlacedCitation[] = []
  for (let found = findCitation(text); found; found = findCitation(text, found.start)) {
    // The space that DSH puts after a chip goes with it.
    const end = text[found.end] === ' ' ? found.end + 1 : found.end
    citations.push({ text: text.slice(found.start, found.end), offset: found.start })
    text = text.slice(0, found.start) + text.slice(end)
  }
  return { text, citations, attachments: content.filter(block => block.type !== 'text') }
}

/** A question as the editor shows it: its attachments, then its citations, apart from its text. */
export function toEditable(seq: number, message: Message): Question {
  const { text, citations, attachments } = takeApart(message)
  const parts: QuestionPart[] = [
    ...attachments.map(({ type, attachment }) => ({ kind: type, name: attachment.name ?? '', attachment })),
    ...citations.map(({ text }) => ({ kind: 'citation' as const, text })),
  ]
  return { seq, text, parts }
}

/** Past this many changes, the text counts as all new. */
const MAX_CHANGES = 500

/** A citation stays beside the unchanged words that it touched, or else follows the last ones before it. */
function placeIn(edited: string, original: string, offset: number): number {
  if (edited.startsWith(original.slice(0, offset))) return offset
  const after = original.slice(offset)
  if (after && edited.endsWith(after)) return edited.length - after.length
  let [read, written, place] = [0, 0, 0]
  for (const { added, removed, value } of diffWordsWithSpace(original, edited, { maxEditLength: MAX_CHANGES }) ?? []) {
    if (read > offset) break
    if (!added && !removed && value.trim()) {
      if (offset <= read + value.length) return written + offset - read
      place = written + value.length
    }
    if (!added) read += value.length
    if (!removed) written += value.length
  }
  return place
}

/** `removedParts` are indexes into the `parts` of `toEditable`. */
export function applyEdit(message: Message, editedText: string, removedParts: number[]): Message {
  const { text: original, citations, attachments } = takeApart(message)
  const content: Block[] = attachments.filter((_, index) => !removedParts.includes(index))
  const text = citations
    .filter((_, index) => !removedParts.includes(attachments.length + index))
    .map(({ text, offset }) => ({ text, offset: placeIn(editedText, original, offset) }))
    .sort((a, b) => a.offset - b.offset)
    .reduceRight((rest, { text, offset }) => `${rest.slice(0, offset)}${text} ${rest.slice(offset)}`, editedText)
  if (text.trim()) content.push({ type: 'text', text: text.toWellFormed() })
  if (content.length === 0) throw new DeckError('question-empty')
  return { ...message, content }
}
