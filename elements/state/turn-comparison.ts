import { atom } from 'nanostores'
import type { Comparison, VersionSummary } from '../../host/contract/comparison.ts'
import { problemOf } from '../../host/contract/problem.ts'
import type { App } from './app.ts'
import type { Loaded } from './live.ts'

/** The version on the left, and the one on the right. */
export type Pair = [string, string]

/** Two versions of one turn, and the others that could take their places. */
export class TurnComparison {
  readonly sessionId: string
  readonly turn: number
  readonly summaries = atom<VersionSummary[]>([])
  readonly state = atom<(Loaded<Comparison> & { ids: Pair }) | undefined>(undefined)
  readonly #app: App
  #wantedIds: Pair | undefined

  constructor(app: App, sessionId: string, turn: number, ids: Pair) {
    this.#app = app
    this.sessionId = sessionId
    this.turn = turn
    void this.show(ids)
  }

  /** The pair on screen stays until the new one has come, so that the names always match the text. */
  async show(ids: Pair): Promise<void> {
    const { sessionId, turn } = this
    this.#wantedIds = ids
    let loaded: Loaded<Comparison>
    try {
      if (!this.state.get()?.value) this.summaries.set(await this.#app.versions(sessionId).summaries(turn))
      loaded = { value: await this.#app.api('turn/compare', { sessionId, turn, comparedIds: ids }) }
    } catch (error) {
      loaded = { problem: problemOf(error) }
    }
    if (this.#wantedIds === ids) this.state.set({ ...loaded, ids })
  }
}
