/**
 * The part of DSH 0.2.1-rc.2's page that the bridge calls. DSH publishes no types for this release, so these are
 * declared by hand, and the end-to-end tests prove them on the real host.
 */
import type { ComponentType } from 'react'
import type { StreamEvent } from '../../host/contract/events.ts'

export type Dispose = () => void

export interface Observable<Value> {
  getSnapshot(): Value
  subscribe(listener: () => void): Dispose
}

export interface Span {
  start: number
  end: number
}

export interface Reference {
  source: string
  ref: string
  label: string
  clipboardText: string
}

/** A row of the `@` menu. */
export interface Candidate {
  name: string
  description: string
  section: string
  value: string
}

export interface InputActions {
  captureInsertion(): Span
  persistDraft(): void
}

/** What DSH passes to every slot inside a chat. */
export interface SessionProps {
  sessionId: string
  inputActions: InputActions
  useChat<Value>(select: (chat: { timeline: { turns: Map<number, TimelineTurn> } }) => Value): Value
  useProjection(key: 'inbox'): { 'next-turn': unknown[] } | undefined
  useSession<Value>(select: (session: { running: boolean }) => Value): Value
}

export interface PaneProps extends SessionProps {
  useTabInfo(): { sidebar: { fullscreen: boolean } }
}

export interface TimelineTurn {
  turn: number
  steps: unknown[]
  end?: { data: { reason: { kind: string } } }
  data: { get(key: 'turn-tail'): { closing: { finalNode: { messageId?: string } } | null } | undefined }
}

export interface TurnProps extends SessionProps {
  turn: TimelineTurn
}

export interface NodeContext<State> {
  key: string
  id: string
  state?: State
  start: { location: unknown }
}

export interface SessionReference {
  ready: Promise<unknown>
  binding: { session: { loadThrough(seq: number): Promise<unknown> } }
  release(): void
}

export interface LogEvent {
  type: string
  seq: number
  data: Record<string, unknown>
}

export interface ChatNodeDefinition<State> {
  kind: string
  target: 'chat'
  match(event: LogEvent): { id: string; role: 'start' | 'update' } | null
  start(context: unknown, match: { event: LogEvent }): State
  update(context: { state: State }, match: { event: LogEvent }): State
  buildViewNode(context: NodeContext<State>): object | null
}

export interface Composer {
  draftSnapshot: { text: string }
  state: Observable<{ attachmentIds: string[] }>
  setDraft(draft: string | { text: string }): void
  addAttachments(ids: string[]): boolean
  removeAttachment(id: string): void
  focus(): void
  insertReference(reference: Reference, span: Span): boolean
}

/** DSH's browser context. A service may only be used inside an `inject` that names it. */
export interface Dsh {
  inject(services: string[], use: (dsh: Dsh) => void): void
  effect(setUp: () => Dispose): void
  on(event: 'command/executed', listener: (sessionId: string, name: string, result: { kind: string }) => void): void
  commandUi: {
    decorate(decoration: {
      name: string
      available(): boolean
      ui: { kind: 'action'; run(session: { sessionId: string }): void }
    }): Dispose
  }
  conversation: { input: { for(scope: unknown): Composer }; rebindDraftFiles(sessionId: string, ids: string[]): void }
  inputTriggers: {
    registerSource(source: {
      trigger: '@'
      name: string
      order: number
      candidates(session: { sessionId: string }, request: { query: string }): Promise<Candidate[]>
      onPick(pick: { candidate: Candidate; session: { sessionId: string } }): { insert: Reference }
      openReference(session: { sessionId: string }, reference: { ref: string }): boolean
      codec: { serialize(ref: string): Promise<string> }
    }): Dispose
  }
  layout: { panelInfo: Observable<{ activePanelId: string | null }> }
  locale: Observable<{ active: string }>
  pluginNavigation: { openBundle(name: string): void }
  remote: {
    $mount(contribution: { package: string; descriptors: object[] }): unknown
    deck: { watch(signal: AbortSignal): AsyncIterable<StreamEvent> }
  }
  sessions: {
    list: Observable<{ byId: Record<string, object> }>
    retain(sessionId: string, options: { source: string }): SessionReference
    scope(sessionId: string): unknown
    subagentAddress(sessionId: string): { parentSessionId: string } | undefined
  }
  sidebarRight: {
    mounted: Observable<string | undefined>
    openTab(kind: string): void
    active(): { kind: string } | undefined
    isExpanded(): boolean
    toggleExpanded(): void
  }
  sidebarRightTabs: {
    register(tab: {
      id: string
      kind: string
      title(): string
      keepMounted: boolean
      guide: { id: string; order: number; title(): string; description(): string; icon: ComponentType }[]
    }): Dispose
  }
  slots: {
    inject(slot: string, register: () => Dispose): void
    register<Props>(
      entry: { name: string; key?: string; id?: string; order?: number },
      component: ComponentType<Props>,
    ): Dispose
  }
  uiWorkspace: {
    openSession(session: string | { parentSessionId: string; childSessionId: string; mode: 'continuable' }): void
  }
  workspaces: { list: Observable<{ archivedSessionIds: string[] }> }
  uiConversation: {
    imageUrl(sessionId: string, attachment: object): Promise<string>
    events: { register<State>(definition: ChatNodeDefinition<State>): Dispose }
    userText: {
      register(rule: {
        id: string
        order: number
        match(text: string, from: number): (Span & { id: string; data: object }) | undefined
      }): Dispose
    }
  }
}
