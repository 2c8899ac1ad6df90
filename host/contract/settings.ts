import * as z from 'zod'
import { Problem, Time } from './model.ts'

export const Settings = z.object({ oneRowPerConversation: z.boolean() })
export type Settings = z.infer<typeof Settings>

const Names = z.array(z.string())

/** Zero, false and an empty list each mean "any". */
export const Policy = z.object({
  minStars: z.number().min(0),
  pushedWithinMonths: z.number().min(0),
  languages: Names,
  licenses: Names,
  topics: Names,
  excludeForks: z.boolean(),
  excludeArchived: z.boolean(),
  /** A site is a host with its subdomains, and optionally the start of a path. */
  allowedSites: Names,
  blockedSites: Names,
  preferOfficialDocs: z.boolean(),
  guidance: z.string(),
})
export type Policy = z.infer<typeof Policy>

export const Allowance = z.object({ remaining: z.number(), limit: z.number(), resetAt: Time })
export type Allowance = z.infer<typeof Allowance>

/** All that a page learns of the token. `source` is DSH's name for where it is kept, or null if there is none. */
export const GitHubStatus = z.object({
  source: z.string().nullable(),
  allowances: z.object({ core: Allowance, search: Allowance }).nullable(),
  problem: Problem.nullable(),
})
export type GitHubStatus = z.infer<typeof GitHubStatus>

export const DataCounts = z.object({
  topics: z.number(),
  cards: z.number(),
  favorites: z.number(),
  citations: z.number(),
})
export type DataCounts = z.infer<typeof DataCounts>

/** The last import from SourceDeck. `unreadable` holds paths under its folder. */
export const ImportReport = z.object({ at: Time, added: DataCounts, unreadable: z.array(z.string()) })
export type ImportReport = z.infer<typeof ImportReport>
