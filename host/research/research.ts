import { emptyCells } from '../contract/card-rules.ts'
import { LIMITS } from '../contract/limits.ts'
import type { Round, Topic } from '../contract/model.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput } from '../contract/routes.ts'
import { citationsToAddresses } from '../deck/citations.ts'
import { announceShown, announceTopic, createTopic, requireOwnTopic } from '../deck/topics.ts'
import { isOtherLiveHost } from '../other-hosts.ts'
import { comparedCards } from '../store/cards.ts'
import { countRunningRounds, endRound, insertRound, type RoundOwnership, runningRounds } from '../store/rounds.ts'
import { conversationOf } from '../store/versions.ts'
import { type RoundServices, RunningRound } from './round.ts'

/** Starts and stops rounds. Starting returns at once; the worker runs in the background. */
export class Research {
  readonly #services: RoundServices
  readonly #runningByTopic = new Map<string, RunningRound>()

  constructor(services: RoundServices) {
    this.#services = services
  }

  /** Marks as interrupted what is stored as running, but that no host runs. Another host on this home may run some. */
  sweep(): void {
    const { deck, report } = this.#services
    try {
      for (const { roundId, topicId, hostPid, expiresAt } of runningRounds(deck.db)) {
        // The time limit settles it where a dead host's process id has been given to another program.
        const isElsewhere = isOtherLiveHost(hostPid) && Date.now() < (expiresAt ?? 0)
        if (isElsewhere || this.#runningByTopic.has(topicId)) continue
        endRound(deck.db, roundId, { status: 'interrupted' }, null)
        announceTopic(deck, topicId)
      }
    } catch (error) {
      // A database that cannot be written can still be read.
      report(error)
    }
  }

  /** Throws the reason why this chat cannot start a round with this need now. */
  assertCanStart(sessionId: string, need: string): void {
    this.sweep()
    this.#assertWithinLimits(sessionId, need)
  }

  start(sessionId: string, typedNeed: string, commandId: string, { note = '', opensPanel = false } = {}): Topic {
    const { deck } = this.#services
    const round = this.#storeRound(sessionId, 'cards', note, () => {
      const need = citationsToAddresses(typedNeed)
      this.#assertWithinLimits(sessionId, need)
      return createTopic(deck, sessionId, { commandId, need })
    })
    const topic = announceShown(deck, sessionId, round.topicId, { opensPanel })
    this.#launch(round)
    return topic
  }

  continue({ sessionId, topicId, note }: RouteInput<'research/continue'>): void {
    this.#startNext(sessionId, topicId, 'cards', note)
  }

  fill({ sessionId, topicId }: RouteInput<'research/fill'>): void {
    const { deck } = this.#services
    const { criteria } = requireOwnTopic(deck, sessionId, topicId)
    if (emptyCells(comparedCards(deck.db, topicId), criteria).length === 0) throw new DeckError('nothing-to-fill')
    this.#startNext(sessionId, topicId, 'cells', '')
  }

  /** Resolves once the worker can start no further request. */
  async stop({ sessionId, topicId }: RouteInput<'research/stop'>): Promise<void> {
    requireOwnTopic(this.#services.deck, sessionId, topicId)
    await this.stopIn(topicId)
  }

  /** A round of another host is stopped in the store, where that host sees it at its next step. */
  async stopIn(topicId: string): Promise<void> {
    const { deck } = this.#services
    const stopping = this.end('stopped', [topicId])
    const left = runningRounds(deck.db).find(round => round.topicId === topicId)
    if (left) {
      endRound(deck.db, left.roundId, { status: 'stopped' })
      announceTopic(deck, topicId)
    }
    await stopping
  }

  /** Ends the rounds at once, and resolves when their workers are gone. DSH leaves them running when it unloads a plugin. */
  async end(status: 'stopped' | 'interrupted', topicIds = [...this.#runningByTopic.keys()]): Promise<void> {
    const rounds = topicIds.flatMap(topicId => this.#runningByTopic.get(topicId) ?? [])
    for (const round of rounds) round.end({ status })
    await Promise.all(rounds.map(round => round.settled))
  }

  #startNext(sessionId: string, topicId: string, kind: Round['kind'], note: string): void {
    const { deck } = this.#services
    const round = this.#storeRound(sessionId, kind, note, () => {
      if (requireOwnTopic(deck, sessionId, topicId).round?.status === 'running') throw new DeckError('round-running')
      return topicId
    })
    announceTopic(deck, topicId)
    this.#launch(round)
  }

  /** `topicIdOf` begins the transaction: it may make the topic, or refuse. */
  #storeRound(sessionId: string, kind: Round['kind'], note: string, topicIdOf: () => string): RoundOwnership {
    const { deck, timeoutMs } = this.#services
    this.sweep()
    return deck.db.transaction(() => {
      const topicId = topicIdOf()
      this.#assertWithinLimits(sessionId, note)
      return insertRound(deck.db, { topicId, sessionId, kind }, note, timeoutMs)
    })
  }

  #assertWithinLimits(sessionId: string, text: string): void {
    const { db } = this.#services.deck
    if (text.length > LIMITS.needChars) throw new DeckError('need-too-long')
    if (countRunningRounds(db, conversationOf(db, sessionId)) >= LIMITS.roundsPerConversation) {
      throw new DeckError('too-many-rounds')
    }
  }

  #launch(round: RoundOwnership): void {
    const running = new RunningRound(this.#services, round)
    this.#runningByTopic.set(round.topicId, running)
    void running.settled.then(() => {
      if (this.#runningByTopic.get(round.topicId) === running) this.#runningByTopic.delete(round.topicId)
    })
  }
}
