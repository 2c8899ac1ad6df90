import type { Check, CheckIn, Release } from '../contract/model.ts'
import type { GitHubStatus } from '../contract/settings.ts'
import { Connection, Declined, type GitHubOptions } from './connection.ts'
import { Unavailable } from './holds.ts'
import { LatestRelease, RateLimit, Repository, SearchResults, toFacts } from './repository.ts'

const RESULTS_PER_QUERY = 10
const NAMES_PER_SEARCH = 20

/** Public repositories and their facts. A private repository is treated as if it did not exist. */
export class GitHub {
  readonly #options: GitHubOptions
  readonly #connection: Connection

  constructor(options: GitHubOptions) {
    this.#options = options
    this.#connection = new Connection(options)
  }

  async search(query: string, signal: AbortSignal, count = RESULTS_PER_QUERY): Promise<CheckIn<'checked'>[]> {
    // As template variables, because Octokit's own `q` turns the "+" of C++ into a space.
    const [route, parameters] = [
      '/search/repositories?q={query}&per_page={count}',
      { query: `${query.toWellFormed()} is:public`, count },
    ]
    const { items } = await this.#connection.get(route, parameters, SearchResults, signal)
    return items.filter(item => !item.private).map(item => this.#checked(item))
  }

  /** A check for each `owner/name`. Once GitHub cannot answer, the names that are left wait. */
  async check(names: string[], signal: AbortSignal): Promise<Map<string, Check>> {
    const checks = new Map<string, Check>()
    let waiting: Check | undefined
    const wait = (error: unknown): void => {
      if (!(error instanceof Unavailable)) throw error
      waiting = { state: 'waiting', retryAt: error.retryAt, problem: error.problem }
    }
    let searched = 0
    try {
      for (; searched < names.length; searched += NAMES_PER_SEARCH) {
        await this.#searchByName(names.slice(searched, searched + NAMES_PER_SEARCH), checks, signal)
      }
    } catch (error) {
      wait(error)
    }
    try {
      // A search silently omits what was renamed, so only a look-up can say "not found". It has an allowance of its own.
      for (const name of names.slice(0, searched))
        if (!checks.has(name)) checks.set(name, await this.#lookUp(name, signal))
    } catch (error) {
      wait(error)
    }
    for (const name of names) if (waiting && !checks.has(name)) checks.set(name, waiting)
    return checks
  }

  /** Undefined if GitHub withholds it. */
  async latestRelease(name: string, signal: AbortSignal): Promise<Release | undefined> {
    const [owner, repo] = name.split('/')
    const latest = await this.#connection
      .get('/repos/{owner}/{repo}/releases/latest', { owner, repo }, LatestRelease, signal)
      .catch((error: unknown) => {
        if (error instanceof Declined) return error.status === 404 ? null : undefined
        throw error
      })
    return latest === undefined ? latest : { at: Date.now(), latest }
  }

  /** Asking costs nothing and works during a rate limit, so it has a connection of its own. */
  async allowances(token = this.#options.token): Promise<GitHubStatus['allowances']> {
    const connection = new Connection({ ...this.#options, token })
    return (await connection.get('/rate_limit', {}, RateLimit, new AbortController().signal)).resources
  }

  /** One search spares many look-ups, of which GitHub allows 60 an hour without a token. */
  async #searchByName(names: string[], checks: Map<string, Check>, signal: AbortSignal): Promise<void> {
    if (names.length === 1) return
    try {
      const results = await this.search(
        `${names.map(name => `repo:${name}`).join(' ')} fork:true`,
        signal,
        names.length,
      )
      for (const name of names) {
        const check = results.find(({ facts }) => facts.fullName.toLowerCase() === name.toLowerCase())
        if (check) checks.set(name, check)
      }
    } catch (error) {
      if (!(error instanceof Declined)) throw error
    }
  }

  async #lookUp(name: string, signal: AbortSignal): Promise<Check> {
    const [owner, repo] = name.split('/')
    try {
      const repository = await this.#connection.get('/repos/{owner}/{repo}', { owner, repo }, Repository, signal)
      if (!repository.private) return this.#checked(repository)
    } catch (error) {
      if (!(error instanceof Declined)) throw error
      if (error.status !== 404) return { state: 'unchecked' }
    }
    return { state: 'not-found', at: Date.now() }
  }

  #checked(repository: Repository): CheckIn<'checked'> {
    return { state: 'checked', at: Date.now(), facts: toFacts(repository, this.#options.apiUrl) }
  }
}
