/** Selections as our citations. */
import { type CitedSource, writeCitation } from '../contract/citation-text.ts'
import { toCitedSource } from '../deck/cited-source.ts'
import type { StoredCitation } from '../store/citations.ts'
import type { Candidate } from './cards.ts'
import { type Described, missingSource, type RecordIn } from './records.ts'
import { remarksOf } from './remarks.ts'

export interface ImportedCitation extends Omit<StoredCitation, 'conversationId'> {
  sessionId: string
  createdAt: number
}

/** As it was then, so a check made since does not enter it. */
function cite(source: Described, reason: string): CitedSource {
  const { kind, name, url } = source.address
  const { title, note, snippet, claims = null } = remarksOf(source.address, [source])
  const shownTitle = kind === 'repository' ? name : title || name
  return toCitedSource({ title: shownTitle, url, note, snippet, claims, reason, check: { state: 'unchecked' } })
}

export function toCitation(
  { id, setId, sessionId, kind, submittedAt = 0, deliveryStatus, kept, excluded, snapshot }: RecordIn<'selections'>,
  topic: string,
  candidates: Map<string, Candidate>,
): ImportedCitation {
  const isSummary = kind !== 'reference'
  const copies = new Map(snapshot?.items.map(item => [item.candidateId, item]))
  const exclusions = new Map(excluded.map(({ candidateId, reason }) => [candidateId, reason]))
  const sources = [...new Set([...copies.keys(), ...kept, ...exclusions.keys()])].map(candidateId => {
    const { source = missingSource(candidateId), reason = '' } =
      copies.get(candidateId) ?? candidates.get(candidateId) ?? {}
    const cited = cite(source, exclusions.get(candidateId) || reason)
    return isSummary ? { ...cited, userVerdict: exclusions.has(candidateId) ? 'excluded' : 'kept' } : cited
  })
  return {
    id,
    sessionId,
    topicId: setId,
    count: sources.length,
    text: writeCitation({ topic, sources }),
    delivery: isSummary ? deliveryStatus : null,
    createdAt: submittedAt,
  }
}
