import type { Activity, Round } from '../contract/model.ts'
import { problemOf } from '../contract/problem.ts'
import type { Checker } from '../deck/checker.ts'
import type { Deck } from '../deck/deck.ts'
import { shorten } from '../deck/text.ts'
import { announceTopic, requireTopic } from '../deck/topics.ts'
import { addTokens, endRound, type RoundEnd, type RoundOwnership, runningRounds, setActivity } from '../store/rounds.ts'
import { topicById } from '../store/topics.ts'
import { MAX_STEPS } from './brief.ts'
import { cardJob } from './card-job.ts'
import { cellJob } from './cell-job.ts'
import { Findings } from './findings.ts'
import type { Job } from './job.ts'
import type { RunWorker, WorkerSpec, WorkerTool } from './worker.ts'

const JOBS: Record<Round['kind'], Job> = { cards: cardJob, cells: cellJob }

export interface RoundServices {
  deck: Deck
  checker: Checker
  runWorker: RunWorker
  timeoutMs: number
  report(error: unknown): void
}

/** One round while it runs. The first end wins, and whatever the worker does afterwards is ignored. */
export class RunningRound {
  /** Resolves once the worker is gone. It never rejects. */
  readonly settled: Promise<void>
  readonly #services: RoundServices
  readonly #round: RoundOwnership
  readonly #findings = new Findings()
  readonly #ended = new AbortController()

  constructor(services: RoundServices, round: RoundOwnership) {
    this.#services = services
    this.#round = round
    this.settled = this.#run()
  }

  end(end: RoundEnd): void {
    this.#write(
      () => endRound(this.#services.deck.db, this.#round.roundId, end),
      error => this.#announceFailure(error),
    )
    this.#ended.abort()
  }

  async #run(): Promise<void> {
    const { deck, runWorker, timeoutMs } = this.#services
    const timer = setTimeout(() => this.end({ status: 'timed-out' }), timeoutMs)
    try {
      const end = await runWorker(this.#workerSpec())
      if (end.status !== 'completed') this.end({ ...end, status: end.status })
      else this.end(this.#findings.outcome(requireTopic(deck, this.#round.topicId).round?.added ?? 0))
    } catch (error) {
      this.end({ status: 'failed', problem: problemOf(error, 'worker-not-started') })
    } finally {
      clearTimeout(timer)
    }
  }

  #workerSpec(): WorkerSpec {
    const { deck, checker } = this.#services
    const { db } = deck
    const { topicId, roundId, sessionId, workerId, kind } = this.#round
    const { signal } = this.#ended
    const findings = this.#findings
    const onActivity = ({ kind, subject }: Activity): void =>
      this.#write(() => setActivity(db, roundId, { kind, subject: shorten(subject, 120) }))
    const assertRunning = (): void => void (this.#isRunning() || signal.throwIfAborted())
    const job = JOBS[kind]({
      assertRunning,
      deck,
      checker,
      round: this.#round,
      findings,
      signal,
      setActivity: onActivity,
    })
    return {
      id: workerId,
      parentSessionId: sessionId,
      label: requireTopic(deck, topicId).title,
      ...job,
      tools: job.tools.map(tool => ({ ...tool, run: args => this.#runTool(tool, args) })),
      maxSteps: MAX_STEPS,
      signal,
      observer: {
        onStopped: () => this.end({ status: 'stopped' }),
        onActivity,
        onTokens: count => this.#write(() => addTokens(db, roundId, count)),
        onPageSeen: (url, content) => findings.notePage(url, content),
        onWebSearch: error =>
          findings.noteSearch(
            'web',
            error === undefined ? error : { code: 'search-failed', detail: shorten(error, 200) },
          ),
      },
    }
  }

  /** A model that is told of a full disk would only try again, and then seem to have found nothing. */
  async #runTool(tool: WorkerTool, args: unknown): ReturnType<WorkerTool['run']> {
    return tool.run(args).catch((error: unknown) => {
      const problem = problemOf(error)
      if (problem.code === 'store-unusable') this.end({ status: 'failed', problem })
      throw error
    })
  }

  /** Another host on this home may have stopped it, or cleared the data. */
  #isRunning(): boolean {
    const { signal } = this.#ended
    if (
      !signal.aborted &&
      !runningRounds(this.#services.deck.db).some(({ roundId }) => roundId === this.#round.roundId)
    ) {
      this.#ended.abort()
      announceTopic(this.#services.deck, this.#round.topicId)
    }
    return !signal.aborted
  }

  /** Timers and DSH's listeners call this, where a throw would end the whole host. */
  #write(change: () => void, onFailure = this.#services.report): void {
    try {
      if (!this.#isRunning()) return
      change()
      announceTopic(this.#services.deck, this.#round.topicId)
    } catch (error) {
      onFailure(error)
    }
  }

  /** The store could not take it, so pages hear it without. A later sweep stores the round as interrupted. */
  #announceFailure(error: unknown): void {
    const { deck, report } = this.#services
    report(error)
    try {
      const topic = topicById(deck.db, this.#round.topicId)
      const round = topic?.round && {
        ...topic.round,
        status: 'failed' as const,
        activity: null,
        problem: problemOf(error),
      }
      if (round) deck.changes.publish({ type: 'topic', topic: { ...topic, round } })
    } catch {
      // It cannot be read either, which the page learns from its next request.
    }
  }
}
