import type { Check, CheckIn } from '../contract/model.ts'
import type { Problem } from '../contract/problem.ts'
import { parseAddress } from '../deck/address.ts'
import type { RoundEnd } from '../store/rounds.ts'
import type { Address } from '../store/sources.ts'

/** What a round really saw, as opposed to what its model says. */
export class Findings {
  readonly #pages = new Map<string, CheckIn<'seen'>>()
  readonly #searchProblems = new Map<'github' | 'web', Problem | undefined>()

  notePage(url: string, how: 'read' | 'listed'): void {
    const key = parseAddress(url)?.key
    if (key && this.#pages.get(key)?.how !== 'read') this.#pages.set(key, { state: 'seen', at: Date.now(), how })
  }

  checkPage({ key }: Address): Check {
    return this.#pages.get(key) ?? { state: 'unchecked' }
  }

  /** A search that works clears an earlier failure in the same place. */
  noteSearch(place: 'github' | 'web', problem: Problem | undefined): void {
    this.#searchProblems.set(place, problem)
  }

  /** How a round ends whose worker finished by itself. "Nothing found" is only said when the searches worked. */
  outcome(cardsAdded: number): RoundEnd {
    const problem = this.#searchProblems.get('github') ?? this.#searchProblems.get('web')
    if (cardsAdded > 0) return { status: 'done', problem }
    return problem ? { status: 'failed', problem } : { status: 'nothing-new' }
  }
}
