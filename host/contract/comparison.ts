import * as z from 'zod'
import { Id } from './model.ts'

/** How a turn ended. `stopped` is any early end but an error: by the user, a token limit or a restart. */
export const Outcome = z.enum(['answered', 'failed', 'stopped', 'unanswered', 'deleted'])
export type Outcome = z.infer<typeof Outcome>

/** One version of one turn, as its list shows it. */
export const VersionSummary = z.object({
  sessionId: Id,
  position: z.number(),
  model: z.string().nullable(),
  time: z.number(),
  outcome: Outcome,
  /** The first line of the answer. */
  answer: z.string(),
  /** The first line of the question. It is empty if that does not tell the versions apart. */
  question: z.string(),
})
export type VersionSummary = z.infer<typeof VersionSummary>

/** Text that both versions have, unless `change` says otherwise. */
export const Piece = z.object({
  text: z.string(),
  change: z.enum(['removed', 'added']).optional(),
  isCode: z.boolean(),
})
export type Piece = z.infer<typeof Piece>

/** What stands side by side. A row in which every piece is a change has one piece for each line. */
export const Row = z.array(Piece)
export type Row = z.infer<typeof Row>

export const Comparison = z.object({
  question: z.array(Row),
  /** The names of the attachments and the titles of the cited sources, one on each line. */
  attachments: z.array(Row),
  answer: z.array(Row),
  /** Whether a text was too long, so that only its start was compared. */
  isCut: z.boolean(),
})
export type Comparison = z.infer<typeof Comparison>
