import { hash } from 'node:crypto'
import { TEXTS } from '../../locale/texts.ts'
import { DeckError, messageOf } from '../contract/problem.ts'
import type { RouteInput, RouteOutput } from '../contract/routes.ts'
import { cardsInTopic } from '../store/cards.ts'
import { citationById, insertCitation, markSent } from '../store/citations.ts'
import { loadCitation, writeWithinLimit } from './citations.ts'
import { toCitedSource } from './cited-source.ts'
import type { Deck } from './deck.ts'
import { requireOwnTopic } from './topics.ts'

/** Sends a message to a chat as its user. A chat that has had this request ignores it. */
export type SendPrompt = (sessionId: string, requestId: string, text: string) => Promise<void>

/** Sends a topic's verdicts to the chat. The same verdicts go once, from whichever tab and however often asked. */
export class Summaries {
  readonly #deck: Deck
  readonly #sendPrompt: SendPrompt
  readonly #sending = new Map<string, Promise<void>>()

  constructor(deck: Deck, sendPrompt: SendPrompt) {
    this.#deck = deck
    this.#sendPrompt = sendPrompt
  }

  async send({ sessionId, topicId, language }: RouteInput<'summary/send'>): Promise<RouteOutput<'summary/send'>> {
    const { db } = this.#deck
    const { conversationId, title } = requireOwnTopic(this.#deck, sessionId, topicId)
    const judged = cardsInTopic(db, topicId).filter(card => card.verdict !== 'pending')
    if (judged.length === 0) throw new DeckError('nothing-judged')
    const id = `sel-${hash('sha256', JSON.stringify(judged.map(card => [card.id, card.verdict, card.reason])))}`
    if (citationById(db, id)?.delivery === 'sent') return 'sent-before'

    const sources = judged.map(card => ({ ...toCitedSource(card), userVerdict: card.verdict }))
    insertCitation(db, { id, conversationId, topicId, delivery: 'pending', ...writeWithinLimit(title, sources) })
    const kept = judged.filter(card => card.verdict === 'kept').length
    const text = `${TEXTS[language].summary.message(kept, judged.length - kept)}\n${loadCitation(this.#deck, sessionId, id).text}`
    const sending = this.#sending.get(id) ?? this.#deliver(sessionId, id, text).finally(() => this.#sending.delete(id))
    this.#sending.set(id, sending)
    await sending
    return 'sent'
  }

  async #deliver(sessionId: string, id: string, text: string): Promise<void> {
    await this.#sendPrompt(sessionId, id, text).catch((error: unknown) => {
      throw new DeckError('summary-not-sent', messageOf(error))
    })
    markSent(this.#deck.db, id)
  }
}
