import * as z from 'zod'
import { LIMITS } from '../contract/limits.ts'
import { quote } from '../contract/quote.ts'
import type { Policy } from '../contract/settings.ts'
import type { Remarks } from '../store/cards.ts'
import type { Address } from '../store/sources.ts'
import { parseAddress, picturePathIn } from './address.ts'
import type { Receipt } from './intake.ts'
import { isSiteWanted } from './policy.ts'
import { shorten } from './text.ts'

export interface Submitted {
  address: Address
  remarks: Omit<Remarks, 'pageUrl'>
}

const text = z.string().catch('')

/** Unknown fields are dropped here, and with them any figures or topic ids that a model adds. */
const SubmittedSource = z.preprocess(
  value => (typeof value === 'string' ? { url: value } : value),
  z.object({ url: z.string(), title: text, note: text, snippet: text, picture: text }),
)

/** Reads one source as a model wrote it. Without a usable address it is `undefined`. */
function readSubmitted(value: unknown): Submitted | undefined {
  const source = SubmittedSource.safeParse(value).data
  const address = source && parseAddress(source.url)
  if (!address) return undefined
  return {
    address,
    remarks: {
      title: shorten(source.title, 160),
      note: shorten(source.note, 500),
      snippet: shorten(source.snippet, 500),
      picturePath: picturePathIn(address, source.picture),
    },
  }
}

/** Each source is read on its own, so that a bad one does not cost the rest. */
export const SubmittedSources = z.array(z.unknown()).max(LIMITS.sourcesPerSubmission)

/** A model's batch, sorted into what may become a card and what may not. */
export class Submission {
  readonly wanted: Submitted[] = []
  /** Kept out by the site rules. */
  readonly dropped: Address[] = []
  readonly #refusals: string[] = []

  constructor(sources: unknown[], policy: Policy) {
    for (const [index, source] of sources.map(readSubmitted).entries()) {
      if (!source) this.#refusals.push(`Source ${index + 1}: refused, it needs an http(s) "url"`)
      else if (isSiteWanted(policy, source.address.url)) this.wanted.push(source)
      else this.dropped.push(source.address)
    }
  }

  get isAllUnreadable(): boolean {
    return this.#refusals.length > 0 && this.wanted.length + this.dropped.length === 0
  }

  /** Tells the model what became of each source. */
  report(receipts: Receipt[]): string {
    const lines = [
      ...receipts.map(({ name, outcome, check }) => `${quote(name)}: ${outcome} (${check})`),
      ...this.dropped.map(({ name }) => `${quote(name)}: dropped by the user's site rules`),
      ...this.#refusals,
    ]
    return lines.join('\n') || 'Nothing submitted.'
  }
}
