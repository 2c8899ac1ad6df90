import type { Activity } from '../contract/model.ts'
import type { Checker } from '../deck/checker.ts'
import type { Deck } from '../deck/deck.ts'
import type { RoundOwnership } from '../store/rounds.ts'
import type { Findings } from './findings.ts'
import type { WorkerSpec } from './worker.ts'

/** A job's tools are made for one round and close over it, so no argument can name another. */
export interface RoundScope {
  deck: Deck
  checker: Checker
  round: RoundOwnership
  findings: Findings
  signal: AbortSignal
  /** Call in the transaction that writes, so that nothing arrives after a Stop. */
  assertRunning(): void
  setActivity(activity: Activity): void
}

/** What one kind of round asks of its worker. */
export type Job = (scope: RoundScope) => Pick<WorkerSpec, 'systemPrompt' | 'prompt' | 'tools'>
