import { findCitation } from '../contract/citation-text.ts'
import type { Outcome } from '../contract/comparison.ts'
import type { ModelRef, QuestionPart } from '../contract/versions.ts'
import { is, type Log, textOf } from './log.ts'
import { toEditable } from './questions.ts'
import { type Turn, turnsOf } from './turns.ts'

/** What a reader sees of a turn. Reasoning and tool calls are left out. */
export interface TurnContent {
  outcome: Outcome
  model: ModelRef | undefined
  questions: string[]
  attachments: string[]
  /** What the model wrote in each step. The last is the one that DSH shows unfolded. */
  answers: string[]
}

function outcomeOf({ kind, ending }: Turn): Outcome {
  if (kind === 'deleted' || kind === 'unanswered') return kind
  if (ending === 'completed') return 'answered'
  return ending === 'error' ? 'failed' : 'stopped'
}

function namesIn(part: QuestionPart): string[] {
  if (part.kind !== 'citation') return [part.name || part.kind]
  return findCitation(part.text)?.content.sources.map(source => source.title) ?? []
}

const hasText = (text: string): boolean => text.trim() !== ''

/** A turn that has not ended reads as one with no answer. */
export function contentOf(log: Log, number: number): TurnContent {
  const turn = turnsOf(log).find(turn => turn.number === number)
  if (!turn) return { outcome: 'unanswered', model: undefined, questions: [], attachments: [], answers: [] }
  const questions = turn.prompts.map(({ seq, message }) => toEditable(seq, message))
  return {
    outcome: outcomeOf(turn),
    model: turn.model,
    questions: questions.map(question => question.text.trim()).filter(hasText),
    attachments: questions.flatMap(question => question.parts.flatMap(namesIn)),
    answers: log
      .slice(turn.startSeq, turn.endSeq)
      .flatMap(event => (is(event, 'assistant/message') ? textOf(event.data.message) : []))
      .filter(hasText),
  }
}
