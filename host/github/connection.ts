import { hash } from 'node:crypto'
import { addAbortListener } from 'node:events'
import { request } from '@octokit/request'
import { RequestError } from '@octokit/request-error'
import type * as z from 'zod'
import { DeckError, messageOf } from '../contract/problem.ts'
import { type Allowance, Holds, Unavailable } from './holds.ts'

const DECLINING_STATUSES = [403, 404, 422, 451]
const TIMEOUT_MS = 10_000
const SAYS_LIMIT = /rate limit|abuse|login attempts/i

export interface GitHubOptions {
  apiUrl: string
  /** Asked before each request, so that the token is never kept. */
  token(): Promise<string | undefined>
}

/** GitHub's lasting "no" to this one request: not found, withheld or not a valid query. */
export class Declined extends DeckError {
  readonly status: number

  constructor(status: number, message: string) {
    super('query-rejected', message)
    this.status = status
  }
}

type ResponseHeaders = Record<string, string | number | undefined>

/** Sends requests one at a time, as GitHub asks, and none while they are held back. */
export class Connection {
  readonly #options: GitHubOptions
  #holds = new Holds()
  #tokenHash = ''
  #queue: Promise<unknown> = Promise.resolve()

  constructor(options: GitHubOptions) {
    this.#options = options
  }

  /** Rejects with `Unavailable`, `Declined` or the signal's reason. */
  async get<Body>(route: string, parameters: object, schema: z.ZodType<Body>, signal: AbortSignal): Promise<Body> {
    const reply = this.#queue.then(() => this.#send(route, parameters, schema, signal))
    this.#queue = reply.catch(() => {})
    // A caller that gives up does not wait for the requests ahead of its own.
    const givenUp = Promise.withResolvers<never>()
    using _listening = addAbortListener(signal, () => givenUp.reject(signal.reason))
    return await Promise.race([reply, givenUp.promise])
  }

  async #send<Body>(route: string, parameters: object, schema: z.ZodType<Body>, signal: AbortSignal): Promise<Body> {
    signal.throwIfAborted()
    const allowance = route.startsWith('/search/') ? 'search' : 'core'
    const token = await this.#token()
    const hold = this.#holds.on(allowance)
    if (hold) throw hold
    // Checked here because fetch would quote a malformed header, token included, in its error.
    if (/[^\x21-\x7e]/.test(token)) throw new Unavailable('github-token', '', this.#holds.backOff())
    try {
      const { data, headers } = await request(`GET ${route}`, {
        ...parameters,
        baseUrl: this.#options.apiUrl.replace(/\/+$/, ''),
        headers: {
          'user-agent': 'dsh-deck',
          'x-github-api-version': '2022-11-28',
          ...(token && { authorization: `Bearer ${token}` }),
        },
        request: { signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]) },
      })
      this.#noteAllowance(allowance, headers)
      const body = schema.safeParse(data)
      if (!body.success) throw new Error('unreadable reply')
      this.#holds.noteAnswer()
      return body.data
    } catch (error) {
      signal.throwIfAborted()
      throw this.#explain(error, allowance)
    }
  }

  /** Another token starts with no holds, wherever it was changed. */
  async #token(): Promise<string> {
    const token = (await this.#options.token())?.trim() ?? ''
    const tokenHash = hash('sha256', token)
    if (tokenHash !== this.#tokenHash) [this.#tokenHash, this.#holds] = [tokenHash, new Holds()]
    return token
  }

  #explain(error: unknown, allowance: Allowance): Unavailable | Declined {
    const holds = this.#holds
    if (!(error instanceof RequestError) || !error.response) {
      return new Unavailable('github-down', messageOf(error), holds.backOff())
    }
    const { status, headers, data } = error.response
    const isUsedUp = this.#noteAllowance(allowance, headers)
    // GitHub's own errors are JSON. A 404 page from a proxy in between proves nothing about a repository.
    const isFromGitHub = Object.hasOwn(Object(data), 'message')
    const retryAfterMs = Number(headers['retry-after']) * 1000
    if (status === 429 || (status === 403 && (isUsedUp || retryAfterMs > 0 || SAYS_LIMIT.test(error.message)))) {
      // GitHub's secondary limits hold for every endpoint.
      if (retryAfterMs > 0) holds.add('github-limited', Date.now() + retryAfterMs)
      else if (!isUsedUp) holds.add('github-limited', holds.backOff())
    } else if (isFromGitHub && status === 401) {
      holds.add('github-token', holds.backOff())
    } else if (isFromGitHub && DECLINING_STATUSES.includes(status)) {
      holds.noteAnswer()
      return new Declined(status, error.message)
    }
    return holds.on(allowance) ?? new Unavailable('github-down', `HTTP ${status}`, holds.backOff())
  }

  /** Returns whether the allowance is used up. */
  #noteAllowance(allowance: Allowance, headers: ResponseHeaders): boolean {
    if (headers['x-ratelimit-remaining'] !== '0') return false
    this.#holds.add('github-limited', Number(headers['x-ratelimit-reset']) * 1000 || this.#holds.backOff(), [allowance])
    return true
  }
}
