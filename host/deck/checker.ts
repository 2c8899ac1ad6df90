import type { Check, CheckIn } from '../contract/model.ts'
import type { GitHub } from '../github/github.ts'
import {
  type Address,
  earliestRetry,
  type Source,
  sourceByKey,
  sourcesDueAt,
  sourcesWaitingIn,
} from '../store/sources.ts'
import { repositoryAddress } from './address.ts'
import type { Deck } from './deck.ts'
import { SourceUpdate } from './source-update.ts'

const FRESH_FOR_MS = 60 * 60 * 1000
const MAX_REMEMBERED = 1000

const isFresh = (check: Check | undefined): check is CheckIn<'checked'> =>
  check?.state === 'checked' && Date.now() - check.at < FRESH_FOR_MS

/** Gets repositories' facts with as few GitHub requests as it can, and retries the cards that had to wait. */
export class Checker {
  readonly #deck: Deck
  readonly #github: GitHub
  readonly #report: (error: unknown) => void
  /** Search results by address key. Most never become cards, so they are not stored. */
  readonly #found = new Map<string, CheckIn<'checked'>>()
  readonly #closing = new AbortController()
  #retryTimer: NodeJS.Timeout | undefined

  constructor(deck: Deck, github: GitHub, report: (error: unknown) => void) {
    this.#deck = deck
    this.#github = github
    this.#report = report
  }

  /** Searches GitHub. Checking any of the results afterwards costs no request. */
  async find(query: string, signal: AbortSignal): Promise<CheckIn<'checked'>[]> {
    const results = await this.#github.search(query, signal)
    for (const check of results) this.#found.set(repositoryAddress(check.facts.fullName).key, check)
    for (const key of [...this.#found.keys()].slice(0, -MAX_REMEMBERED)) this.#found.delete(key)
    return results
  }

  /** A check for each repository, by address key. */
  async check(repositories: Address[], signal: AbortSignal): Promise<Map<string, Check>> {
    const checks = new Map<string, Check>()
    const unknown = new Map<string, Address>()
    for (const address of repositories) {
      const known = [this.#found.get(address.key), sourceByKey(this.#deck.db, address.key)?.check].filter(isFresh)
      const [newest] = known.toSorted((a, b) => b.at - a.at)
      if (newest) checks.set(address.key, newest)
      else unknown.set(address.key, address)
    }
    const names = [...unknown.values()].map(address => address.name)
    for (const [name, check] of await this.#github.check(names, signal)) checks.set(repositoryAddress(name).key, check)
    return checks
  }

  /** Checks a topic's waiting cards now. A rate limit still holds them back. */
  recheck(topicId: string): Promise<void> {
    return this.#retry(sourcesWaitingIn(this.#deck.db, topicId))
  }

  /** Call whenever sources may have started to wait. */
  scheduleRetry(): void {
    clearTimeout(this.#retryTimer)
    const time = earliestRetry(this.#deck.db)
    if (time === null) return
    const retryDue = async (): Promise<void> => this.#retry(sourcesDueAt(this.#deck.db, Date.now()))
    this.#retryTimer = setTimeout(() => retryDue().catch(this.#report), Math.max(0, time - Date.now())).unref()
  }

  close(): void {
    clearTimeout(this.#retryTimer)
    this.#closing.abort()
  }

  async #retry(sources: Source[]): Promise<void> {
    const checks = await this.check(sources, this.#closing.signal)
    const update = new SourceUpdate(this.#deck)
    this.#deck.db.transaction(() => {
      for (const source of sources) update.record(source, checks.get(source.key) ?? source.check)
    })
    update.announce()
    this.scheduleRetry()
  }
}
