import type { CardsChange } from '../../host/contract/events.ts'
import type { Card, Topic } from '../../host/contract/model.ts'
import { DeckError, type Problem } from '../../host/contract/problem.ts'
import type { Api } from '../state/api.ts'
import { App } from '../state/app.ts'
import { CARDS, CITATION, type SampleRoutes, SESSION, sampleTopic } from './samples.ts'
import { versionRoutes, type VersionScene } from './version-samples.ts'

export interface Scene extends VersionScene {
  topics?: Topic[]
  cards?: Card[]
  overlapping?: string[]
  /** Every route is refused with this. */
  problem?: Problem
}

/** Answers from the scene, in memory. What needs DSH is refused as it is when DSH is away. */
export function sampleApi({
  topics = [sampleTopic()],
  cards = Object.values(CARDS),
  overlapping = [],
  problem,
  ...versionScene
}: Scene): Api {
  let revision = 0
  let settings = { oneRowPerConversation: true }
  const routes: SampleRoutes = {
    'deck/load': () => ({ revision, conversationId: SESSION, topics, shownId: topics[0]?.id ?? null }),
    'cards/load': () => ({ revision, cards }),
    'cards/decide'({ cardId, verdict, reason }): CardsChange {
      cards = cards.map(card => (card.id === cardId ? { ...card, verdict, reason } : card))
      const changed = cards.filter(card => card.id === cardId)
      return { type: 'cards', revision: ++revision, topicId: changed[0]?.topicId ?? '', cards: changed, removedIds: [] }
    },
    ...versionRoutes(versionScene),
    'settings/load': () => ({ revision, settings, overlapping }),
    'settings/save'(change) {
      settings = { ...settings, ...change }
      return null
    },
    'citation/create': ({ cardIds }) => ({ id: 'citation', count: cardIds.length, text: CITATION }),
  }
  return async (name, input) => {
    const route = routes[name]
    if (problem || !route) throw new DeckError(problem?.code ?? 'offline', problem?.detail)
    return route(input)
  }
}

export function sampleApp(api: Api): App {
  return new App(api, {
    openPanel() {},
    reserveInsertion: () => () => true,
    async whenFollowed() {},
    imageUrl: async () => '/assets/icon.svg',
  })
}
