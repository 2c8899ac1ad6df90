import { createElement, type ReactElement, useLayoutEffect } from 'react'
import type { App } from '../state/app.ts'
import type { DshChat } from './chat.ts'
import { InQuestionLine } from './markup.ts'
import { chatNode, fillSlot, lit, mountOnPage } from './mount.ts'
import type { ChatNodeDefinition, Dsh, SessionProps, TimelineTurn, TurnProps } from './port.ts'

const ID = 'dsh-deck-versions'

/** DSH draws its icon line only under a turn that ends with text. */
const answerIdOf = (turn: TimelineTurn): string | undefined => turn.data.get('turn-tail')?.closing?.finalNode.messageId

function InIconLine({ sessionId, messageId, useChat }: SessionProps & { messageId: string }): ReactElement | null {
  const turn = useChat(
    ({ timeline }) => [...timeline.turns.values()].findLast(turn => answerIdOf(turn) === messageId)?.turn,
  )
  return turn === undefined ? null : lit('dshd-turn-actions', { sessionId, turn })
}

function Tail({ sessionId, turn, useChat }: TurnProps): ReactElement {
  const withActions = useChat(() => answerIdOf(turn) === undefined)
  return lit('dshd-turn-tail', { sessionId, turn: turn.turn, withActions })
}

interface QuestionNode {
  data: { seq: number }
  location: { turn?: { turn: number } }
}

/** A question's bubble has no slot for actions, so this adds a node right after it. */
const questionNode: ChatNodeDefinition<QuestionNode['data']> = {
  kind: ID,
  target: 'chat',
  match({ type, seq, data, surfaceOp }) {
    const isQuestion =
      type === 'user/message' && surfaceOp === 'append' && (data.source as { kind: string }).kind === 'user'
    return isQuestion ? { id: String(seq), role: 'start' } : null
  },
  start: (_context, { event }) => ({ seq: event.seq }),
  update: ({ state }) => state,
  buildViewNode: context => (context.state ? chatNode(context, ID, context.state.seq + 0.01, 'input') : null),
}

function UnderQuestion({ sessionId, node }: SessionProps & { node: QuestionNode }): ReactElement | null {
  const turn = node.location.turn?.turn
  return turn
    ? createElement(InQuestionLine, null, lit('dshd-edit-button', { sessionId, turn, seq: node.data.seq }))
    : null
}

export function mountTurnControls(dsh: Dsh, app: App, chat: DshChat): void {
  fillSlot(dsh, 'conversation.chat.assistant-actions', { id: ID, order: 1000 }, InIconLine)
  fillSlot(dsh, 'conversation.chat.turnTail', { id: ID, order: 1000 }, Tail)
  fillSlot(dsh, 'conversation.input.right', { id: ID }, ({ sessionId, useSession, useProjection }: SessionProps) => {
    const isRunning = useSession(session => session.running)
    const isAnswering = Boolean(useProjection('inbox')?.['next-turn'].length) || isRunning
    useLayoutEffect(() => app.versions(sessionId).isAnswering.set(isAnswering), [sessionId, isAnswering])
    return null
  })
  dsh.inject(['uiConversation'], scope => {
    chat.parts.imageUrl = (sessionId, attachment) => scope.uiConversation.imageUrl(sessionId, attachment)
    scope.effect(() => scope.uiConversation.events.register(questionNode))
    fillSlot(scope, 'conversation.chat.node', { key: ID }, UnderQuestion)
  })
  mountOnPage(dsh, 'dshd-question-editor')
  mountOnPage(dsh, 'dshd-delete-dialog')
}
