import { DeckError, problemOf } from '../contract/problem.ts'
import type { GitHubStatus } from '../contract/settings.ts'
import type { GitHub } from './github.ts'

/** The GitHub token, where DSH keeps it. */
export interface TokenStore {
  value(): Promise<string | undefined>
  source(): Promise<string | null>
  /** Null removes it. */
  save(token: string | null): Promise<void>
}

export async function statusOf(github: GitHub, store: TokenStore): Promise<GitHubStatus> {
  const source = await store.source()
  try {
    return { source, allowances: await github.allowances(), problem: null }
  } catch (error) {
    return { source, allowances: null, problem: problemOf(error) }
  }
}

/** A token is often pasted with its variable's name, its header's scheme or quotes. */
function readToken(pasted: string): string {
  const [, token] =
    /^(?:(?:export\s+)?\w+\s*=\s*|(?:bearer|token)\s+)?["']?([\w.-]{1,500})["']?$/i.exec(
      pasted.replace(/\p{Cf}/gu, '').trim(),
    ) ?? []
  if (!token) throw new DeckError('token-malformed')
  return token
}

/** A token that GitHub refuses does not replace the one in use. One that cannot be tried now does. */
export async function replaceToken(github: GitHub, store: TokenStore, pasted: string | null): Promise<void> {
  const token = pasted && readToken(pasted)
  if (token) {
    const problem = await github.allowances(async () => token).then(() => undefined, problemOf)
    if (problem?.code === 'github-token') throw new DeckError('token-refused')
  }
  await store.save(token)
}
