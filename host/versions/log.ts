/** The parts of DSH's session log that versions read. An event's `seq` is its index in the log. */
import type { ModelRef } from '../contract/versions.ts'

export type Block = { type: 'text'; text: string } | { type: 'image' | 'file'; attachment: { name?: string } }

export interface Message {
  id: string
  role: 'user'
  content: Block[]
  source: { kind: string }
}

export interface ModelSelection extends ModelRef {
  reasoningEffort?: string
}

export interface LogEvent<Data = unknown> {
  type: string
  seq: number
  time: number
  data: Data
  surfaceOp?: 'append' | { startSeq: number; endSeq: number }
  sourceEventSeqs?: number[]
  ignorable?: true
}

export type Log = readonly LogEvent[]

/** An event that is yet to be appended. */
export type NewEvent = Pick<LogEvent, 'type' | 'data'>

interface EventData {
  'agent/inbox/spliced': { inserted: Message[] }
  'assistant/message': { message: Pick<Message, 'content'> }
  'command/done': { commandId: string }
  'command/run': { commandId: string; name: string }
  'image/offload': { targets: { seq: number }[] }
  'request/header': { header: { config: ModelSelection; adapterDefaults?: { reasoningEffort?: true } } }
  'session/title': { title: string }
  'tool/call': { callId: string; name: string }
  'tool/result': { meta?: { path?: unknown; diffs?: unknown } }
  'turn/end': { turn: number; reason: { kind: string } }
  'turn/start': { turn: number }
  'user/message': Message
}

export function is<Type extends keyof EventData>(
  event: LogEvent,
  type: Type,
): event is LogEvent<EventData[Type]> & { type: Type } {
  return event.type === type
}

export function textOf({ content }: Pick<Message, 'content'>): string {
  return content.flatMap(block => (block.type === 'text' ? block.text : [])).join('\n')
}

/** DSH hands out the same frozen array until a session changes, so an idle version is scanned only once. */
export function oncePerLog<Result extends object>(scan: (log: Log) => Result): (log: Log) => Result {
  const results = new WeakMap<Log, Result>()
  return log => {
    const result = results.get(log) ?? scan(log)
    results.set(log, result)
    return result
  }
}

/** A message that the user wrote, as opposed to context that DSH added or a summary. */
export function isQuestion(event: LogEvent): event is LogEvent<Message> & { type: 'user/message' } {
  return is(event, 'user/message') && event.surfaceOp === 'append' && event.data.source.kind === 'user'
}
