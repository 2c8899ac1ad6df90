/**
 * The part of DSH 0.2.1-rc.2 that the sidecar calls. DSH publishes no types for this release, so these are
 * declared by hand, and the end-to-end tests prove them on the real host.
 */
import type { Context } from '@deepseek-ai/cordis'
import { DeckError } from '../contract/problem.ts'
import type { Log, LogEvent, Message, ModelSelection } from '../versions/log.ts'

type Dispose = () => void

export interface TextBlock {
  type: 'text'
  text: string
}

export interface Session {
  id: string
  header: { origin?: 'subagent' }
  snapshotEvents(): Log
  append(type: string, data: unknown): void
}

export interface Agent {
  id: string
  ctx: Context
  session: Session
  status: 'idle' | 'running'
  inbox: { nextTurn: Message[]; clear(): void }
  followup(message: Message): void
  inject(message: Message): void
  whenIdle(): Promise<void>
}

export interface ToolCall {
  name: string
  arguments: unknown
}

export type ToolResult = { isError: false; value: unknown } | { isError: true; error: { message: string } }

export interface ToolDefinition<Value> {
  name: string
  description: string
  parameters: object
  output: {
    schema: object
    render(args: unknown, value: Value): TextBlock[]
    presentationMeta?(args: unknown, value: Value): object
  }
  execute(args: unknown, call: { agent?: Agent; signal: AbortSignal; concludeTurn(): void }): Promise<Value>
}

export type CommandResult = { kind: 'success'; text?: string } | { kind: 'error'; text: string }

export interface CommandInvocation {
  commandId: string
  agent: Agent
  rawInput: string
}

export interface Activation {
  result: Promise<{ stopReason: string }>
  dispose(): Promise<void>
}

export interface Observation extends Disposable {
  events: Log
  inheritedEventCount: number
  header: { cwd?: string; createdAt: number; parentSession?: string; origin?: 'subagent' }
  projections: { values: { agentPreset: string | null; modelSelection: { next: ModelSelection | null } } }
}

interface Named {
  id: string
  name: string
}

interface Projections {
  modelSelection: { pending: ModelSelection | null }
  turnBoundary: { lastTurn: number; openTurnStartSeq: number | null }
}

export interface Services {
  agentDefaultModel: { currentSelection(): ModelSelection }
  agents: {
    get(id: string): Agent | undefined
    create(options: {
      sessionId: string
      seed: Log
      inheritedEventCount: number
      meta: { cwd?: string; parentSession: string; isSeeded: true; agentPreset: string }
      agentOptions: ModelSelection
      setup(ctx: Context, agent: Agent): Promise<void>
    }): Promise<{ agent: Agent }>
  }
  agentPresets: {
    resolve(id: string | undefined): Promise<{ id: string }>
    mount(ctx: Context, id: string): Promise<unknown>
    register(preset: {
      id: string
      plugins: { id: string; name: string; config: object }[]
    }): Promise<() => Promise<void>>
  }
  commands: {
    register(command: {
      name: string
      description: string
      input: { hint: string }
      handler(invocation: CommandInvocation): Promise<CommandResult>
    }): Dispose
    execute(
      agent: Agent,
      line: string,
      attachments: [],
      signal: AbortSignal,
    ): Promise<{ result: CommandResult } | undefined>
  }
  connection: {
    fetch: {
      register(route: {
        path: string
        methods: string[]
        requestBody: 'streaming'
        fetch(request: Request): Promise<Response>
      }): Dispose
    }
  }
  credentials: {
    resolve(name: string): Promise<{ value: string; source: string } | undefined>
    set(name: string, value: string): Promise<void>
    unset(name: string): Promise<void>
  }
  dshHomePath(...segments: string[]): string
  llm: {
    resolveModelInfo(
      provider: string,
      model: string,
    ): Promise<{ name: string; inputModalities?: string[]; reasoning?: { efforts: Named[] } }>
  }
  loader: { entries(): Iterable<{ disabled: boolean; options: { name: string } }> }
  sessionController: {
    modelCatalog(): Promise<{ groups: (Named & { models: Named[] })[] }>
    prompt(
      request: { requestId: string; sessionId: string; mode: 'queue'; content: TextBlock[] },
      signal: AbortSignal,
    ): Promise<unknown>
    resolveAgent(sessionId: string): Promise<{ agent: Agent } | { error: Error }>
    rename(request: { sessionId: string; title: string }): Promise<unknown>
  }
  sessionProjections: { stateOf<Key extends keyof Projections>(session: Session, key: Key): Projections[Key] }
  sessionPersistence: {
    stat(id: string): Promise<object | undefined>
    open(id: string, access: 'read'): Promise<{ read(): Promise<unknown>; close(): Promise<void> }>
  }
  sessionQuery: { observeSession(id: string, options: { projectionMode: 'all' | 'none' }): Promise<Observation> }
  sessions: { flush(session: Session): Promise<unknown> }
  sessionTitle: { get(session: Session): object | undefined }
  subagents: {
    getProvider(name: string): object | undefined
    startActivation(spec: {
      provider: string
      label: string
      childId: string
      signal: AbortSignal
      delivery: 'caller'
      request: { parent: Agent; prompt: TextBlock[]; agentPreset: string; agentOptions?: ModelSelection }
    }): Promise<Activation>
  }
  systemPrompt: {
    section(section: { name: string; order: number; text: string; complete: true; interpolate: false }): Dispose
    suppressRuntimeContext(): Dispose
  }
  tools: {
    presentAs(mode: 'native'): Dispose
    guard(refusal: (call: ToolCall) => string | undefined): Dispose
    restrict(filter: { allow: string[] }): Dispose
    register<Value>(tool: ToolDefinition<Value>): Dispose
  }
  typert: { register(contribution: object): Dispose }
  web: object
  workspaceChanges: { summary(sessionId: string, seq: number): { files: { path: string }[] } | undefined }
  workspaceRegistry: {
    archivedSessionIds: string[]
    pinnedSessionIds: string[]
    list(): { sessionIds: string[]; attachSession(id: string): Promise<void> }[]
    archiveSession(id: string, options?: { stopActivity: true }): Promise<void>
    unarchiveSession(id: string): Promise<void>
    pinSession(id: string): Promise<void>
    unpinSession(id: string): Promise<void>
  }
}

type StepDecision = { kind: 'reject' } | { kind: 'enter' }

declare module '@deepseek-ai/cordis' {
  interface Events {
    'agent/created'(event: { agent: Agent }): void
    'agent/disposed'(): void
    'agent/status'(event: { status: Agent['status'] }): void
    'agent/pre-step'(
      step: { agent: Agent; step: number; messages: { id: string }[] },
      next: () => Promise<StepDecision>,
    ): StepDecision | Promise<StepDecision>
    'session/event'(session: Session, event: LogEvent): void
    'tools/execute'(call: ToolCall, next: () => Promise<ToolResult>): Promise<ToolResult>
    'tools/result'(call: ToolCall, result: ToolResult): void
  }
}

export function optionalService<Name extends keyof Services>(ctx: Context, name: Name): Services[Name] | undefined {
  return ctx.get(name) as Services[Name] | undefined
}

/** Looked up on use instead of injected, so that a missing service is explained and stops only what needs it. */
export function service<Name extends keyof Services>(ctx: Context, name: Name): Services[Name] {
  const found = optionalService(ctx, name)
  if (!found) throw new DeckError('service-missing', name)
  return found
}
