/** The page as it is drawn: shadow roots are opened, and slotted nodes stand in their slots. */

export function flatChildren(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : []
  return assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes]
}

export function flatParent(element: Element): Element | null {
  const parent = element.assignedSlot ?? element.parentNode
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null
}

/** `root` and everything drawn inside it, in reading order. */
export function flatElements(root: Element): Element[] {
  return [root, ...flatChildren(root).flatMap(child => (child instanceof Element ? flatElements(child) : []))]
}

/** `element`, then each element that it is drawn inside. */
export function flatAncestry(element: Element | null): Element[] {
  return element ? [element, ...flatAncestry(flatParent(element))] : []
}

/** The document and each shadow root whose styles reach `root` or something drawn inside it. */
export function styleScopesOf(root: Element): Set<DocumentOrShadowRoot> {
  const scopes = flatElements(root).flatMap(element => [
    element.getRootNode() as ShadowRoot,
    element.shadowRoot ?? document,
  ])
  return new Set(scopes)
}

/** A short address, such as `dshd-card button.outline`: the element whose styles to look in, then the part. */
export function addressOf(element: Element): string {
  const root = element.getRootNode()
  const part = [element.localName, ...element.classList].join('.')
  return root instanceof ShadowRoot ? `${root.host.localName} ${part}` : part
}
