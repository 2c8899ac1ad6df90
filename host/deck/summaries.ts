import { hash } from 'node:crypto'
import { TEXTS } from '../../locale/texts.ts'
import { LIMITS } from '../contract/limits.ts'
import { DeckError, messageOf } from '../contract/problem.ts'
import type { RouteInput, RouteOutput } from '../contract/routes.ts'
import { cardsInTopic } from '../store/cards.ts'
import { insertCitation } from '../store/citations.ts'
import { loadCitation, writeWithinLimit } from './citations.ts'
import { toCitedSource } from './cited-source.ts'
import type { Deck } from './deck.ts'
import { requireOwnTopic } from './topics.ts'

/** The user's own messages in a chat. */
export interface ChatMessages {
  /** Whether one that is sent or queued holds this text. */
  holds(sessionId: string, text: string): Promise<boolean>
  /** A chat that has had this request ignores it. */
  send(sessionId: string, requestId: string, text: string): Promise<void>
}

type Delivery = RouteOutput<'summary/send'>

/** Sends a topic's verdicts to the chat, unless it has them, from whichever tab and however often asked. */
export class Summaries {
  readonly #deck: Deck
  readonly #messages: ChatMessages
  readonly #sending = new Map<string, Promise<Delivery>>()

  constructor(deck: Deck, messages: ChatMessages) {
    this.#deck = deck
    this.#messages = messages
  }

  async send({ sessionId, topicId, language }: RouteInput<'summary/send'>): Promise<Delivery> {
    const { db } = this.#deck
    const { conversationId, title } = requireOwnTopic(this.#deck, sessionId, topicId)
    const { kept = [], excluded = [] } = Object.groupBy(cardsInTopic(db, topicId), card => card.verdict)
    const judged = [...kept, ...excluded]
    if (judged.length === 0) throw new DeckError('nothing-judged')

    // Named by its verdicts, so that a retry finds the same frozen text.
    const id = `sel-${hash('sha256', JSON.stringify(judged.map(card => [card.id, card.verdict, card.reason])))}`
    const listed = judged.slice(0, Math.max(kept.length, LIMITS.cardsPerCitation))
    const sources = listed.map(card => ({ ...toCitedSource(card), userVerdict: card.verdict }))
    insertCitation(db, { id, conversationId, topicId, delivery: null, ...writeWithinLimit(title, sources) })
    const lead = TEXTS[language].summary.message(kept.length, excluded.length)
    const sending = this.#sending.get(id) ?? this.#deliver(sessionId, id, lead).finally(() => this.#sending.delete(id))
    this.#sending.set(id, sending)
    return sending
  }

  /** The chat is asked, not the store: the turn that held the summary may have been deleted since. */
  async #deliver(sessionId: string, id: string, lead: string): Promise<Delivery> {
    const { text } = loadCitation(this.#deck, sessionId, id)
    if (await this.#messages.holds(sessionId, text)) return 'sent-before'
    await this.#messages.send(sessionId, hash('sha1', sessionId + id), `${lead}\n${text}`).catch((error: unknown) => {
      throw new DeckError('summary-not-sent', messageOf(error))
    })
    return 'sent'
  }
}
