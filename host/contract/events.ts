import * as z from 'zod'
import { Card, Id, Revision, Topic } from './model.ts'
import { VersionChange } from './versions.ts'

const TopicChange = z.object({ type: z.literal('topic'), revision: Revision, topic: Topic })

const ShownChange = z.object({
  type: z.literal('shown'),
  revision: Revision,
  conversationId: Id,
  topic: Topic,
  /** The chat whose model asked for it, and whose panel should open. */
  openIn: Id.optional(),
})

/** So much has changed that a page should refetch what it shows. */
const SweepingChange = z.object({ type: z.literal('everything'), revision: Revision })

export const CardsChange = z.object({
  type: z.literal('cards'),
  revision: Revision,
  topicId: Id,
  cards: z.array(Card),
  removedIds: z.array(Id),
})
export type CardsChange = z.infer<typeof CardsChange>

export const Change = z.discriminatedUnion('type', [
  TopicChange,
  ShownChange,
  CardsChange,
  VersionChange,
  SweepingChange,
])
export type Change = z.infer<typeof Change>

/** `hello` opens every connection. Nothing is replayed, so a page then refetches what it shows. */
export type StreamEvent = Change | { type: 'hello' }
