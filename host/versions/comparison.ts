import type { Comparison } from '../contract/comparison.ts'
import { listDifferences, textDifferences } from './differences.ts'
import type { TurnContent } from './turn-content.ts'

/** How much of each text is compared. docs/versions.md states both. */
const MAX_CHARS = 200_000
const MAX_LINES = 3000

/** Every message ends in a blank line, so that a last line equals the same line with more after it. */
const joined = (messages: string[]): string => messages.map(text => `${text.trimEnd()}\n\n`).join('')

const startOf = (text: string): string => text.slice(0, MAX_CHARS).split('\n', MAX_LINES).join('\n')

export async function compareTurns(before: TurnContent, after: TurnContent): Promise<Comparison> {
  const compare = (part: 'questions' | 'answers'): Promise<Comparison['answer']> =>
    textDifferences(startOf(joined(before[part])), startOf(joined(after[part])))
  const texts = [before.questions, before.answers, after.questions, after.answers].map(joined)
  return {
    question: await compare('questions'),
    attachments: await listDifferences(before.attachments, after.attachments),
    answer: await compare('answers'),
    isCut: texts.some(text => text.slice(startOf(text).length).trim() !== ''),
  }
}
