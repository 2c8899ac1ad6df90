import type { Language } from '../contract/model.ts'
import type { DECK_ROUTES } from '../contract/routes.ts'
import { createCitation, loadCitation, offerCitations } from '../deck/citations.ts'
import { addCriteria, compare, overrule, removeCriterion } from '../deck/comparison.ts'
import { loadHistory, markDeleted, renameTopic } from '../deck/history.ts'
import { decide, loadCards, setFavorite } from '../deck/screening.ts'
import { copyTopic, loadDeck, shownTitle, showTopic } from '../deck/topics.ts'
import { exportTopic } from '../export/export.ts'
import type { Environment, Sidecar } from '../sidecar.ts'
import type { Handlers } from './http.ts'

export interface Command {
  setLanguage(language: Language): Promise<void>
  submit(sessionId: string, need: string): Promise<void>
}

export function deckHandlers(
  sidecar: Sidecar,
  { keepChat, report }: Environment,
  command: Command,
): Handlers<keyof typeof DECK_ROUTES> {
  /** For actions that can give a blank chat its first topic. They have succeeded even if naming the chat fails. */
  async function keepingChat<Result>(sessionId: string, action: Result): Promise<Awaited<Result>> {
    const result = await action
    await keepChat(sessionId, shownTitle(sidecar.parts.deck, sessionId)).catch(report)
    return result
  }

  return {
    'deck/load': ({ sessionId }) => {
      // Another host may have died in a round since the store was opened.
      sidecar.parts.research.sweep()
      return loadDeck(sidecar.parts.deck, sessionId)
    },
    'history/load': input => loadHistory(sidecar.parts.deck, input),
    'topic/show': input => void showTopic(sidecar.parts.deck, input),
    'topic/copy': ({ sessionId, topicId }) => keepingChat(sessionId, copyTopic(sidecar.parts.deck, sessionId, topicId)),
    'topic/rename': input => renameTopic(sidecar.parts.deck, input),
    'topic/delete': async ({ topicId }) => {
      markDeleted(sidecar.parts.deck, topicId, true)
      await sidecar.parts.research.stopIn(topicId)
    },
    'topic/restore': ({ topicId }) => {
      markDeleted(sidecar.parts.deck, topicId, false)
      sidecar.parts.checker.scheduleRetry()
    },
    'topic/export': input => exportTopic(sidecar.parts.deck, input),
    'cards/load': ({ topicId }) => loadCards(sidecar.parts.deck, topicId),
    'cards/decide': input => decide(sidecar.parts.deck, input),
    'cards/compare': input => compare(sidecar.parts.deck, input),
    'cards/favorite': input => setFavorite(sidecar.parts.deck, input),
    'cards/recheck': ({ topicId }) => sidecar.parts.checker.recheck(topicId),
    'cards/refresh': ({ topicId }) => sidecar.parts.checker.refresh(topicId),
    'cards/paste': input => keepingChat(input.sessionId, sidecar.parts.collector.paste(input)),
    'cards/search': input => keepingChat(input.sessionId, sidecar.parts.collector.search(input)),
    'cards/adopt': input => keepingChat(input.sessionId, sidecar.parts.collector.adoptFavorite(input)),
    'comparison/fetch': ({ topicId }) => sidecar.parts.checker.fetchForComparison(topicId),
    'criteria/add': input => addCriteria(sidecar.parts.deck, input),
    'criteria/remove': input => removeCriterion(sidecar.parts.deck, input),
    'cell/overrule': input => overrule(sidecar.parts.deck, input),
    'research/start': ({ sessionId, need }) => {
      // Refused here, so that the chat's log does not keep a failed command that the user never typed.
      sidecar.parts.research.assertCanStart(sessionId, need)
      return command.submit(sessionId, need)
    },
    'research/continue': input => sidecar.parts.research.continue(input),
    'research/fill': input => sidecar.parts.research.fill(input),
    'research/stop': input => sidecar.parts.research.stop(input),
    'citation/create': input => createCitation(sidecar.parts.deck, input),
    'citation/load': ({ sessionId, citationId }) => loadCitation(sidecar.parts.deck, sessionId, citationId),
    'citation/offers': input => offerCitations(sidecar.parts.deck, input),
    'summary/send': input => sidecar.parts.summaries.send(input),
  }
}
