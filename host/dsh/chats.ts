import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { DeckError } from '../contract/problem.ts'
import type { ChatMessages } from '../deck/summaries.ts'
import { is, type Log, textOf } from '../versions/log.ts'
import { type Agent, service } from './port.ts'

/** Wakes a chat that is not in memory, with no model call. */
export async function agentOf(ctx: Context, sessionId: string): Promise<Agent> {
  const found = await service(ctx, 'sessionController').resolveAgent(sessionId)
  if ('error' in found) throw new DeckError('chat-unavailable', found.error.message)
  return found.agent
}

/**
 * DSH drops a chat from the sidebar until it has had a turn. This gives a blank chat an empty one, refused before
 * it reaches the model, and a title.
 */
export async function keepBlankChat(ctx: Context, agent: Agent, title: string): Promise<void> {
  const { lastTurn, openTurnStartSeq } = service(ctx, 'sessionProjections').stateOf(agent.session, 'turnBoundary')
  if (lastTurn > 0 || openTurnStartSeq !== null) return

  // Before the turn, because DSH saves the sidebar's copy of the title when a turn ends.
  if (!service(ctx, 'sessionTitle').get(agent.session)) {
    await service(ctx, 'sessionController').rename({ sessionId: agent.id, title })
  }
  const id = randomUUID()
  const stopRefusing = agent.ctx.on(
    'agent/pre-step',
    ({ messages }, next) => (messages.length === 1 && messages[0]?.id === id ? { kind: 'reject' } : next()),
    { prepend: true },
  )
  try {
    agent.followup({ id, role: 'user', content: [{ type: 'text', text: 'deck' }], source: { kind: 'dsh-deck' } })
    await agent.whenIdle()
  } finally {
    stopRefusing()
  }
  await service(ctx, 'sessions').flush(agent.session)
}

export function userTextsIn(log: Log): string[] {
  return log.flatMap(event =>
    is(event, 'user/message') && event.data.source.kind === 'user' ? textOf(event.data) : [],
  )
}

export function messagesOf(ctx: Context): ChatMessages {
  return {
    async holds(sessionId, text) {
      const { session, inbox } = await agentOf(ctx, sessionId)
      return [...userTextsIn(session.snapshotEvents()), ...inbox.nextTurn.map(textOf)].some(message =>
        message.includes(text),
      )
    },
    async send(sessionId, requestId, text) {
      const request = { requestId, sessionId, mode: 'queue' as const, content: [{ type: 'text' as const, text }] }
      await service(ctx, 'sessionController').prompt(request, new AbortController().signal)
    },
  }
}
