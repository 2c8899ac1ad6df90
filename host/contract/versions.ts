import * as z from 'zod'
import { Id, Revision } from './model.ts'

/** Turn numbers start at 1, and mean the same turn in every version of a conversation. */
export const TurnNumber = z.int().positive()

/**
 * `asked` is the ordinary turn. A `triggered` one was begun by a reminder or a notice. `empty` never got as far as
 * its question, and `placeholder` is the turn that a first `/deck` leaves.
 */
export const TurnKind = z.enum(['asked', 'unanswered', 'deleted', 'triggered', 'goal', 'empty', 'placeholder'])
export type TurnKind = z.infer<typeof TurnKind>

/** A turn at which versions part. */
export const Fork = z.object({
  turn: TurnNumber,
  position: z.number(),
  count: z.number(),
  /** Where each arrow leads. */
  previousId: Id.nullable(),
  nextId: Id.nullable(),
})
export type Fork = z.infer<typeof Fork>

/** What making a version left as it was. `files` is null when no tool had run, and may be incomplete. */
export const LeftBehind = z.object({ turns: z.number(), files: z.array(z.string()).nullable() })
export type LeftBehind = z.infer<typeof LeftBehind>

/** All that the controls of one session's turns show. */
export const VersionListing = z.object({
  sessionId: Id,
  conversationId: Id,
  shownId: Id,
  /** The last turn that has ended. */
  lastTurn: z.number(),
  isCompacting: z.boolean(),
  /** By turn number; a turn that is absent is `asked`. */
  kinds: z.record(z.string(), TurnKind),
  forks: z.array(Fork.extend({ model: z.string().nullable(), startSeq: z.number() })),
  /** How this version was made, until the user sends something in it. */
  fresh: z.object({ turn: TurnNumber, leftBehind: LeftBehind, undoId: Id.nullable() }).nullable(),
  /** Why other versions keep their sidebar rows: DSH's kinds of work, or `unread`. */
  otherRowsBusyWith: z.array(z.string()),
})
export type VersionListing = z.infer<typeof VersionListing>

/** This version is now the one that its conversation shows. */
export const VersionChange = z.object({ type: z.literal('version'), revision: Revision, listing: VersionListing })
export type VersionChange = z.infer<typeof VersionChange>

export const ModelRef = z.object({ provider: Id, model: Id })
export type ModelRef = z.infer<typeof ModelRef>

export const ModelChoice = ModelRef.extend({ name: z.string(), providerName: z.string(), isCurrent: z.boolean() })
export type ModelChoice = z.infer<typeof ModelChoice>

/** Something in a question that the editor can keep or remove, but not change. */
export const QuestionPart = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['image', 'file']), name: z.string(), attachment: z.looseObject({}) }),
  z.object({ kind: z.literal('citation'), text: z.string() }),
])
export type QuestionPart = z.infer<typeof QuestionPart>

export const Question = z.object({ seq: z.number(), text: z.string(), parts: z.array(QuestionPart) })
export type Question = z.infer<typeof Question>

export const TurnDetails = z.object({ questions: z.array(Question), laterTurns: z.number(), isCompacted: z.boolean() })
export type TurnDetails = z.infer<typeof TurnDetails>

const Asking = z.object({ mayDropImages: z.boolean().optional() })

export const TurnAction = z.discriminatedUnion('kind', [
  Asking.extend({ kind: z.literal('regenerate'), model: ModelRef.optional() }),
  Asking.extend({ kind: z.literal('edit'), seq: z.int(), text: z.string(), removedParts: z.array(z.int()) }),
  z.object({ kind: z.enum(['delete-turn', 'delete-answer']), withLaterTurns: z.boolean().optional() }),
])
export type TurnAction = z.infer<typeof TurnAction>
