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

export interface InputActions {
  captureInsertion(): Span
  persistDraft(): void
}

/** What DSH passes to every slot inside a chat. */
export interface SessionProps {
  sessionId: string
  inputActions: InputActions
}

export interface TurnProps extends SessionProps {
  turn: { turn: number; steps: unknown[]; end?: { data: { reason: { kind: string } } } }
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
  buildViewNode(context: { key: string; id: string; state?: State; start: { location: unknown } }): object | null
}

export interface Composer {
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
  conversation: { input: { for(scope: unknown): Composer } }
  inputTriggers: {
    registerSource(source: {
      trigger: '@'
      name: string
      order: number
      candidates(): Promise<never[]>
      onPick(): undefined
      openReference(session: { sessionId: string }, reference: { ref: string }): boolean
      codec: { clipboardText(ref: string): string; serialize(ref: string): Promise<string> }
    }): Dispose
  }
  locale: Observable<{ active: string }>
  remote: {
    $mount(contribution: { package: string; descriptors: object[] }): unknown
    deck: { watch(signal: AbortSignal): AsyncIterable<StreamEvent> }
  }
  sessions: { scope(sessionId: string): unknown }
  sidebarRight: { mounted: Observable<string | undefined>; openTab(kind: string): void }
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
  uiConversation: {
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
