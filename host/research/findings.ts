import type { Check, CheckIn, Finding } from '../contract/model.ts'
import type { Problem } from '../contract/problem.ts'
import { parseAddress, parsePage } from '../deck/address.ts'
import { unseenPage } from '../deck/intake.ts'
import type { RoundEnd } from '../store/rounds.ts'
import type { Address } from '../store/sources.ts'
import { QuotablePage } from './evidence.ts'
import type { PageContent } from './worker.ts'

/** What a round really saw, as opposed to what its model says. */
export class Findings {
  readonly #pages = new Map<string, { address: Address; check: CheckIn<'seen'> }>()
  readonly #fetched: { address: Address; content: PageContent; page?: QuotablePage }[] = []
  readonly #searchProblems = new Map<'github' | 'web', Problem | undefined>()
  #hasSubmitted = false

  notePage(url: string, content?: PageContent): void {
    const page = parsePage(url)
    if (page && content) this.#fetched.push({ address: page, content })
    const address = parseAddress(url)
    if (!address || this.#pages.get(address.key)?.check.how === 'read') return
    this.#pages.set(address.key, {
      address,
      check: { state: 'seen', at: Date.now(), how: content ? 'read' : 'listed' },
    })
  }

  /** A page that was seen goes by the address that was seen, not by the model's spelling of it. */
  checkPage(address: Address): { address: Address; check: Check } {
    return this.#pages.get(address.key) ?? unseenPage(address)
  }

  /** Null unless this round fetched the page and the quotation is on it. */
  evidenceFor(url: string, quotation: string): Finding['evidence'] {
    const key = parsePage(url)?.key
    for (const fetched of this.#fetched.filter(({ address }) => address.key === key)) {
      const passage = (fetched.page ??= new QuotablePage(fetched.content)).passageWith(quotation)
      if (passage) return { quotation: passage, url: fetched.address.url }
    }
    return null
  }

  /** A search that works clears an earlier failure in the same place. */
  noteSearch(place: 'github' | 'web', problem: Problem | undefined): void {
    this.#searchProblems.set(place, problem)
  }

  noteSubmission(): void {
    this.#hasSubmitted = true
  }

  /** How a round ends whose worker finished by itself. "Nothing new" is only said after research that worked. */
  outcome(added: number): RoundEnd {
    const problem = this.#searchProblems.get('github') ?? this.#searchProblems.get('web')
    if (added > 0) return { status: 'done', problem }
    if (problem) return { status: 'failed', problem }
    const hasWorked = this.#hasSubmitted || this.#searchProblems.size > 0
    return hasWorked ? { status: 'nothing-new' } : { status: 'failed', problem: { code: 'model-idle', detail: '' } }
  }
}
