import * as z from 'zod'
import { CardsChange } from './events.ts'
import { LIMITS } from './limits.ts'
import { Answer, Card, Citation, Collected, Id, InChat, Language, Offer, Revision, Topic, Verdict } from './model.ts'
import { DataCounts, GitHubStatus, ImportReport, Policy, Settings } from './settings.ts'
import { VERSION_ROUTES } from './version-routes.ts'

const OfTopic = z.object({ topicId: Id })
const InTopic = InChat.extend({ topicId: Id })
const OnCard = InChat.extend({ cardId: Id })
/** Without a topic, the cards start a new one. */
const IntoTopic = InChat.extend({ topicId: Id.optional() })
const Words = z.string().trim().min(1)
const Query = z.string().transform(query => query.slice(0, LIMITS.queryChars))
const NoInput = z.strictObject({})
const Nothing = z.null()

export const DECK_ROUTES = {
  'deck/load': {
    input: InChat,
    output: z.object({ revision: Revision, conversationId: Id, topics: z.array(Topic), shownId: Id.nullable() }),
  },
  'history/load': {
    input: InChat.extend({ query: Query, limit: z.int().positive() }),
    output: z.object({ revision: Revision, topics: z.array(Topic), hasMore: z.boolean() }),
  },
  'topic/show': { input: z.union([InTopic, InChat.extend({ commandId: Id })]), output: Nothing },
  'topic/copy': { input: InTopic, output: Nothing },
  'topic/rename': { input: OfTopic.extend({ title: Words.max(LIMITS.titleChars) }), output: Nothing },
  'topic/delete': { input: OfTopic, output: Nothing },
  'topic/restore': { input: OfTopic, output: Nothing },
  'topic/export': {
    input: OfTopic.extend({ format: z.enum(['md', 'csv']), isComparison: z.boolean(), language: Language }),
    output: z.string(),
  },
  'cards/load': { input: OfTopic, output: z.object({ revision: Revision, cards: z.array(Card) }) },
  'cards/decide': {
    input: OnCard.extend({ verdict: Verdict, reason: z.string().trim().max(LIMITS.reasonChars) }),
    output: CardsChange,
  },
  'cards/compare': { input: OnCard.extend({ isCompared: z.boolean() }), output: CardsChange },
  'cards/favorite': { input: z.object({ cardId: Id, isFavorite: z.boolean() }), output: CardsChange },
  'cards/recheck': { input: OfTopic, output: Nothing },
  'cards/refresh': { input: OfTopic, output: Nothing },
  'cards/paste': { input: IntoTopic.extend({ text: Words }), output: Collected },
  'cards/search': { input: IntoTopic.extend({ text: Words }), output: Collected },
  'cards/adopt': { input: IntoTopic.extend({ cardId: Id }), output: Collected },
  'comparison/fetch': { input: OfTopic, output: Nothing },
  'criteria/add': { input: InTopic.extend({ text: Words }), output: Nothing },
  'criteria/remove': { input: InTopic.extend({ criterionId: Id, isRemoved: z.boolean() }), output: Nothing },
  /** Null withdraws the user's answer, and `empty` what research found too. */
  'cell/overrule': {
    input: OnCard.extend({ criterionId: Id, answer: Answer.or(z.literal('empty')).nullable() }),
    output: CardsChange,
  },
  'research/start': { input: InChat.extend({ need: Words }), output: Nothing },
  'research/continue': { input: InTopic.extend({ note: z.string().trim() }), output: Nothing },
  'research/fill': { input: InTopic, output: Nothing },
  'research/stop': { input: InTopic, output: Nothing },
  'citation/create': {
    input: InTopic.extend({ cardIds: z.array(Id).min(1), withTable: z.boolean().optional(), id: Id.optional() }),
    output: Citation,
  },
  'citation/load': { input: InChat.extend({ citationId: Id }), output: Citation },
  'citation/offers': { input: InChat.extend({ query: Query }), output: z.array(Offer) },
  'summary/send': { input: InTopic.extend({ language: Language }), output: z.enum(['sent', 'sent-before']) },
} as const

export const SETTINGS_ROUTES = {
  'language/set': { input: z.object({ language: Language }), output: Nothing },
  'settings/load': {
    input: NoInput,
    output: z.object({
      revision: Revision,
      settings: Settings,
      policy: Policy,
      /** Enabled plugins that also make answer versions. */
      overlapping: z.array(z.string()),
      sourceDeck: z.object({ isEnabled: z.boolean(), lastImport: ImportReport.nullable() }),
    }),
  },
  'settings/save': { input: z.strictObject(Settings.partial().shape), output: Nothing },
  'policy/save': { input: z.strictObject(Policy.partial().shape), output: Nothing },
  'github/status': { input: NoInput, output: GitHubStatus },
  /** Null removes the token. */
  'github/token': { input: z.object({ token: Words.nullable() }), output: GitHubStatus },
  'data/count': { input: NoInput, output: DataCounts },
  'data/import': { input: NoInput, output: Nothing },
  'data/clear': { input: z.object({ isConfirmed: z.literal(true) }), output: Nothing },
} as const

/** Every route is a POST of JSON. A refusal has an error status and a `Problem` as its body. */
export const ROUTES = { ...DECK_ROUTES, ...VERSION_ROUTES, ...SETTINGS_ROUTES }

export type RouteName = keyof typeof ROUTES
export type RouteInput<Name extends RouteName> = z.infer<(typeof ROUTES)[Name]['input']>
export type RouteOutput<Name extends RouteName> = z.infer<(typeof ROUTES)[Name]['output']>
