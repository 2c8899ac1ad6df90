import * as z from 'zod'

const LONGEST_TIMER_MS = 2 ** 31 - 1

export const Config = z
  .object({
    githubApiUrl: z.url({ protocol: /^https?$/ }).default('https://api.github.com'),
    researchTimeoutMs: z.int().positive().max(LONGEST_TIMER_MS).default(300_000),
  })
  // DSH passes `undefined` for a row without `config`.
  .prefault({})

export type Config = z.infer<typeof Config>
