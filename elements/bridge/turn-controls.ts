import { createElement, Fragment, type ReactElement, useEffect, useLayoutEffect, useState } from 'react'
import { createPortal } from 'react-dom'
import type { App } from '../state/app.ts'
import type { DshChat } from './chat.ts'
import { whenIdle } from './idle.ts'
import { questionLinesOf } from './markup.ts'
import { fillSlot, lit, mountOnPage } from './mount.ts'
import type { Dsh, SessionProps, TimelineTurn, TurnProps } from './port.ts'

const ID = 'dsh-deck-versions'

/** DSH draws its icon line only under a turn that ends with text. */
const answerIdOf = (turn: TimelineTurn): string | undefined => turn.data.get('turn-tail')?.closing?.finalNode.messageId

/** False until the page has painted and is idle. Most controls show only on hover, and must not slow a chat's opening. */
function useIdle(): boolean {
  const [isIdle, setIdle] = useState(false)
  useEffect(() => whenIdle(() => setIdle(true)), [])
  return isIdle
}

export function mountTurnControls(dsh: Dsh, app: App, chat: DshChat): void {
  const hasVersions = (sessionId: string, turn: number | undefined): boolean =>
    app
      .versions(sessionId)
      .listing.get()
      ?.forks.some(fork => fork.turn === turn) ?? false

  function InIconLine({ sessionId, messageId, useChat }: SessionProps & { messageId: string }): ReactElement | null {
    const turn = useChat(({ timeline }) => timeline.turns.values().find(turn => answerIdOf(turn) === messageId)?.turn)
    const isDue = useIdle() || hasVersions(sessionId, turn)
    return isDue && turn ? lit('dshd-turn-actions', { sessionId, turn }) : null
  }

  function Tail({ sessionId, turn: timelineTurn, useChat }: TurnProps): ReactElement | null {
    const { turn } = timelineTurn
    const withActions = useChat(() => answerIdOf(timelineTurn) === undefined)
    const isIdle = useIdle()
    if (!isIdle && !withActions && !hasVersions(sessionId, turn)) return null
    const editButtons = (isIdle ? questionLinesOf(sessionId, turn) : []).map((line, index, lines) =>
      createPortal(lit('dshd-edit-button', { sessionId, turn, questionIndex: index - lines.length }), line),
    )
    return createElement(Fragment, null, lit('dshd-turn-tail', { sessionId, turn, withActions }), ...editButtons)
  }

  function ReportAnswering({ sessionId, useSession, useProjection }: SessionProps): null {
    const isRunning = useSession(session => session.running)
    const isAnswering = Boolean(useProjection('inbox')?.['next-turn'].length) || isRunning
    useLayoutEffect(() => app.versions(sessionId).isAnswering.set(isAnswering), [sessionId, isAnswering])
    return null
  }

  fillSlot(dsh, 'conversation.chat.assistant-actions', { id: ID, order: 1000 }, InIconLine)
  fillSlot(dsh, 'conversation.chat.turnTail', { id: ID, order: 1000 }, Tail)
  fillSlot(dsh, 'conversation.input.right', { id: ID }, ReportAnswering)
  mountOnPage(dsh, 'dshd-question-editor')
  mountOnPage(dsh, 'dshd-delete-dialog')
  mountOnPage(dsh, 'dshd-compare-dialog')
  dsh.inject(['uiConversation'], ({ uiConversation }) => {
    chat.parts.imageUrl = (sessionId, attachment) => uiConversation.imageUrl(sessionId, attachment)
  })
}
