/** The logs that new versions start from. No seq or turn number ever changes. */
import { is, isQuestion, type Log, type LogEvent, type NewEvent } from './log.ts'
import type { Turn } from './turns.ts'

/** What a turn said and did. Its frame must stay: DSH refuses a log without `turn/*`, `step/*` or the system prompt. */
const CONTENT =
  /^(user\/message|(assistant|tool|tool-workflow|todo|deliverables|job|llm|web|hook|compaction|image)\/|approval\/(asked|decided)|workspace\/changes|session\/title)/

/** DSH keeps a copy of each message from when it was queued. This empties those that the log no longer holds. */
function withoutStaleCopies(log: Log): LogEvent[] {
  const keptIds = new Set(log.flatMap(event => (is(event, 'user/message') ? event.data.id : [])))
  return log.map(event => {
    if (!is(event, 'agent/inbox/spliced') || event.data.inserted.every(({ id }) => keptIds.has(id))) return event
    const inserted = event.data.inserted.map(message =>
      keptIds.has(message.id) ? message : { ...message, content: [] },
    )
    return { ...event, data: { ...event.data, inserted } }
  })
}

export function seedBefore(log: Log, turn: Turn): Log {
  return withoutStaleCopies(log.slice(0, turn.startSeq))
}

function contentSeqs(log: Log, turn: Turn, keepsQuestions: boolean): Set<number> {
  const content = log.slice(turn.startSeq, turn.endSeq).filter(event => CONTENT.test(event.type))
  return new Set(content.filter(event => !(keepsQuestions && isQuestion(event))).map(event => event.seq))
}

/** Whether something later, such as a summary, is built on the turn. It can then go only with what follows it. */
export function isCompacted(log: Log, turn: Turn): boolean {
  const seqs = contentSeqs(log, turn, false)
  return log.slice(turn.endSeq).some(event => {
    const targets = is(event, 'image/offload') ? event.data.targets.map(target => target.seq) : event.sourceEventSeqs
    return targets?.some(seq => seqs.has(seq))
  })
}

export function userTitle(title: string): object {
  return { title, messageSeqs: [], source: { kind: 'user' } }
}

/** The log with a turn's content replaced by events that DSH ignores, with or without the plugin. */
export function seedWithout(log: Log, turn: Turn, keepsQuestions: boolean): Log {
  const removed = contentSeqs(log, turn, keepsQuestions)
  const seed = log.map((event): LogEvent => {
    const { seq, time } = event
    // A title request quotes the messages that it was made from.
    if (removed.has(seq) || event.type === 'session/title-llm-request') {
      return { type: 'plugin:dsh-deck/removed', seq, time, data: {}, ignorable: true }
    }
    // Otherwise the turn's error would stay on screen.
    if (seq === turn.endSeq) return { ...event, data: { turn: turn.number, reason: { kind: 'completed' } } }
    return is(event, 'session/title') ? { ...event, data: userTitle(event.data.title) } : event
  })
  return withoutStaleCopies(seed)
}

/**
 * The `/deck` commands after a seed, whose cards should stay, and the end of any command that the seed cuts in two,
 * which would otherwise run for good. Appending them runs nothing.
 */
export function commandsCutOff(log: Log, seed: Log): NewEvent[] {
  const runs = log.filter(event => is(event, 'command/run'))
  const ids = new Set(
    runs.filter(({ seq, data }) => data.name === 'deck' || seq < seed.length).map(run => run.data.commandId),
  )
  return log
    .slice(seed.length)
    .filter(event => (is(event, 'command/run') || is(event, 'command/done')) && ids.has(event.data.commandId))
}
