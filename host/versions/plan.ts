import { DeckError } from '../contract/problem.ts'
import { ACTIONS_BY_KIND } from '../contract/turn-actions.ts'
import type { LeftBehind, TurnAction } from '../contract/versions.ts'
import { is, type Log, type LogEvent, type Message } from './log.ts'
import { applyEdit } from './questions.ts'
import { isCompacted, seedBefore, seedWithout } from './seeds.ts'
import { countLaterTurns, requireTurn, type Turn } from './turns.ts'

const MAX_FILES_NAMED = 50

/** What an action makes of a log. */
export interface Plan {
  seed: Log
  prompts: Message[]
  /** The events whose work the new version no longer shows. */
  dropped: Log
  turnsLeftBehind: number
}

function promptsFor(turn: Turn, action: TurnAction): Message[] {
  if (action.kind !== 'edit') return turn.prompts.map(prompt => prompt.message)
  if (!turn.prompts.some(prompt => prompt.seq === action.seq)) throw new DeckError('turn-missing')
  return turn.prompts.map(({ seq, message }) =>
    seq === action.seq ? applyEdit(message, action.text, action.removedParts) : message,
  )
}

export function planAction(log: Log, turns: Turn[], turnNumber: number, action: TurnAction): Plan {
  const turn = requireTurn(turns, turnNumber)
  if (!ACTIONS_BY_KIND[turn.kind].includes(action.kind)) throw new DeckError('action-unavailable')
  const withLater = { dropped: log.slice(turn.startSeq), turnsLeftBehind: countLaterTurns(turns, turn) }
  if (action.kind === 'regenerate' || action.kind === 'edit') {
    return { seed: seedBefore(log, turn), prompts: promptsFor(turn, action), ...withLater }
  }
  const keepsQuestions = action.kind === 'delete-answer'
  if (action.withLaterTurns)
    return { seed: seedWithout(log.slice(0, turn.endSeq + 1), turn, keepsQuestions), prompts: [], ...withLater }
  if (isCompacted(log, turn)) throw new DeckError('turn-compacted')
  return {
    seed: seedWithout(log, turn, keepsQuestions),
    prompts: [],
    dropped: log.slice(turn.startSeq, turn.endSeq),
    turnsLeftBehind: 0,
  }
}

const mayChangeFiles = (event: LogEvent): boolean =>
  is(event, 'tool/call') && !/^(?:deck_(?:search|submit_sources)|web_(?:search|fetch))$/.test(event.data.name)

/** `filesAt` gives DSH's own list for a `workspace/changes` event. It forgets those on a restart, but not its edits. */
export function describeLeftBehind({ dropped, turnsLeftBehind }: Plan, filesAt: (seq: number) => string[]): LeftBehind {
  if (!dropped.some(mayChangeFiles)) return { turns: turnsLeftBehind, files: null }
  const listed = dropped.flatMap(event => (event.type === 'workspace/changes' ? filesAt(event.seq) : []))
  const edited = dropped.flatMap(event =>
    is(event, 'tool/result') && event.data.meta?.diffs ? event.data.meta.path : [],
  )
  const names = [...listed, ...edited.filter(path => typeof path === 'string')].map(path =>
    path.replace(/^.*[/\\]/, ''),
  )
  return { turns: turnsLeftBehind, files: [...new Set(names)].slice(0, MAX_FILES_NAMED) }
}
