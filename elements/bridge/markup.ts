/** Everything that leans on DSH's markup. If that changes, only polish is lost. */
import { createElement, type ReactElement } from 'react'
import { fillSlot } from './mount.ts'
import type { Dsh, TurnProps } from './port.ts'

const STYLE = `
  [data-chat-flow-kind='turn-process']:has(+ [data-chat-flow-kind='turn-tail'] [data-deck-empty-turn]) {
    display: none;
  }
`

/** A first `/deck` leaves an empty turn, over which DSH would write "Completed in 1s". */
function EmptyTurnMarker({ turn }: TurnProps): ReactElement | null {
  const isEmpty = turn.turn === 1 && turn.steps.length === 0 && turn.end?.data.reason.kind === 'blocked'
  return isEmpty ? createElement('span', { hidden: true, 'data-deck-empty-turn': '' }) : null
}

export function adjustMarkup(dsh: Dsh): void {
  fillSlot(dsh, 'conversation.chat.turnTail', { id: 'dsh-deck-empty-turn' }, EmptyTurnMarker)
  dsh.effect(() => {
    const style = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: STYLE }))
    return () => style.remove()
  })
}
