import type { Comparison, VersionSummary } from '../contract/comparison.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput } from '../contract/routes.ts'
import type { TurnDetails, VersionChange, VersionListing } from '../contract/versions.ts'
import type { Deck } from '../deck/deck.ts'
import { readSettings } from '../store/settings.ts'
import { conversationOf, conversationsWaitingToHide, versionByRequest } from '../store/versions.ts'
import { compareTurns } from './comparison.ts'
import { Conversation } from './conversation.ts'
import { importVersions } from './import.ts'
import { makeVersion } from './make.ts'
import { toEditable } from './questions.ts'
import { discardHalfMade } from './recovery.ts'
import { isCompacted } from './seeds.ts'
import type { Chats } from './sessions.ts'
import { summarizeVersions } from './summaries.ts'
import { contentOf } from './turn-content.ts'
import { countLaterTurns, requireTurn, turnsOf } from './turns.ts'

/** What a page can do with versions. Each conversation takes one change at a time. */
export class Versions {
  readonly #deck: Deck
  readonly #chats: Chats
  readonly #queues = new Map<string, Promise<unknown>>()
  readonly #unqueued = new Set<Promise<unknown>>()
  readonly #recovered: Promise<void>

  constructor(deck: Deck, chats: Chats) {
    this.#deck = deck
    this.#chats = chats
    // What cannot be tidied now is tried again at the next start.
    this.#recovered = discardHalfMade(deck, chats).catch(() => {})
  }

  async load(sessionId: string): Promise<VersionListing> {
    await this.#recovered
    return this.#conversationOf(sessionId).listing(sessionId)
  }

  async details({ sessionId, turn: number }: RouteInput<'turn/load'>): Promise<TurnDetails> {
    const { log } = await this.#chats.sessions.read(sessionId)
    const turns = turnsOf(log)
    const turn = requireTurn(turns, number)
    return {
      questions: turn.prompts.map(({ seq, message }) => toEditable(seq, message)),
      laterTurns: countLaterTurns(turns, turn),
      isCompacted: isCompacted(log, turn),
    }
  }

  async summaries({ sessionId, turn }: RouteInput<'turn/versions'>): Promise<VersionSummary[]> {
    await this.#recovered
    return summarizeVersions(this.#chats, this.#conversationOf(sessionId).versions, sessionId, turn)
  }

  async compare({
    sessionId,
    turn,
    comparedIds: [beforeId, afterId],
  }: RouteInput<'turn/compare'>): Promise<Comparison> {
    const conversation = this.#conversationOf(sessionId)
    const [before, after] = await Promise.all([conversation.requireLog(beforeId), conversation.requireLog(afterId)])
    return compareTurns(contentOf(before, turn), contentOf(after, turn))
  }

  /** A page has this session on screen, by whatever way it got there. */
  opened({ sessionId, isFollowing }: RouteInput<'version/opened'>): Promise<VersionListing> {
    return this.#inTurn(sessionId, async conversation => {
      const shownId = await conversation.shownId()
      const isShown = shownId === sessionId
      // Which version an import ranked first is a guess, and no reason to archive it.
      const wasOnScreen = conversation.versions.some(version => version.sessionId === shownId && version.shownAt)
      // A tab that was only following may be a flip behind, and must not pull the others back.
      if (!this.#chats.sidebar.isArchived(sessionId) && (isShown || !isFollowing)) {
        if (!isShown) await conversation.show(sessionId, this.#keepsOneRow && wasOnScreen)
        await conversation.hideRows()
      }
      return conversation.listing(sessionId)
    })
  }

  flip({ sessionId, targetId }: RouteInput<'version/flip'>): Promise<VersionChange> {
    return this.#inTurn(sessionId, async conversation => {
      if (this.#chats.sessions.isBusy(sessionId)) throw new DeckError('chat-busy')
      await conversation.requireLog(targetId)
      return conversation.show(targetId, this.#keepsOneRow)
    })
  }

  /** Makes a version and shows it. The request's id is stored, so that repeating it makes no other, even after a crash. */
  act(request: RouteInput<'version/make'>): Promise<VersionChange> {
    return this.#inTurn(request.sessionId, async conversation => {
      const madeId = versionByRequest(this.#deck.db, request.requestId)?.sessionId
      const isMade = madeId !== undefined && (await this.#chats.sessions.exists(madeId))
      const sessionId = isMade ? madeId : await makeVersion(this.#deck, this.#chats, conversation, request)
      return conversation.show(sessionId, this.#keepsOneRow || request.action.kind !== 'delete-answer')
    })
  }

  import(request: RouteInput<'version/import'>): Promise<number> {
    return this.#track(importVersions(this.#deck, this.#chats, request))
  }

  /** Call before a session's model runs. A reminder or another client can start a version that no page has opened. */
  async alignBeforeStep(sessionId: string): Promise<void> {
    const conversation = this.#conversationOf(sessionId)
    if (conversation.versions.length < 2) return
    // Not in the conversation's queue, where the action that began this step is waiting for it.
    await this.#track(conversation.align(sessionId))
  }

  /** Call when a session's title, plan mode or permissions change, so that its other versions can always learn of it. */
  async noteSettings(sessionId: string): Promise<void> {
    const conversation = this.#conversationOf(sessionId)
    if (conversation.versions.length > 1) await conversation.settings()
  }

  /** Call when a compaction starts or ends. DSH's page does not count `/compact` as running. */
  noteCompaction(sessionId: string): Promise<void> {
    return this.#inTurn(sessionId, async conversation => {
      if (sessionId === (await conversation.shownId())) await conversation.announce(sessionId)
    })
  }

  /** Call when some work has ended, which may have been what kept a row. */
  async retryHiding(): Promise<void> {
    const ids = conversationsWaitingToHide(this.#deck.db)
    await Promise.all(ids.map(id => this.#inTurn(id, conversation => conversation.hideRows())))
  }

  /** Resolves once no change is under way. */
  async settled(): Promise<void> {
    await Promise.allSettled([this.#recovered, ...this.#queues.values(), ...this.#unqueued])
  }

  get #keepsOneRow(): boolean {
    return readSettings(this.#deck.db).oneRowPerConversation
  }

  #conversationOf(sessionId: string): Conversation {
    return new Conversation(this.#deck, this.#chats, conversationOf(this.#deck.db, sessionId))
  }

  #track<Result>(change: Promise<Result>): Promise<Result> {
    this.#unqueued.add(change)
    return change.finally(() => this.#unqueued.delete(change))
  }

  #inTurn<Result>(sessionId: string, change: (conversation: Conversation) => Promise<Result>): Promise<Result> {
    const conversation = this.#conversationOf(sessionId)
    const result = (this.#queues.get(conversation.id) ?? this.#recovered).then(() => change(conversation))
    const queue: Promise<unknown> = Promise.allSettled([result]).then(
      () => this.#queues.get(conversation.id) === queue && this.#queues.delete(conversation.id),
    )
    this.#queues.set(conversation.id, queue)
    return result
  }
}
