import { atom, map } from 'nanostores'
import { type Problem, problemOf } from '../../host/contract/problem.ts'
import type { Text } from '../../locale/texts.ts'

/** How the user's last action went, where that is not plain to see. */
export interface Outcome {
  say?(text: Text): string
  /** What a paste held that is no link. */
  unread?: string[]
  undo?(): void
  problem?: Problem
  retry?(): void
}

/** Runs what the user does in one panel, and keeps its outcome. */
export class Actions {
  readonly outcome = atom<Outcome | undefined>(undefined)
  readonly underWay = map<Record<string, true | undefined>>()

  async attempt(action: () => Promise<Outcome | void>): Promise<void> {
    this.outcome.set(undefined)
    try {
      const outcome = await action()
      if (outcome) this.outcome.set(outcome)
    } catch (error) {
      this.outcome.set({ problem: problemOf(error), retry: () => void this.attempt(action) })
    }
  }

  /** Does nothing while an action of this name is under way, so that a double click acts once. */
  once(name: string, action: () => Promise<Outcome | void>): Promise<void> {
    return this.attempt(async () => {
      if (this.underWay.get()[name]) return
      this.underWay.setKey(name, true)
      return action().finally(() => this.underWay.setKey(name, undefined))
    })
  }
}
