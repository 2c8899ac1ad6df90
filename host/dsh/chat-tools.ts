import type { Context } from '@deepseek-ai/cordis'
import * as z from 'zod'
import { explain, TEXTS } from '../../locale/texts.ts'
import { DeckError } from '../contract/problem.ts'
import { CHAT_TOOLS, type ChatCall, type ChatTool } from '../research/chat-tools.ts'
import type { Sidecar } from '../sidecar.ts'
import { userTextsIn } from './chats.ts'
import { toJsonSchema } from './confinement.ts'
import { type Agent, service, type ToolDefinition } from './port.ts'

interface Result {
  text: string
  card?: { commandId: string | null; title: string }
}

const LeftCard = z.object({ meta: z.object({ deck: z.object({ commandId: z.string() }) }) })

function callOf(ctx: Context, agent: Agent | undefined, signal: AbortSignal): ChatCall {
  if (!agent || agent.session.header.origin === 'subagent') throw new Error('Only the main chat can use the deck.')
  const log = agent.session.snapshotEvents()
  const turn = log.slice(log.findLastIndex(event => event.type === 'turn/start'))
  return {
    cardsLeft: turn.flatMap(event => LeftCard.safeParse(event.data).data?.meta.deck.commandId ?? []),
    sessionId: agent.id,
    turn: service(ctx, 'sessionProjections').stateOf(agent.session, 'turnBoundary').lastTurn,
    question: userTextsIn(turn).at(-1) ?? '',
    signal,
  }
}

function toDefinition(
  ctx: Context,
  sidecar: Sidecar,
  { name, description, parameters, run }: ChatTool,
): ToolDefinition<Result> {
  return {
    name,
    description,
    parameters: toJsonSchema(parameters),
    output: {
      schema: { type: 'object' },
      render: (_args, { text }) => [{ type: 'text', text }],
      // The page draws the topic's card from this, also for a call made from code.
      presentationMeta: (_args, { card }) => ({ deck: card ?? null }),
    },
    async execute(args, { agent, signal }) {
      try {
        const { text, topic } = await run(sidecar.parts, args, callOf(ctx, agent, signal))
        return topic ? { text, card: { commandId: topic.commandId, title: topic.title } } : { text }
      } catch (error) {
        throw error instanceof DeckError ? new Error(explain(TEXTS.en, error.problem), { cause: error }) : error
      }
    },
  }
}

/** Each on its own, since SourceDeck has tools of the same names and DSH refuses the second. */
export function offerChatTools(ctx: Context, sidecar: Sidecar): void {
  for (const tool of CHAT_TOOLS) {
    ctx.inject(['tools'], scope => void service(scope, 'tools').register(toDefinition(ctx, sidecar, tool)))
  }
}
