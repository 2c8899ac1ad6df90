import { addressOf, flatAncestry, flatElements } from '../../tokens/audit/flat-tree.ts'
import { settle } from './stage.ts'

export interface View {
  /** What was opened for this view, or empty for the stage as it was. */
  opened: string
  root: Element
}

const CLOSED = 'details:not([open]) > summary, [popovertarget]:enabled:not([aria-disabled=true])'

function contentOf(opener: Element): Element | null {
  return opener instanceof HTMLButtonElement ? opener.popoverTargetElement : opener.parentElement
}

/** Yields the stage, then each kind of menu and `<details>` in it while that is open. */
export async function* viewsOf(stage: Element): AsyncGenerator<View> {
  yield { opened: '', root: stage }
  const openers = flatElements(stage).filter(
    element => element.matches(CLOSED) && element.checkVisibility() && !contentOf(element)?.matches(':popover-open'),
  )
  // The same menu on each of many cards is one kind.
  const kinds = Map.groupBy(
    openers,
    opener => flatAncestry(opener).map(addressOf).join() + contentOf(opener)?.ariaLabel,
  )
  for (const [opener] of kinds.values()) {
    const root = opener && contentOf(opener)
    if (!root || !(opener instanceof HTMLElement)) continue
    opener.click()
    await settle(stage)
    if (!root.isConnected) throw new Error(`Opening ${addressOf(root)} removed it from the page.`)
    yield { opened: root instanceof HTMLDetailsElement ? 'details' : 'menu', root }
    opener.click()
    await settle(stage)
  }
}
