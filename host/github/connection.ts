import { addAbortListener } from 'node:events'
import { request } from '@octokit/request'
import { RequestError } from '@octokit/request-error'
import type * as z from 'zod'
import { DeckError, messageOf, type ProblemCode } from '../contract/problem.ts'

const DECLINING_STATUSES = [403, 404, 422, 451]
const TIMEOUT_MS = 10_000
const FIRST_BACKOFF_MS = 60_000
const LONGEST_WAIT_MS = 60 * 60 * 1000
/** A clock that runs ahead of GitHub's would otherwise make every retry due at once. */
const SHORTEST_WAIT_MS = 1000

export interface GitHubOptions {
  apiUrl: string
  /** Asked before each request, so that the token is never kept. */
  token(): Promise<string | undefined>
}

/** GitHub could not answer now, and may at `retryAt`. */
export class Unavailable extends DeckError {
  readonly retryAt: number

  constructor(code: ProblemCode, detail: string, retryAt: number) {
    super(code, detail)
    this.retryAt = retryAt
  }
}

/** GitHub's lasting "no" to this one request: not found, withheld or not a valid query. */
export class Declined extends DeckError {
  readonly status: number

  constructor(status: number, message: string) {
    super('query-rejected', message)
    this.status = status
  }
}

type Allowance = 'core' | 'search'
type ResponseHeaders = Record<string, string | number | undefined>

const waitUntil = (time: number): number =>
  Math.min(Math.max(time, Date.now() + SHORTEST_WAIT_MS), Date.now() + LONGEST_WAIT_MS)

/** Sends requests one at a time, as GitHub asks, and none while a rate limit lasts. */
export class Connection {
  readonly #options: GitHubOptions
  readonly #blockedUntil: Record<Allowance, number> = { core: 0, search: 0 }
  #failuresInARow = 0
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
    const blockedUntil = this.#blockedUntil[allowance]
    if (Date.now() < blockedUntil) throw new Unavailable('github-limited', '', blockedUntil)

    const token = (await this.#options.token())?.trim()
    // Checked here because fetch would quote a malformed header, token included, in its error.
    if (token && /[^\x21-\x7e]/.test(token)) throw new Unavailable('github-token', '', this.#backOff())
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
      this.#failuresInARow = 0
      return body.data
    } catch (error) {
      signal.throwIfAborted()
      throw this.#explain(error, allowance)
    }
  }

  #explain(error: unknown, allowance: Allowance): Unavailable | Declined {
    if (!(error instanceof RequestError) || !error.response) {
      return new Unavailable('github-down', messageOf(error), this.#backOff())
    }
    const { status, headers, data } = error.response
    const isUsedUp = this.#noteAllowance(allowance, headers)
    // GitHub's own errors are JSON. A 404 page from a proxy in between proves nothing about a repository.
    const isFromGitHub = Object.hasOwn(Object(data), 'message')
    const retryAfterSeconds = Number(headers['retry-after'])
    const saysLimit = isUsedUp || retryAfterSeconds > 0 || /rate limit|abuse/i.test(error.message)
    if (status !== 429 && !(status === 403 && saysLimit)) {
      if (isFromGitHub && DECLINING_STATUSES.includes(status)) return new Declined(status, error.message)
      if (isFromGitHub && status === 401) return new Unavailable('github-token', '', this.#backOff())
      return new Unavailable('github-down', `HTTP ${status}`, this.#backOff())
    }
    if (retryAfterSeconds > 0) this.#blockAll(waitUntil(Date.now() + retryAfterSeconds * 1000))
    else if (!isUsedUp) this.#blockAll(this.#backOff())
    return new Unavailable('github-limited', '', this.#blockedUntil[allowance])
  }

  /** Returns whether the allowance is used up. */
  #noteAllowance(allowance: Allowance, headers: ResponseHeaders): boolean {
    if (headers['x-ratelimit-remaining'] !== '0') return false
    this.#blockedUntil[allowance] = waitUntil(Number(headers['x-ratelimit-reset']) * 1000 || this.#backOff())
    return true
  }

  /** GitHub's secondary limits hold for every endpoint. */
  #blockAll(until: number): void {
    this.#blockedUntil.core = Math.max(this.#blockedUntil.core, until)
    this.#blockedUntil.search = Math.max(this.#blockedUntil.search, until)
  }

  #backOff(): number {
    return Date.now() + FIRST_BACKOFF_MS * 2 ** Math.min(this.#failuresInARow++, 4)
  }
}
