/** Everything that leans on DSH's markup. If that changes, only polish is lost. */
import { createElement, type ReactElement } from 'react'
import { fillSlot } from './mount.ts'
import type { Dsh, TurnProps } from './port.ts'

const STYLE = `
  [data-chat-flow-kind='turn-process']:has(+ [data-chat-flow-kind='turn-tail'] :is([data-deck-placeholder], dshd-turn-tail[is-blank])) {
    display: none;
  }
  /* In a narrow chat, our buttons would push DSH's out of the window. */
  [data-clock='end']:has(dshd-turn-actions) {
    flex-wrap: wrap;
    height: auto;
    row-gap: 0;
  }
  [data-clock='end']:has(dshd-turn-actions[has-versions]) {
    opacity: 1 !important;
  }
`

/** DSH moves a newly opened chat for a few frames, as it measures and restores it. */
const SETTLING_FRAMES = 8
const GIVE_UP_FRAMES = 300

const inSession = (sessionId: string): string => `[data-conversation-session="${CSS.escape(sessionId)}"]`

/** A first `/deck` leaves an empty turn, over which DSH would write "Completed in 1s". */
function PlaceholderMarker({ turn }: TurnProps): ReactElement | null {
  const isEmpty = turn.turn === 1 && turn.steps.length === 0 && turn.end?.data.reason.kind === 'blocked'
  return isEmpty ? createElement('span', { hidden: true, 'data-deck-placeholder': '' }) : null
}

/** The icon lines under a turn's questions, which have no slot. */
export function questionLinesOf(sessionId: string, turn: number): Element[] {
  const questions = `[data-chat-turn="${turn}"]:is([data-chat-flow-kind="user"], [data-chat-flow-kind="steering"])`
  return [...document.querySelectorAll(`${inSession(sessionId)} ${questions} [data-clock="start"]`)]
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
      const tail = tailIn(inSession(toId))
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
