/** Whether a key belongs to an input method. Safari ends composition before the key, and only its code tells. */
export function isImeKey(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229
}

/** A `keydown` listener for a field that Enter submits. */
export function onEnter(submit: () => void): (event: KeyboardEvent) => void {
  return event => {
    if (event.key !== 'Enter' || event.shiftKey || isImeKey(event)) return
    event.preventDefault()
    submit()
  }
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value
}

function closestAcrossRoots(this: Element, selector: string): Element | null {
  const root = this.getRootNode()
  const found = Element.prototype.closest.call(this, selector)
  return found ?? (root instanceof ShadowRoot ? closestAcrossRoots.call(root.host, selector) : null)
}

/**
 * DSH finds a shortcut's pane with `closest()` on the focused element, which stops at a shadow root. Without this,
 * "close tab" does nothing in our controls, and on Desktop it closes the window.
 */
export function keepShortcutsWorking(root: EventTarget): void {
  root.addEventListener('focusin', event =>
    Object.assign(event.composedPath()[0] ?? {}, { closest: closestAcrossRoots }),
  )
}

const OPEN_POPUP = ':popover-open:not([popover="manual"]), select:open'

/** Whether a key was pressed in or beside an open menu or picker, which Escape would close. */
export function isPopupKey(event: Event): boolean {
  // `:is()` forgives a browser that does not know `:open`.
  return event.composedPath().some(node => node instanceof ShadowRoot && node.querySelector(`:is(${OPEN_POPUP})`))
}

/** DSH cannot see a menu or picker in a shadow root, and would act on the Escape that closes it. */
export function keepEscapeInPopups(root: EventTarget): void {
  root.addEventListener('keydown', event => {
    if ((event as KeyboardEvent).key === 'Escape' && isPopupKey(event)) event.stopPropagation()
  })
}
