/** Candidates and favourites as our cards. Several of theirs are one of ours where their addresses share a key. */
import type { Card, Verdict } from '../contract/model.ts'
import type { Remarks } from '../store/cards.ts'
import type { Address } from '../store/sources.ts'
import { groupsOf, joinLines, oldestFirst, type Some } from './lists.ts'
import { missingSource, type RecordIn, type Records } from './records.ts'
import { remarksOf } from './remarks.ts'

export type Candidate = RecordIn<'candidates'> & { source: RecordIn<'sources'> }

export interface ImportedFavorite {
  id: string
  sourceId: string
  address: Address
  remarks: Remarks
  createdAt: number
}

export interface ImportedCard extends ImportedFavorite {
  topicId: string
  roundId: string | null
  origin: Card['origin']
  verdict: Verdict
  reason: string
  decidedAt: number | null
}

/** Oldest first, each with its source. A snapshot's copy serves where the source's own record is missing. */
export function candidatesOf({ candidates, sources, selections }: Records): Candidate[] {
  const items = selections.values().flatMap(({ snapshot }) => snapshot?.items ?? [])
  const copies = new Map(items.map(({ candidateId, source }) => [candidateId, source]))
  return oldestFirst(candidates.values(), candidate => candidate.createdAt).map(candidate => {
    const [id, copy] = [candidate.sourceId, copies.get(candidate.id)]
    return { ...candidate, source: sources.get(id) ?? (copy ? { ...copy, id } : missingSource(id)) }
  })
}

function decisionTime({ verdict, decidedAt, createdAt = 0 }: Candidate): number | undefined {
  return decidedAt ?? (verdict === 'pending' ? undefined : createdAt)
}

function toCard(merged: Some<Candidate>): ImportedCard {
  const [{ id, setId, roundId = null, source, createdAt = 0 }] = merged
  const byDecision = oldestFirst(merged, decisionTime).reverse() as Some<Candidate>
  const sources = merged.map(candidate => candidate.source)
  return {
    id,
    topicId: setId,
    roundId,
    sourceId: source.id,
    address: source.address,
    remarks: remarksOf(source.address, sources),
    origin: sources.some(({ origin }) => origin === 'user') ? 'user' : 'model',
    verdict: byDecision[0].verdict,
    reason: joinLines(byDecision.map(({ reason }) => reason)),
    decidedAt: decisionTime(byDecision[0]) ?? null,
    createdAt,
  }
}

/** The cards of one set. */
export function cardsOf(candidates: Candidate[]): Iterable<ImportedCard> {
  return groupsOf(candidates, ({ source }) => source.address.key)
    .values()
    .map(toCard)
}

function toFavorite(merged: Some<RecordIn<'favorites'>>): ImportedFavorite {
  const [{ id, address, addedAt = 0 }] = merged
  return { id, sourceId: `src-${id}`, address, remarks: remarksOf(address, merged), createdAt: addedAt }
}

/** Oldest first. */
export function favoritesOf({ favorites }: Records): Iterable<ImportedFavorite> {
  const sorted = oldestFirst(favorites.values(), favorite => favorite.addedAt)
  return groupsOf(sorted, ({ address }) => address.key)
    .values()
    .map(toFavorite)
}
