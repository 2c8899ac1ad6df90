/** Sets and their rounds as our topics. */
import { LIMITS } from '../contract/limits.ts'
import { shorten } from '../deck/text.ts'
import type { RoundEnd } from '../store/rounds.ts'
import type { Candidate } from './cards.ts'
import { joinLines, oldestFirst } from './lists.ts'
import type { RecordIn, Records } from './records.ts'

/** Owns the topics whose chat is unknown. History lists them as another chat's. */
export const UNKNOWN_CHAT = 'source-deck'

export const UNTITLED = 'SourceDeck'
const NAMES_IN_TITLE = 3

const STATUSES = {
  starting: 'interrupted',
  running: 'interrupted',
  interrupted: 'interrupted',
  completed: 'done',
  cancelled: 'stopped',
  failed: 'failed',
} as const

export interface ImportedRound extends RoundEnd {
  id: string
  number: number
  sessionId: string
  workerId: string | null
  note: string
  startedAt: number
  endedAt: number | null
}

export interface ImportedTopic {
  id: string
  sessionId: string
  title: string
  need: string
  isSubmitted: boolean
  createdAt: number
  rounds: ImportedRound[]
  candidates: Candidate[]
}

function toRound(round: RecordIn<'rounds'>, topic: Omit<ImportedTopic, 'rounds'>): ImportedRound {
  const { id, request, note, status, diagnostic, workerSessionId = null, endedAt = null } = round
  const isFruitless = status === 'completed' && !topic.candidates.some(({ roundId }) => roundId === id)
  return {
    id,
    number: round.index,
    sessionId: round.sessionId ?? topic.sessionId,
    // A worker that never got past starting has left no transcript.
    workerId: status === 'starting' ? null : workerSessionId,
    note: joinLines([request === topic.need ? '' : request, note]),
    status: isFruitless ? 'nothing-new' : STATUSES[status ?? 'completed'],
    problem: diagnostic || status === 'failed' ? { code: 'source-deck-failed', detail: diagnostic } : undefined,
    startedAt: round.createdAt ?? topic.createdAt,
    endedAt,
  }
}

function namesOf(candidates: Candidate[]): string {
  const names = new Set(candidates.map(({ source }) => source.title || source.address.name))
  return [...names].slice(0, NAMES_IN_TITLE).join(', ')
}

/** A topic for each set, and for each missing set that still has rounds or candidates. */
export function* topicsOf(records: Records, allCandidates: Candidate[]): Generator<ImportedTopic> {
  const allRounds = oldestFirst(records.rounds.values(), round => round.createdAt).sort((a, b) => a.index - b.index)
  const roundsBySet = Map.groupBy(allRounds, round => round.setId)
  const candidatesBySet = Map.groupBy(allCandidates, candidate => candidate.setId)
  const chatsBySet = new Map([
    ...records.session_active.values().map(({ setId, id }) => [setId, id] as const),
    ...records.selections.values().map(({ setId, sessionId }) => [setId, sessionId] as const),
  ])

  for (const id of new Set([...records.sets.keys(), ...roundsBySet.keys(), ...candidatesBySet.keys()])) {
    const [set, rounds = [], candidates = []] = [records.sets.get(id), roundsBySet.get(id), candidatesBySet.get(id)]
    const need = rounds.find(round => round.request)?.request ?? (namesOf(candidates) || UNTITLED)
    const topic = {
      id,
      sessionId: set?.sessionId ?? rounds[0]?.sessionId ?? chatsBySet.get(id) ?? UNKNOWN_CHAT,
      title: shorten(need, LIMITS.titleChars) || UNTITLED,
      need,
      isSubmitted: set?.status === 'submitted',
      createdAt: [set, ...rounds, ...candidates].find(record => record?.createdAt)?.createdAt ?? 0,
      candidates,
    }
    yield { ...topic, rounds: rounds.map(round => toRound(round, topic)) }
  }
}
