import * as z from 'zod'
import { PROBLEM_CODES } from './problem.ts'

export const Id = z.string().min(1).max(200)
export const InChat = z.object({ sessionId: Id })

/** Counts the changes of one run of the sidecar, so that a page can tell which ones a snapshot already holds. */
export const Revision = z.number()

/** Milliseconds since the epoch. */
export const Time = z.number()

export const Problem = z.object({ code: z.enum(PROBLEM_CODES), detail: z.string() })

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
  /** Pull requests included. Facts stored in format 1 lack it. */
  openIssues: z.number().optional(),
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

/** Figures that a model wrote into SourceDeck, which nothing verified. */
export const Claims = z
  .object({
    stars: z.number(),
    forks: z.number(),
    pushedAt: Time,
    language: z.string(),
    license: z.string(),
    description: z.string(),
    archived: z.boolean(),
    fork: z.boolean(),
    topics: z.array(z.string()),
  })
  .partial()
export type Claims = z.infer<typeof Claims>

/** `latest` is null for a repository that has no release. */
export const Release = z.object({
  at: Time,
  latest: z.object({ tag: z.string(), publishedAt: Time.nullable() }).nullable(),
})
export type Release = z.infer<typeof Release>

export const PolicyRule = z.enum(['stars', 'recency', 'language', 'license', 'topic', 'fork', 'archived', 'site'])
export type PolicyRule = z.infer<typeof PolicyRule>

export const Answer = z.enum(['yes', 'partly', 'no', 'unknown'])
export type Answer = z.infer<typeof Answer>

/** What research says of one card and one criterion. Without `evidence` it is only the model's opinion. */
export const Finding = z.object({
  answer: Answer,
  sentence: z.string(),
  /** The page's own words around what the worker quoted. The worker had fetched the page. */
  evidence: z.object({ quotation: z.string(), url: z.string() }).nullable(),
})
export type Finding = z.infer<typeof Finding>

/** The user's answer counts, and the finding stays behind it. */
export const Cell = z.object({ finding: Finding.nullable(), userAnswer: Answer.nullable() })
export type Cell = z.infer<typeof Cell>

export const Criterion = z.object({ id: Id, name: z.string() })
export type Criterion = z.infer<typeof Criterion>

/** A source in one topic, or among the favourites. */
export const Card = z.object({
  id: Id,
  topicId: Id,
  /** A `text` has no address, and its `url` is empty. Only SourceDeck made those. */
  kind: z.enum(['repository', 'page', 'text']),
  origin: z.enum(['model', 'search', 'user']),
  url: z.string(),
  title: z.string(),
  note: z.string(),
  snippet: z.string(),
  /** Image addresses, best first. */
  pictures: z.array(z.string()),
  check: Check,
  verdict: Verdict,
  reason: z.string(),
  /** Null once GitHub has answered. */
  claims: Claims.nullable(),
  /** Null until a comparison has asked for it. */
  release: Release.nullable(),
  brokenRules: z.array(PolicyRule),
  isFavorite: z.boolean(),
  isCompared: z.boolean(),
  /** By criterion id. An empty cell is absent. */
  cells: z.record(z.string(), Cell),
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
  /** What it looks for, and so what `added` counts. */
  kind: z.enum(['cards', 'cells']),
  note: z.string(),
  status: z.enum(['running', 'done', 'nothing-new', 'stopped', 'timed-out', 'failed', 'interrupted']),
  activity: Activity.nullable(),
  /** Why it failed; on a round that is done, which search it had to do without. */
  problem: Problem.nullable(),
  added: z.number(),
  /** Sources that the site rules kept out. */
  dropped: z.number(),
  tokens: z.number().nullable(),
  /** Null until its worker has started. */
  transcript: z.object({ parentId: Id, workerId: Id }).nullable(),
  startedAt: Time,
  endedAt: Time.nullable(),
})
export type Round = z.infer<typeof Round>

export const Topic = z.object({
  id: Id,
  conversationId: Id,
  /** The `/deck` command or the tool call that started it, by which its card in the chat finds it. */
  commandId: z.string().nullable(),
  title: z.string(),
  cardCount: z.number(),
  createdAt: Time,
  /** It was sent off in SourceDeck, and is read-only. */
  isSubmitted: z.boolean(),
  isDeleted: z.boolean(),
  criteria: z.array(Criterion),
  /** The latest round. */
  round: Round.nullable(),
})
export type Topic = z.infer<typeof Topic>

/** A frozen copy of chosen cards. `text` is exactly what the model receives. */
export const Citation = z.object({ id: Id, count: z.number(), text: z.string() })
export type Citation = z.infer<typeof Citation>

/** An entry of the `@deck` menu. */
export const Offer = Citation.extend({
  title: z.string(),
  /** What to make it from, under this id, once it is picked. An earlier citation exists already. */
  cards: z.object({ topicId: Id, topicTitle: z.string(), cardIds: z.array(Id) }).nullable(),
})
export type Offer = z.infer<typeof Offer>

/** What became of a paste, a quick search or favourites that were added to a topic. */
export const Collected = z.object({ added: z.number(), known: z.number(), unread: z.array(z.string()) })
export type Collected = z.infer<typeof Collected>
