import { atom, computed } from 'nanostores'
import type { VersionSummary } from '../../host/contract/comparison.ts'
import { type Problem, problemOf } from '../../host/contract/problem.ts'
import type { TurnAction, VersionChange, VersionListing } from '../../host/contract/versions.ts'
import { newRequestId } from './api.ts'
import type { App } from './app.ts'
import { trace } from './trace.ts'

/** Where the user was when they asked for another version. It stays in view, and the control keeps the focus. */
export interface Place {
  turn: number
  control?: 'previous' | 'counter' | 'next'
}

export interface TurnFailure {
  turn: number
  problem: Problem
  retry(): void
}

/** A short chat loads while the host unarchives it. DSH opens a longer one faster if its turns come afterwards. */
const MAX_PRELOADED_TURNS = 10

/** One session's place among its conversation's versions, and what the user can do to its turns. */
export class ChatVersions {
  readonly listing = atom<VersionListing | undefined>(undefined)
  readonly failure = atom<TurnFailure | undefined>(undefined)
  /** Whether a turn is running or queued. */
  readonly isAnswering = atom(false)
  readonly isBusy = computed(
    [this.isAnswering, this.listing],
    (isAnswering, listing) => isAnswering || Boolean(listing?.isCompacting),
  )
  /** The turn at which this page is making a version. */
  readonly makingAt = atom<number | undefined>(undefined)
  readonly focusWanted = atom<Place | undefined>(undefined)
  /** Set while this page's own request for another version is under way. */
  place: Place | undefined
  readonly #app: App
  readonly #sessionId: string
  #latestLoad: object | undefined
  #isChanging = false
  #lastDrawnTurn = 0
  #reloadedForTurn = 0
  /** A request that got no answer may have worked. The same action is sent again under the same id. */
  #unanswered: { action: string; requestId: string } | undefined

  constructor(app: App, sessionId: string) {
    this.#app = app
    this.#sessionId = sessionId
  }

  /** Tells the host that this session is on screen. */
  opened(isFollowing: boolean): Promise<void> {
    return this.#load(this.#app.api('version/opened', { sessionId: this.#sessionId, isFollowing }))
  }

  reload(): Promise<void> {
    return this.#load(this.#app.api('version/load', { sessionId: this.#sessionId }))
  }

  accept(listing: VersionListing): void {
    this.#latestLoad = undefined
    this.#reloadedForTurn = 0
    this.listing.set(listing)
  }

  /** Each ended turn reports itself here, so that one which the listing lacks is fetched, once. */
  noteTurn(turn: number): void {
    this.#lastDrawnTurn = Math.max(this.#lastDrawnTurn, turn)
    const listing = this.listing.get()
    if (!listing || this.#latestLoad || turn <= Math.max(listing.lastTurn, this.#reloadedForTurn)) return
    this.#reloadedForTurn = turn
    void this.reload()
  }

  /** A turn's versions. Reading them can show that one is gone, which the counter then has to learn. */
  async summaries(turn: number): Promise<VersionSummary[]> {
    const summaries = await this.#app.api('turn/versions', { sessionId: this.#sessionId, turn })
    if (summaries.length !== this.listing.get()?.forks.find(fork => fork.turn === turn)?.count) void this.reload()
    return summaries
  }

  async flip(targetId: string, place: Place): Promise<void> {
    if (this.#isChanging) return
    const sessionId = this.#sessionId
    const request = (): Promise<VersionChange> => {
      trace('flip', { sessionId, targetId, ...place })
      return this.#app.api('version/flip', { sessionId, targetId })
    }
    const isShort = (this.listing.get()?.lastTurn ?? 0) <= MAX_PRELOADED_TURNS
    const changing = this.#change(place, request)
    const problem = await changing.finally(isShort ? this.#app.chat.preload(targetId) : undefined)
    // A version that is gone simply leaves the flipper.
    if (problem?.code === 'version-gone') await this.reload()
    else if (problem) this.failure.set({ turn: place.turn, problem, retry: () => void this.flip(targetId, place) })
  }

  /** Makes a version. Resolves to the problem, if there was one. */
  make(turn: number, action: TurnAction): Promise<Problem | undefined> {
    const sessionId = this.#sessionId
    const isDeletion = action.kind !== 'regenerate' && action.kind !== 'edit'
    // A new answer is followed at the end of the chat, as after a send.
    return this.#change(isDeletion ? { turn, control: 'counter' } : undefined, async () => {
      const key = JSON.stringify([turn, action])
      if (this.#unanswered?.action !== key) this.#unanswered = { action: key, requestId: newRequestId() }
      const { requestId } = this.#unanswered
      this.makingAt.set(turn)
      trace(action.kind, { sessionId, turn, requestId })
      const change = await this.#app.api('version/make', { sessionId, turn, action, requestId })
      this.#unanswered = undefined
      return change
    })
  }

  /** Like `make`, with a failure shown at the turn. Its retry accepts the loss of images that it warned of. */
  async makeInPlace(turn: number, action: TurnAction): Promise<void> {
    if (this.#isChanging) return
    const problem = await this.make(turn, action)
    if (!problem) return
    const again = problem.code === 'images-unseen' ? { ...action, mayDropImages: true } : action
    this.failure.set({ turn, problem, retry: () => void this.makeInPlace(turn, again) })
  }

  async #change(place: Place | undefined, request: () => Promise<VersionChange>): Promise<Problem | undefined> {
    if (this.#isChanging) return { code: 'chat-busy', detail: '' }
    this.failure.set(undefined)
    this.#isChanging = true
    this.place = place
    try {
      const change = await request()
      trace('shown by the host', { sessionId: change.listing.sessionId })
      this.#app.feed.echo(change)
      await this.#app.chat.whenFollowed()
      return undefined
    } catch (error) {
      trace('refused', problemOf(error))
      return problemOf(error)
    } finally {
      this.place = undefined
      this.#isChanging = false
      this.makingAt.set(undefined)
    }
  }

  async #load(reply: Promise<VersionListing>): Promise<void> {
    this.#latestLoad = reply
    try {
      const listing = await reply
      if (this.#latestLoad !== reply) return
      this.#latestLoad = undefined
      this.listing.set(listing)
      if (this.failure.get()?.turn === Infinity) this.failure.set(undefined)
      trace('listed', listing)
    } catch (error) {
      if (this.#latestLoad === reply) this.#latestLoad = undefined
      const retry = (): void => {
        this.failure.set(undefined)
        void this.opened(false)
      }
      this.failure.set({ turn: Infinity, problem: problemOf(error), retry })
    }
  }

  /** A failure that belongs to no turn is shown at the last one. */
  failureAt(turn: number, failure: TurnFailure | undefined): TurnFailure | undefined {
    return failure && Math.min(failure.turn, this.#lastDrawnTurn) === turn ? failure : undefined
  }
}
