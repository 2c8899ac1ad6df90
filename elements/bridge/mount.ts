import { type ComponentType, createElement, type ReactElement, useLayoutEffect, useRef } from 'react'
import type { ELEMENTS, Tag } from '../define.ts'
import type { Dsh } from './port.ts'

type Properties<Name extends Tag> = Partial<InstanceType<(typeof ELEMENTS)[Name]>>

/** React 18 sets only attributes on a custom element. Lit draws in a later microtask, so it sees these. */
function Mount({ tag, properties }: { tag: Tag; properties: object }): ReactElement {
  const ref = useRef<HTMLElement>(null)
  useLayoutEffect(() => void Object.assign(ref.current ?? {}, properties))
  return createElement(tag, { ref })
}

export function lit<Name extends Tag>(tag: Name, properties: Properties<Name> = {}): ReactElement {
  return createElement(Mount, { tag, properties })
}

export function fillSlot<Props>(
  dsh: Dsh,
  name: string,
  entry: { key: string } | { id: string; order?: number },
  component: ComponentType<Props>,
): void {
  dsh.slots.inject(name, () => dsh.slots.register({ name, ...entry }, component))
}

/** For dialogs, which must outlive the turn or the pane that opened them. */
export function mountOnPage(dsh: Dsh, tag: Tag): void {
  dsh.effect(() => {
    const element = document.body.appendChild(document.createElement(tag))
    return () => element.remove()
  })
}
