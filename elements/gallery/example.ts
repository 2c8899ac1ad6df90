import type { TemplateResult } from 'lit'
import type { App } from '../state/app.ts'
import type { Scene } from './sample-app.ts'

/** One state of an element. Hover, focus, menus, selects and `<details>` need no example: the audit tries them all. */
export interface Example {
  content: TemplateResult
  scene?: Scene
  /** Puts the stores into this example's state. */
  prepare?(app: App): void
  /** Opens the example's dialog. The gallery leaves that to a button, since a modal dialog covers the page. */
  open?(app: App): unknown
  /** Selectors of the controls to click in turn, after `open`. Each is matched in every shadow root. */
  press?: string[]
}

export function each<Value>(values: Record<string, Value>, make: (value: Value) => Example): Record<string, Example> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, make(value)]))
}
