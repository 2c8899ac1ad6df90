import { LIMITS } from '../contract/limits.ts'
import type { Topic } from '../contract/model.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput } from '../contract/routes.ts'
import { citationsToAddresses } from '../deck/citations.ts'
import { shorten } from '../deck/text.ts'
import { announceShown, announceTopic, requireOwnTopic, requireTopic } from '../deck/topics.ts'
import { countRunningRounds, insertRound, type RoundOwnership } from '../store/rounds.ts'
import { insertTopic, setShownTopic } from '../store/topics.ts'
import { conversationOf } from '../store/versions.ts'
import { type RoundServices, RunningRound } from './round.ts'

const TITLE_CHARS = 80

/** Starts and stops rounds. Starting returns at once; the worker runs in the background. */
export class Research {
  readonly #services: RoundServices
  readonly #runningByTopic = new Map<string, RunningRound>()

  constructor(services: RoundServices) {
    this.#services = services
  }

  /** Throws the reason why this chat cannot start a round with this text now. */
  assertCanStart(sessionId: string, text: string): void {
    const { deck } = this.#services
    if (text.length > LIMITS.needChars) throw new DeckError('need-too-long')
    if (countRunningRounds(deck.db, conversationOf(deck.db, sessionId)) >= LIMITS.roundsPerConversation) {
      throw new DeckError('too-many-rounds')
    }
  }

  start(sessionId: string, typedNeed: string, commandId: string): Topic {
    const { deck } = this.#services
    const { db } = deck
    const conversationId = conversationOf(deck.db, sessionId)
    const round = db.transaction(() => {
      const need = citationsToAddresses(typedNeed)
      this.assertCanStart(sessionId, need)
      const topicId = insertTopic(db, { conversationId, commandId, need, title: shorten(need, TITLE_CHARS) })
      setShownTopic(db, conversationId, topicId)
      return insertRound(db, topicId, sessionId, '')
    })
    announceShown(deck, conversationId, round.topicId)
    this.#launch(round)
    return requireTopic(deck, round.topicId)
  }

  continue({ sessionId, topicId, note }: RouteInput<'research/continue'>): void {
    const { deck } = this.#services
    const round = deck.db.transaction(() => {
      if (requireOwnTopic(deck, sessionId, topicId).round?.status === 'running') throw new DeckError('round-running')
      this.assertCanStart(sessionId, note)
      return insertRound(deck.db, topicId, sessionId, note)
    })
    announceTopic(deck, topicId)
    this.#launch(round)
  }

  /** Resolves once the worker can start no further request. */
  async stop({ sessionId, topicId }: RouteInput<'research/stop'>): Promise<void> {
    requireOwnTopic(this.#services.deck, sessionId, topicId)
    const running = this.#runningByTopic.get(topicId)
    running?.end({ status: 'stopped' })
    await running?.settled
  }

  /** DSH does not stop a plugin's subagents when it unloads the plugin. */
  async close(): Promise<void> {
    const rounds = [...this.#runningByTopic.values()]
    for (const round of rounds) round.end({ status: 'interrupted' })
    await Promise.all(rounds.map(round => round.settled))
  }

  #launch(round: RoundOwnership): void {
    const running = new RunningRound(this.#services, round)
    this.#runningByTopic.set(round.topicId, running)
    void running.settled.then(() => {
      if (this.#runningByTopic.get(round.topicId) === running) this.#runningByTopic.delete(round.topicId)
    })
  }
}
