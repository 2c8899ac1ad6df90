import type { CardsChange } from '../../host/contract/events.ts'
import type { Card, Topic } from '../../host/contract/model.ts'
import { DeckError, type Problem } from '../../host/contract/problem.ts'
import type { RouteInput, RouteName, RouteOutput } from '../../host/contract/routes.ts'
import type { TurnDetails } from '../../host/contract/versions.ts'
import type { Api } from '../state/api.ts'
import { App } from '../state/app.ts'
import { CARDS, CITATION, MODELS, SESSION, sampleTopic, TURN_DETAILS } from './samples.ts'

export interface Scene {
  topics?: Topic[]
  cards?: Card[]
  details?: TurnDetails
  overlapping?: string[]
  /** Every route is refused with this. */
  problem?: Problem
}

type Routes = { [Name in RouteName]?: (input: RouteInput<Name>) => RouteOutput<Name> }

/** Answers from the scene, in memory. What needs DSH is refused as it is when DSH is away. */
export function sampleApi({
  topics = [sampleTopic()],
  cards = Object.values(CARDS),
  details = TURN_DETAILS,
  overlapping = [],
  problem,
}: Scene): Api {
  let revision = 0
  let settings = { oneRowPerConversation: true }
  const routes: Routes = {
    'deck/load': () => ({ revision, conversationId: SESSION, topics, shownId: topics[0]?.id ?? null }),
    'cards/load': () => ({ revision, cards }),
    'cards/decide'({ cardId, verdict, reason }): CardsChange {
      cards = cards.map(card => (card.id === cardId ? { ...card, verdict, reason } : card))
      const changed = cards.filter(card => card.id === cardId)
      return { type: 'cards', revision: ++revision, topicId: changed[0]?.topicId ?? '', cards: changed, removedIds: [] }
    },
    'turn/load': () => details,
    'models/load': () => MODELS,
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
