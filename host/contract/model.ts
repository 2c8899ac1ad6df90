import * as z from 'zod'
import { PROBLEM_CODES } from './problem.ts'

export const Id = z.string().min(1).max(200)
export const InChat = z.object({ sessionId: Id })

/** Counts the changes of one run of the sidecar, so that a page can tell which ones a snapshot already holds. */
export const Revision = z.number()

/** Milliseconds since the epoch. */
const Time = z.number()

const Problem = z.object({ code: z.enum(PROBLEM_CODES), detail: z.string() })

export const Language = z.enum(['en', 'zh'])
export type Language = z.infer<typeof Language>

/** What GitHub says of a repository. `null` is "GitHub does not know". */
export const Facts = z.object({
  githubId: z.number(),
  fullName: z.string(),
  description: z.string().nullable(),
  stars: z.number(),
  pushedAt: Time.nullable(),
  language: z.string().nullable(),
  license: z.string().nullable(),
  archived: z.boolean(),
  fork: z.boolean(),
  topics: z.array(z.string()),
  avatarUrl: z.string().nullable(),
})
export type Facts = z.infer<typeof Facts>

/** What the host itself established about a source. Only `checked` carries figures. */
export const Check = z.discriminatedUnion('state', [
  z.object({ state: z.literal('checked'), at: Time, facts: Facts }),
  z.object({ state: z.literal('seen'), at: Time, how: z.enum(['read', 'listed']) }),
  z.object({ state: z.literal('waiting'), retryAt: Time, problem: Problem }),
  z.object({ state: z.literal('not-found'), at: Time }),
  z.object({ state: z.literal('unchecked') }),
])
export type Check = z.infer<typeof Check>
export type CheckIn<State extends Check['state']> = Extract<Check, { state: State }>

export const Verdict = z.enum(['pending', 'kept', 'excluded'])
export type Verdict = z.infer<typeof Verdict>

/** A source in one topic. */
export const Card = z.object({
  id: Id,
  topicId: Id,
  kind: z.enum(['repository', 'page']),
  url: z.string(),
  title: z.string(),
  note: z.string(),
  snippet: z.string(),
  /** Image addresses, best first. */
  pictures: z.array(z.string()),
  check: Check,
  verdict: Verdict,
  reason: z.string(),
})
export type Card = z.infer<typeof Card>

export const Activity = z.object({
  kind: z.enum(['starting', 'thinking', 'finding', 'searching', 'reading', 'checking']),
  subject: z.string(),
})
export type Activity = z.infer<typeof Activity>

export const Round = z.object({
  id: Id,
  number: z.number(),
  note: z.string(),
  status: z.enum(['running', 'done', 'nothing-new', 'stopped', 'timed-out', 'failed', 'interrupted']),
  activity: Activity.nullable(),
  /** Why it failed; on a round that is done, which search it had to do without. */
  problem: Problem.nullable(),
  added: z.number(),
  startedAt: Time,
  endedAt: Time.nullable(),
})
export type Round = z.infer<typeof Round>

export const Topic = z.object({
  id: Id,
  conversationId: Id,
  /** The `/deck` command that started it, by which its card in the chat finds it. */
  commandId: z.string().nullable(),
  title: z.string(),
  cardCount: z.number(),
  /** The latest round. */
  round: Round.nullable(),
})
export type Topic = z.infer<typeof Topic>

/** A frozen copy of chosen cards. `text` is exactly what the model receives. */
export const Citation = z.object({ id: Id, count: z.number(), text: z.string() })
export type Citation = z.infer<typeof Citation>
