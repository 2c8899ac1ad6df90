import type { CardsChange } from '../../host/contract/events.ts'
import { FAVORITES } from '../../host/contract/favorites.ts'
import type { Card, Topic } from '../../host/contract/model.ts'
import { OPEN_POLICY } from '../../host/contract/policy.ts'
import { DeckError, type Problem } from '../../host/contract/problem.ts'
import type { RouteName, RouteOutput } from '../../host/contract/routes.ts'
import type { GitHubStatus } from '../../host/contract/settings.ts'
import type { Api } from '../state/api.ts'
import { App } from '../state/app.ts'
import { CARDS, CITATION, type SampleRoutes, SESSION, sampleTopic } from './samples.ts'
import { versionRoutes, type VersionScene } from './version-samples.ts'

export interface Scene extends VersionScene {
  topics?: Topic[]
  cards?: Card[]
  overlapping?: string[]
  sourceDeck?: RouteOutput<'settings/load'>['sourceDeck']
  github?: GitHubStatus
  /** These routes never answer. */
  loading?: RouteName[]
  /** These routes are refused. */
  failing?: RouteName[]
  /** Every route is refused with this. */
  problem?: Problem
}

export const COUNTS = { topics: 12, cards: 140, favorites: 5, citations: 9 }

const allowance = { remaining: 57, limit: 60, resetAt: Date.now() }
const NO_TOKEN = {
  source: null,
  allowances: { core: allowance, search: { ...allowance, remaining: 10, limit: 10 } },
  problem: null,
}

function deckRoutes({ topics = [sampleTopic()], cards = Object.values(CARDS) }: Scene): SampleRoutes {
  let revision = 0
  const favorites = cards.flatMap(card =>
    card.isFavorite ? { ...card, id: `favorite ${card.id}`, topicId: FAVORITES, verdict: 'pending' as const } : [],
  )
  let all = [...cards, ...favorites]
  function change({
    cardId,
    sessionId: _,
    ...patch
  }: Partial<Card> & { cardId: string; sessionId?: string }): CardsChange {
    all = all.map(card => (card.id === cardId ? { ...card, ...patch } : card))
    const changed = all.filter(card => card.id === cardId)
    return { type: 'cards', revision: ++revision, topicId: changed[0]?.topicId ?? '', cards: changed, removedIds: [] }
  }
  return {
    'deck/load': () => ({ revision, conversationId: SESSION, topics, shownId: topics[0]?.id ?? null }),
    'history/load': ({ query }) => ({
      revision,
      topics: topics.filter(({ title }) => title.includes(query)),
      hasMore: false,
    }),
    'cards/load': ({ topicId }) => ({
      revision,
      cards: all.filter(card => (card.topicId === FAVORITES) === (topicId === FAVORITES)),
    }),
    'cards/decide': change,
    'cards/compare': change,
    'cards/favorite': change,
    'comparison/fetch': () => null,
    'citation/create': ({ cardIds }) => ({ id: 'citation', count: cardIds.length, text: CITATION }),
  }
}

function settingsRoutes({
  overlapping = [],
  sourceDeck = { isEnabled: false, lastImport: null },
  github = NO_TOKEN,
}: Scene): SampleRoutes {
  const settings = { oneRowPerConversation: true }
  const policy = { ...OPEN_POLICY }
  return {
    'settings/load': () => ({ revision: 0, settings: { ...settings }, policy: { ...policy }, overlapping, sourceDeck }),
    'settings/save': change => Object.assign(settings, change) && null,
    'policy/save': change => Object.assign(policy, change) && null,
    'github/status': () => github,
    'data/count': () => COUNTS,
  }
}

/** Answers from the scene, in memory. What needs DSH is refused as it is when DSH is away. */
export function sampleApi(scene: Scene): Api {
  const routes: SampleRoutes = { ...deckRoutes(scene), ...settingsRoutes(scene), ...versionRoutes(scene) }
  return async (name, input) => {
    if (scene.loading?.includes(name)) await new Promise(() => {})
    const route = scene.failing?.includes(name) ? undefined : routes[name]
    if (scene.problem || !route) throw new DeckError(scene.problem?.code ?? 'offline', scene.problem?.detail)
    return route(input)
  }
}

export function sampleApp(api: Api): App {
  return new App(api, {
    openPanel() {},
    openSettings() {},
    openTranscript() {},
    reserveInsertion: () => () => true,
    preload: () => () => {},
    async whenFollowed() {},
    imageUrl: async () => '/assets/icon.svg',
  })
}
