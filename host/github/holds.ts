import { DeckError, type ProblemCode } from '../contract/problem.ts'

const FIRST_BACKOFF_MS = 60_000
const LONGEST_WAIT_MS = 60 * 60 * 1000
/** A clock that runs ahead of GitHub's would otherwise make every retry due at once. */
const SHORTEST_WAIT_MS = 1000

/** GitHub could not answer now, and may at `retryAt`. */
export class Unavailable extends DeckError {
  readonly retryAt: number

  constructor(code: ProblemCode, detail: string, retryAt: number) {
    super(code, detail)
    this.retryAt = retryAt
  }
}

export type Allowance = 'core' | 'search'

/** What one token has to wait for. Carrying on through a rate limit or a refused token risks a ban. */
export class Holds {
  readonly #byAllowance = new Map<Allowance, Unavailable>()
  #failuresInARow = 0

  /** Why no request may use this allowance now. */
  on(allowance: Allowance): Unavailable | undefined {
    const hold = this.#byAllowance.get(allowance)
    return hold && Date.now() < hold.retryAt ? hold : undefined
  }

  /** A hold that lasts longer stays. */
  add(code: ProblemCode, time: number, allowances: Allowance[] = ['core', 'search']): void {
    const until = Math.min(Math.max(time, Date.now() + SHORTEST_WAIT_MS), Date.now() + LONGEST_WAIT_MS)
    for (const allowance of allowances) {
      if (until > (this.on(allowance)?.retryAt ?? 0)) this.#byAllowance.set(allowance, new Unavailable(code, '', until))
    }
  }

  /** When to try again after a failure that names no time. */
  backOff(): number {
    return Date.now() + FIRST_BACKOFF_MS * 2 ** Math.min(this.#failuresInARow++, 4)
  }

  noteAnswer(): void {
    this.#failuresInARow = 0
  }
}
