import type { ModelChoice, ModelRef } from '../contract/versions.ts'
import type { Log, Message, ModelSelection, NewEvent } from './log.ts'

export interface StoredSession {
  log: Log
  createdAt: number
  parentId: string | undefined
  /** How many events it was forked with. */
  inheritedCount: number
  isSubagent: boolean
}

/** What a session runs with. */
export interface SessionSetup {
  cwd: string | undefined
  presetId: string | undefined
  /** The model that its next message would go to. */
  model: ModelSelection
}

export interface NewSession extends SessionSetup {
  id: string
  sourceId: string
  seed: Log
  /** Appended before anything can see or run the session. */
  events: NewEvent[]
  /** Sent as one turn. */
  prompts: Message[]
}

/** What versions need of DSH's sessions. */
export interface Sessions {
  /** Rejects if the session is gone: deleted, or too damaged to read. */
  read(id: string): Promise<StoredSession>
  /** Undefined if the session is gone. */
  logOf(id: string): Promise<Log | undefined>
  /** The log of a session that is in memory. */
  liveLog(id: string): Log | undefined
  /** Whether it is not gone. This reads no log, so damage counts once a read has met it. */
  exists(id: string): Promise<boolean>
  setupOf(id: string): Promise<SessionSetup>
  /** Whether a turn is running or queued, or the chat is being compacted. */
  isBusy(id: string): boolean
  append(id: string, eventsFor: (log: Log) => NewEvent[]): Promise<void>
  /** Resolves once the session and its prompts are on disk. On failure nothing of it shows. */
  create(session: NewSession): Promise<void>
  /** Rejects unless a session made by `create` can be read back from disk. */
  confirm(id: string): Promise<void>
  /** The files that a `workspace/changes` event stands for, while DSH still knows. */
  changedFiles(id: string, seq: number): string[]
}

export interface Models {
  /** Rejects if the model's provider is gone. */
  describe(model: ModelRef): Promise<{ name: string; seesImages: boolean; efforts: string[] }>
  list(): Promise<Omit<ModelChoice, 'isCurrent'>[]>
}

export interface Sidebar {
  isArchived(id: string): boolean
  /** Never stops work. Returns the kinds of work that prevented it, or nothing once archived. */
  archive(id: string): Promise<string[]>
  unarchive(id: string): Promise<void>
  isPinned(id: string): boolean
  setPinned(id: string, isPinned: boolean): Promise<void>
}

export interface Chats {
  sessions: Sessions
  models: Models
  sidebar: Sidebar
}
