import * as z from 'zod'
import { Card, Id, Topic } from './model.ts'

/** Counts the changes of one run of the sidecar, so that a page can tell which ones a snapshot already holds. */
export const Revision = z.number()

const TopicChange = z.object({ type: z.literal('topic'), revision: Revision, topic: Topic })

const ShownChange = z.object({ type: z.literal('shown'), revision: Revision, conversationId: Id, topic: Topic })

export const CardsChange = z.object({
  type: z.literal('cards'),
  revision: Revision,
  topicId: Id,
  cards: z.array(Card),
  removedIds: z.array(Id),
})
export type CardsChange = z.infer<typeof CardsChange>

export const Change = z.discriminatedUnion('type', [TopicChange, ShownChange, CardsChange])
export type Change = z.infer<typeof Change>

/** `hello` opens every connection. Nothing is replayed, so a page then refetches what it shows. */
export type StreamEvent = Change | { type: 'hello' }
