/** The focused element itself, however many shadow roots it is in. */
export function focusedElement(): HTMLElement | undefined {
  let element = document.activeElement
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement
  return element instanceof HTMLElement ? element : undefined
}

/** Calls `refocus` when a control that was just worked by key leaves the page, and takes the focus with it. */
export function rescueFocus(container: HTMLElement, refocus: () => void): void {
  // Removing an element fires no event on it, but does change its size.
  const observer = new ResizeObserver(([entry]) => {
    if (entry?.target.isConnected) return
    observer.disconnect()
    if (document.activeElement === document.body && container.checkVisibility()) refocus()
  })
  const watchPressed = (): void => {
    observer.disconnect()
    observer.observe(focusedElement() ?? container)
  }
  container.addEventListener('keydown', watchPressed, { capture: true })
}
