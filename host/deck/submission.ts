import * as z from 'zod'
import type { Remarks } from '../store/cards.ts'
import type { Address } from '../store/sources.ts'
import { parseAddress, picturePathIn } from './address.ts'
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
export function readSubmitted(value: unknown): Submitted | undefined {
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
