/** Everything that leans on DSH's markup. If that changes, only polish is lost. */
import { createElement, Fragment, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { fillSlot } from './mount.ts'
import type { Dsh, TurnProps } from './port.ts'

const STYLE = `
  [data-chat-flow-kind='turn-process']:has(+ [data-chat-flow-kind='turn-tail'] :is([data-deck-placeholder], dshd-turn-tail[is-blank])),
  [data-chat-flow-kind]:has([data-deck-moved]) {
    display: none;
  }
  [data-actions-reveal] [data-clock]:has(dshd-turn-actions) {
    flex-wrap: wrap;
    height: auto;
    row-gap: 0;
  }
  [data-actions-reveal] [data-clock]:has(dshd-turn-actions[has-versions]) {
    opacity: 1 !important;
  }
`

/** DSH moves a newly opened chat for a few frames, as it measures and restores it. */
const SETTLING_FRAMES = 8
const GIVE_UP_FRAMES = 300

/** A first `/deck` leaves an empty turn, over which DSH would write "Completed in 1s". */
function PlaceholderMarker({ turn }: TurnProps): ReactElement | null {
  const isEmpty = turn.turn === 1 && turn.steps.length === 0 && turn.end?.data.reason.kind === 'blocked'
  return isEmpty ? createElement('span', { hidden: true, 'data-deck-placeholder': '' }) : null
}

/** Puts its children beside the copy icon of the question above, or else leaves them on a line of their own. */
export function InQuestionLine({ children }: { children?: ReactNode }): ReactElement {
  const marker = useRef<HTMLElement>(null)
  const [line, setLine] = useState<Element | null>()
  useLayoutEffect(() => {
    const question = marker.current?.closest('[data-chat-flow-kind]')?.previousElementSibling
    setLine(question?.querySelector('[data-clock="start"]') ?? null)
  }, [])
  const placed = line ? createPortal(children, line) : line === null && children
  return createElement(
    Fragment,
    null,
    createElement('span', { ref: marker, hidden: true, 'data-deck-moved': line ? '' : undefined }),
    placed,
  )
}

/**
 * Notes where a turn's controls are on screen. The result scrolls the same turn of session `toId` to that spot,
 * so that the arrows stay under the pointer, and calls `onPlaced` once it is there.
 */
export function holdTurnInView(turn: number, toId: string): (onPlaced: () => void) => void {
  const tailIn = (scope: string): Element | null => document.querySelector(`${scope} [data-turn-tail="${turn}"]`)
  const bottom = tailIn('[data-conversation-session]')?.getBoundingClientRect().bottom
  return onPlaced => {
    let [frames, framesPlaced] = [0, 0]
    const place = (): void => {
      const tail = tailIn(`[data-conversation-session="${CSS.escape(toId)}"]`)
      if (tail && bottom !== undefined) {
        tail
          .closest('[data-conversation-scroll]')
          ?.scrollBy({ top: tail.getBoundingClientRect().bottom - bottom, behavior: 'instant' })
      }
      if (tail && ++framesPlaced === 1) onPlaced()
      if (framesPlaced < SETTLING_FRAMES && ++frames < GIVE_UP_FRAMES) requestAnimationFrame(place)
    }
    requestAnimationFrame(place)
  }
}

export function adjustMarkup(dsh: Dsh): void {
  fillSlot(dsh, 'conversation.chat.turnTail', { id: 'dsh-deck-placeholder' }, PlaceholderMarker)
  dsh.effect(() => {
    const style = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: STYLE }))
    return () => style.remove()
  })
}
