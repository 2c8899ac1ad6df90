import * as z from 'zod'
import { CardsChange } from './events.ts'
import { LIMITS } from './limits.ts'
import { Card, Citation, Id, InChat, Language, Revision, Topic, Verdict } from './model.ts'
import { Settings } from './settings.ts'
import { VERSION_ROUTES } from './version-routes.ts'

const InTopic = InChat.extend({ topicId: Id })
const Nothing = z.null()

/** Every route is a POST of JSON. A refusal has an error status and a `Problem` as its body. */
export const ROUTES = {
  'language/set': { input: z.object({ language: Language }), output: Nothing },
  'deck/load': {
    input: InChat,
    output: z.object({ revision: Revision, conversationId: Id, topics: z.array(Topic), shownId: Id.nullable() }),
  },
  'topic/show': { input: z.union([InTopic, InChat.extend({ commandId: Id })]), output: Nothing },
  'topic/copy': { input: InTopic, output: Nothing },
  'cards/load': { input: z.object({ topicId: Id }), output: z.object({ revision: Revision, cards: z.array(Card) }) },
  'cards/decide': {
    input: InChat.extend({ cardId: Id, verdict: Verdict, reason: z.string().trim().max(LIMITS.reasonChars) }),
    output: CardsChange,
  },
  'cards/recheck': { input: z.object({ topicId: Id }), output: Nothing },
  'research/start': { input: InChat.extend({ need: z.string().trim().min(1) }), output: Nothing },
  'research/continue': { input: InTopic.extend({ note: z.string().trim() }), output: Nothing },
  'research/stop': { input: InTopic, output: Nothing },
  'citation/create': { input: InTopic.extend({ cardIds: z.array(Id).min(1) }), output: Citation },
  'citation/load': { input: InChat.extend({ citationId: Id }), output: Citation },
  ...VERSION_ROUTES,
  'settings/load': {
    input: z.strictObject({}),
    /** `overlapping` are enabled plugins that do one of our jobs. */
    output: z.object({ revision: Revision, settings: Settings, overlapping: z.array(z.string()) }),
  },
  'settings/save': { input: z.strictObject(Settings.partial().shape), output: Nothing },
} as const

export type RouteName = keyof typeof ROUTES
export type RouteInput<Name extends RouteName> = z.infer<(typeof ROUTES)[Name]['input']>
export type RouteOutput<Name extends RouteName> = z.infer<(typeof ROUTES)[Name]['output']>
