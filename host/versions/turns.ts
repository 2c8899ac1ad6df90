import { DeckError } from '../contract/problem.ts'
import type { ModelRef, TurnKind } from '../contract/versions.ts'
import { is, isQuestion, type Log, type LogEvent, type Message, oncePerLog } from './log.ts'

export interface Turn {
  number: number
  kind: TurnKind
  startSeq: number
  endSeq: number
  /** DSH's reason for its end. */
  ending: string
  /** What to send to ask it again: the user's questions, steers included, or else what triggered it. */
  prompts: { seq: number; message: Message }[]
  /** The model that answered. */
  model: ModelRef | undefined
}

function readTurn(
  events: Log,
  end: LogEvent<{ turn: number; reason: { kind: string } }>,
  queued: Map<string, Message>,
): Pick<Turn, 'kind' | 'prompts'> {
  const questions = events.filter(isQuestion)
  const triggers = events.filter(event => is(event, 'user/message')).filter(event => queued.has(event.data.id))
  // The queued original still has its links to other sessions, which DSH flattens in the logged copy.
  const prompts = (questions.length > 0 ? questions : triggers).map(({ seq, data }) => {
    const original = queued.get(data.id)
    return { seq, message: original?.content.length ? original : data }
  })
  const { turn, reason } = end.data
  const isBlank = reason.kind === 'completed' && !events.some(event => event.type === 'assistant/message')

  if (questions.length > 0) return { kind: isBlank ? 'unanswered' : 'asked', prompts }
  if (triggers.some(event => event.data.source.kind === 'goal')) return { kind: 'goal', prompts }
  if (triggers.length > 0) return { kind: 'triggered', prompts }
  if (isBlank) return { kind: 'deleted', prompts }
  return { kind: turn === 1 && reason.kind === 'blocked' ? 'placeholder' : 'empty', prompts }
}

/** The turns of a log that have ended. */
export const turnsOf = oncePerLog((log): Turn[] => {
  const turns: Turn[] = []
  const queued = new Map<string, Message>()
  let startSeq = 0
  let model: ModelRef | undefined
  for (const event of log) {
    if (is(event, 'agent/inbox/spliced')) for (const message of event.data.inserted) queued.set(message.id, message)
    else if (is(event, 'request/header')) model = event.data.header.config
    else if (is(event, 'turn/start')) startSeq = event.seq
    else if (is(event, 'turn/end')) {
      const { kind, prompts } = readTurn(log.slice(startSeq, event.seq), event, queued)
      const isAnswered = kind === 'asked' || kind === 'triggered' || kind === 'goal'
      turns.push({
        number: event.data.turn,
        kind,
        prompts,
        startSeq,
        endSeq: event.seq,
        ending: event.data.reason.kind,
        model: isAnswered ? model : undefined,
      })
    }
  }
  return turns
})

export function requireTurn(turns: Turn[], number: number): Turn {
  const turn = turns.find(turn => turn.number === number)
  if (!turn) throw new DeckError('turn-missing')
  return turn
}

export function countLaterTurns(turns: Turn[], { number }: Turn): number {
  return turns.filter(turn => turn.number > number && turn.kind !== 'deleted').length
}

export function hasOpenTurn(log: Log): boolean {
  return log.findLast(event => event.type === 'turn/start' || event.type === 'turn/end')?.type === 'turn/start'
}

/** `/compact` runs outside any turn. One that a restart cut short is behind the `session/end-seed` that follows it. */
export function isCompacting(log: Log): boolean {
  const marks = ['compaction/start', 'compaction/end', 'session/end-seed']
  return log.findLast(event => marks.includes(event.type))?.type === 'compaction/start'
}
