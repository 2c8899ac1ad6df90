import * as z from 'zod'
import type { Facts } from '../contract/model.ts'

const AVATAR_ORIGIN = 'https://avatars.githubusercontent.com'

/** The part of GitHub's repository object that a card shows. Search results have the same shape. */
export const Repository = z.object({
  id: z.number(),
  full_name: z.string().regex(/^[\w.-]+\/[\w.-]+$/),
  private: z.boolean(),
  description: z.string().nullish(),
  stargazers_count: z.number(),
  open_issues_count: z.number().optional(),
  pushed_at: z.iso.datetime({ offset: true }).nullish(),
  language: z.string().nullish(),
  license: z.object({ spdx_id: z.string().nullish(), name: z.string().nullish() }).nullish(),
  archived: z.boolean(),
  fork: z.boolean(),
  topics: z.array(z.string()).default([]),
  owner: z.object({ avatar_url: z.string() }).nullish(),
})
export type Repository = z.infer<typeof Repository>

/** A search that GitHub cut short before its first match proves nothing, so it counts as no answer. */
export const SearchResults = z
  .object({ items: z.array(Repository), incomplete_results: z.boolean().optional() })
  .refine(({ items, incomplete_results }) => items.length > 0 || !incomplete_results)

/** `created_at` is the date of the release's commit, so it is not read. */
export const LatestRelease = z
  .object({ tag_name: z.string(), published_at: z.iso.datetime({ offset: true }).nullish() })
  .transform(({ tag_name, published_at }) => ({
    tag: tag_name.slice(0, 100).toWellFormed(),
    publishedAt: published_at ? Date.parse(published_at) : null,
  }))

const Allowance = z
  .object({ limit: z.number(), remaining: z.number(), reset: z.number() })
  .transform(({ reset, ...counts }) => ({ ...counts, resetAt: reset * 1000 }))

export const RateLimit = z.object({ resources: z.object({ core: Allowance, search: Allowance }) })

export function toFacts(repository: Repository, apiUrl: string): Facts {
  const { license } = repository
  const avatar = URL.parse(repository.owner?.avatar_url ?? '')
  // A self-hosted GitHub serves avatars itself. No other site may learn what the user looks at.
  const isOwnImage = avatar && [AVATAR_ORIGIN, new URL(apiUrl).origin].includes(avatar.origin)
  return {
    githubId: repository.id,
    fullName: repository.full_name,
    description: repository.description?.slice(0, 350).toWellFormed() || null,
    stars: repository.stargazers_count,
    pushedAt: repository.pushed_at ? Date.parse(repository.pushed_at) : null,
    language: repository.language ?? null,
    // NOASSERTION stands for a licence that GitHub could not identify; its name is "Other".
    license: (license?.spdx_id === 'NOASSERTION' ? license.name : license?.spdx_id) ?? null,
    archived: repository.archived,
    fork: repository.fork,
    topics: repository.topics,
    avatarUrl: isOwnImage ? avatar.href : null,
    ...(repository.open_issues_count !== undefined && { openIssues: repository.open_issues_count }),
  }
}
