import { hash } from 'node:crypto'
import * as z from 'zod'
import { LIMITS } from '../contract/limits.ts'
import type { Topic } from '../contract/model.ts'
import { wordsOf } from '../contract/words.ts'
import type { Checker } from '../deck/checker.ts'
import { citationsToAddresses } from '../deck/citations.ts'
import type { Deck } from '../deck/deck.ts'
import { checkSources, receive } from '../deck/intake.ts'
import { Submission, SubmittedSources } from '../deck/submission.ts'
import { shorten } from '../deck/text.ts'
import { createTopic, showTopic } from '../deck/topics.ts'
import { newId } from '../store/database.ts'
import { readPolicy } from '../store/settings.ts'
import { needOf, topicsByCall } from '../store/topics.ts'
import { conversationOf } from '../store/versions.ts'
import type { Research } from './research.ts'
import { parseArguments } from './worker.ts'

/** The turn in which a chat's model calls, as DSH reports it. */
export interface ChatCall {
  sessionId: string
  turn: number
  question: string
  /** The `commandId` of each card that this turn has left so far. */
  cardsLeft: string[]
  signal: AbortSignal
}

/** A tool of the chat's own model. A `topic` in its result leaves a card in the chat. */
export interface ChatTool {
  name: string
  description: string
  parameters: z.ZodType
  run(
    parts: { deck: Deck; checker: Checker; research: Research },
    args: unknown,
    call: ChatCall,
  ): Promise<{ text: string; topic?: Topic }>
}

const SEARCH_CALL = 'deck-call'
const OPENS_PANEL = { opensPanel: true }
const LEAVE_IT =
  'Cards appear in the deck, where the user screens them and cites what they want. Do not wait or search yourself; just say so briefly.'

const SearchArguments = z.object({ request: z.string().trim().min(1), note: z.string().trim().nullish() })

const spellingOf = (need: string): string => wordsOf(need.replace(/[.!。！]\s*$/, '')).join(' ')

const searchTool: ChatTool = {
  name: 'deck_search',
  description:
    'Start background research for libraries in the deck (资料台), a side panel of cards. Returns at once. ' +
    'Call it only when the user names the deck, as in "use the deck to find 4 Markdown editors" or "用资料台找…", never for an ordinary search.',
  parameters: z.object({
    request: z.string().describe("The need, in the user's own words"),
    note: z
      .string()
      .optional()
      .describe('Project context, such as stack and limits. The researcher cannot see this chat.'),
  }),
  async run({ deck, research }, args, { sessionId }) {
    const { request, note } = parseArguments(SearchArguments, args)
    // A regenerated turn asks again for what its earlier version has started.
    const known = topicsByCall(deck.db, conversationOf(deck.db, sessionId), SEARCH_CALL).find(
      ({ id }) => spellingOf(needOf(deck.db, id)) === spellingOf(citationsToAddresses(request)),
    )
    if (!known) {
      const topic = research.start(sessionId, request, newId(SEARCH_CALL), { note: note ?? '', ...OPENS_PANEL })
      return { topic, text: `Research has started. ${LEAVE_IT}` }
    }
    const isFruitless = known.cardCount === 0 && known.round?.status !== 'running'
    if (isFruitless) research.continue({ sessionId, topicId: known.id, note: note ?? '' })
    const topic = showTopic(deck, { sessionId, topicId: known.id }, OPENS_PANEL)
    return {
      topic,
      text: `${isFruitless ? 'Research has started again' : 'This need has a topic already, which is now open'}. ${LEAVE_IT}`,
    }
  },
}

const submitTool: ChatTool = {
  name: 'deck_submit_sources',
  description:
    'Put sources that you already have into the deck (资料台) as cards. Call it only when the user asks to see or screen them there, as in "把这些放到资料台".',
  parameters: z.object({
    sources: z.array(z.object({ url: z.string(), title: z.string().optional(), note: z.string().optional() })),
  }),
  async run({ deck, checker }, args, { sessionId, turn, question, cardsLeft, signal }) {
    const { db } = deck
    const submission = new Submission(
      parseArguments(z.object({ sources: SubmittedSources }), args).sources,
      readPolicy(db),
    )
    const arrivals = await checkSources(checker, submission.wanted, { signal })
    if (arrivals.length === 0) return { text: submission.report([]) }
    // The calls of one turn share a topic, also when it is regenerated.
    const conversationId = conversationOf(db, sessionId)
    const commandId = `deck-sources-${hash('sha1', [conversationId, turn, question].join('\n'))}`
    const need =
      shorten(citationsToAddresses(question), LIMITS.needChars) ||
      arrivals.map(({ address }) => address.name).join(', ')
    const { topicId, receipts } = receive(deck, checker, arrivals, () => ({
      topicId: topicsByCall(db, conversationId, commandId)[0]?.id ?? createTopic(deck, sessionId, { commandId, need }),
      roundId: null,
      origin: 'model',
    }))
    const topic = showTopic(deck, { sessionId, topicId }, OPENS_PANEL)
    return { text: submission.report(receipts), topic: cardsLeft.includes(commandId) ? undefined : topic }
  },
}

/** Every chat request carries these, so together they stay under 1.5 KB. */
export const CHAT_TOOLS = [searchTool, submitTool]
