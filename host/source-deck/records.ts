/** SourceDeck's records. Only a record that cannot be placed is refused; any other faulty field counts as absent. */
import { hash } from 'node:crypto'
import * as z from 'zod'
import { Id, Verdict } from '../contract/model.ts'
import { parseAddress } from '../deck/address.ts'
import type { Address } from '../store/sources.ts'

const LAST_TIME = Date.UTC(10_000, 0) - 1

const optional = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined)

/** A faulty entry does not cost the rest of its list. */
const listOf = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> =>
  z.array(z.unknown()).transform(entries => entries.flatMap(value => entry.safeParse(value).data ?? []))

const words = z
  .string()
  .overwrite(value => value.toWellFormed().replaceAll('\0', '').trim())
  .min(1)
const text = words.catch('')
const names = optional(listOf(words))
const flag = optional(z.boolean())
const amount = optional(z.number().min(0))
const time = optional(z.union([z.string().transform(Date.parse), z.number()]).pipe(z.int().min(0).max(LAST_TIME)))

export const RecordId = words.transform(id => Id.safeParse(id).data ?? hash('sha256', id))

const Meta = z.object({
  stars: amount,
  forks: amount,
  pushedAt: time,
  language: optional(words),
  license: optional(words),
  description: optional(words),
  archived: flag,
  fork: flag,
  topics: optional(listOf(words).refine(topics => topics.length > 0)),
  repo: text,
  image: text,
  homepage: text,
})

const Description = z.object({ title: text, url: text, note: text, snippet: text, meta: Meta.catch(Meta.parse({})) })

/** What a source, its copy in a snapshot and a favourite have in common. */
export type Described = z.infer<typeof Description> & { address: Address }

function addressOf({ title, url, meta }: z.infer<typeof Description>): Address {
  const address = parseAddress(url) ?? [parseAddress(meta.repo)].find(named => named?.kind === 'repository')
  if (address) return address
  const name = title || url || meta.repo
  return { kind: 'text', key: `text:${hash('sha256', name.toLowerCase().replace(/\s+/g, ' '))}`, url: '', name }
}

const withAddress = <Fields extends z.infer<typeof Description>>(fields: Fields): Fields & Described => ({
  ...fields,
  address: addressOf(fields),
})
const hasName = ({ address }: Described): boolean => address.name !== ''

const Source = Description.extend({ origin: text }).transform(withAddress).refine(hasName)

/** Stands in for a source whose file is gone or unreadable, so that its card keeps its verdict and reason. */
export function missingSource(id: string): z.infer<typeof Source> & { id: string } {
  const source = Source.parse({ title: 'Source missing in SourceDeck' })
  return { ...source, id: `missing:${id}`, address: { ...source.address, key: `missing:${id}` } }
}

export const isMissing = ({ key }: Address): boolean => key.startsWith('missing:')

export const TABLES = {
  sets: z.object({ sessionId: RecordId, createdAt: time, status: text }),
  sources: Source,
  candidates: z.object({
    setId: RecordId,
    sourceId: RecordId,
    roundId: optional(RecordId),
    verdict: Verdict.catch('pending'),
    reason: text,
    createdAt: time,
    decidedAt: time,
  }),
  rounds: z.object({
    setId: RecordId,
    sessionId: optional(RecordId),
    workerSessionId: optional(RecordId),
    index: z.int32().min(1).catch(1),
    request: text,
    note: text,
    status: optional(z.enum(['starting', 'running', 'completed', 'failed', 'cancelled', 'interrupted'])),
    diagnostic: text,
    createdAt: time,
    endedAt: time,
  }),
  selections: z.object({
    setId: RecordId,
    sessionId: RecordId,
    kind: text,
    submittedAt: time,
    deliveryStatus: z.enum(['pending', 'sent', 'failed']).catch('sent'),
    kept: listOf(RecordId).catch([]),
    excluded: listOf(z.object({ candidateId: RecordId, reason: text })).catch([]),
    snapshot: optional(z.object({ items: listOf(z.object({ candidateId: RecordId, source: Source, reason: text })) })),
  }),
  scope_policies: z.object({
    params: z.object({
      minStars: amount,
      updatedWithinMonths: amount,
      languages: names,
      licenses: names,
      topics: names,
      domainsAllow: names,
      domainsBlock: names,
      excludeForks: flag,
      excludeArchived: flag,
      preferOfficialDocs: flag,
      guidance: optional(words),
    }),
  }),
  session_active: z.object({ setId: RecordId }),
  favorites: Description.extend({ addedAt: time }).transform(withAddress).refine(hasName),
}

export type Table = keyof typeof TABLES
export type RecordIn<Name extends Table> = z.infer<(typeof TABLES)[Name]> & { id: string }

/** Each table by id, in the order of its file names. */
export type Records = { [Name in Table]: Map<string, RecordIn<Name>> }
