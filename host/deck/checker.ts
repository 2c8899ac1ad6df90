import type { Card, Check, CheckIn } from '../contract/model.ts'
import { DeckError } from '../contract/problem.ts'
import type { GitHub } from '../github/github.ts'
import { comparedCards } from '../store/cards.ts'
import {
  type Address,
  earliestRetry,
  repositoriesIn,
  saveRelease,
  type Source,
  sourceById,
  sourceByKey,
  sourceOfCard,
  sourcesDueAt,
} from '../store/sources.ts'
import { repositoryAddress } from './address.ts'
import type { Deck } from './deck.ts'
import { updateSources } from './source-update.ts'

const FRESH_FOR_MS = 60 * 60 * 1000
const AFTER_FAILURE_MS = 60_000
const MAX_REMEMBERED = 1000

const isRecent = (time: number): boolean => Date.now() - time < FRESH_FOR_MS
const isFresh = (check: Check | undefined): check is CheckIn<'checked'> =>
  check?.state === 'checked' && isRecent(check.at)

/** Throws the reason why GitHub left one of these unanswered, if it did. */
export function throwIfWaiting(checks: Check[]): void {
  const waiting = checks.find(check => check.state === 'waiting')
  if (waiting) throw new DeckError(waiting.problem.code, waiting.problem.detail)
}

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
  async find(query: string, signal = this.#closing.signal): Promise<CheckIn<'checked'>[]> {
    const results = await this.#github.search(query, signal)
    for (const check of results) this.#found.set(repositoryAddress(check.facts.fullName).key, check)
    for (const key of [...this.#found.keys()].slice(0, -MAX_REMEMBERED)) this.#found.delete(key)
    return results
  }

  /** A check for each repository, by address key. */
  async check(repositories: Address[], signal = this.#closing.signal): Promise<Map<string, Check>> {
    const checks = new Map<string, Check>()
    const unknown = new Map<string, Address>()
    for (const address of repositories) {
      const known = [this.#found.get(address.key), sourceByKey(this.#deck.db, address.key)?.check].filter(isFresh)
      const [newest] = known.toSorted((a, b) => b.at - a.at)
      if (newest) checks.set(address.key, newest)
      else unknown.set(address.key, address)
    }
    return new Map([...checks, ...(await this.#ask([...unknown.values()], signal))])
  }

  /** Checks a topic's waiting cards now. A rate limit still holds them back. */
  recheck(topicId: string): Promise<void> {
    return this.#retry(repositoriesIn(this.#deck.db, topicId).filter(({ check }) => check.state === 'waiting'))
  }

  /** Checks every waiting card now, as a new token allows. */
  recheckAll(): void {
    this.#retryAt(Date.now(), Infinity)
  }

  /** Asks GitHub again about a topic's repositories. If it stops answering, this rejects, and the rest keep their facts. */
  refresh(topicId: string): Promise<void> {
    return this.#refresh(repositoriesIn(this.#deck.db, topicId))
  }

  /** Fetches what only a comparison shows, unless it is known from the last hour. */
  async fetchForComparison(topicId: string): Promise<void> {
    const { db } = this.#deck
    const sourcesOf = (isWanted: (card: Card) => boolean): Source[] =>
      comparedCards(db, topicId).flatMap(card => (isWanted(card) && sourceOfCard(db, card.id)) || [])
    await this.#refresh(
      sourcesOf(({ check }) => check.state === 'checked' && !(isRecent(check.at) && 'openIssues' in check.facts)),
    )
    for (const { id, name } of sourcesOf(
      ({ check, release }) => check.state === 'checked' && !isRecent(release?.at ?? 0),
    )) {
      const release = await this.#github.latestRelease(name, this.#closing.signal)
      if (!release) continue
      updateSources(this.#deck, update => {
        saveRelease(db, id, release)
        update.touch(id)
      })
    }
  }

  /** Call whenever sources may have started to wait. */
  scheduleRetry(): void {
    const time = earliestRetry(this.#deck.db)
    if (time !== null) this.#retryAt(time)
  }

  close(): void {
    clearTimeout(this.#retryTimer)
    this.#closing.abort(new DeckError('offline'))
  }

  #retryAt(time: number, dueBy?: number): void {
    clearTimeout(this.#retryTimer)
    if (this.#closing.signal.aborted) return
    const retryDue = async (): Promise<void> => {
      try {
        await this.#retry(sourcesDueAt(this.#deck.db, dueBy ?? Date.now()))
      } catch (error) {
        if (!this.#closing.signal.aborted) this.#report(error)
        this.#retryAt(Date.now() + AFTER_FAILURE_MS)
      }
    }
    this.#retryTimer = setTimeout(retryDue, Math.max(0, time - Date.now())).unref()
  }

  async #ask(repositories: Address[], signal: AbortSignal): Promise<Map<string, Check>> {
    const checks = await this.#github.check(
      repositories.map(address => address.name),
      signal,
    )
    return new Map([...checks].map(([name, check]) => [repositoryAddress(name).key, check]))
  }

  async #retry(sources: Source[]): Promise<void> {
    this.#record(sources, await this.check(sources))
  }

  async #refresh(sources: Source[]): Promise<void> {
    const checks = await this.#ask(sources, this.#closing.signal)
    this.#record(sources, checks)
    throwIfWaiting([...checks.values()])
  }

  #record(sources: Source[], checks: Map<string, Check>): void {
    updateSources(this.#deck, update => {
      // A source may have been cleared or merged while GitHub was answering.
      for (const { id, key } of sources) {
        const [source, check] = [sourceById(this.#deck.db, id), checks.get(key)]
        if (source && check) update.record(source, check)
      }
    })
    this.scheduleRetry()
  }
}
