import { HOUHUIYAO_NAMES } from '../contract/houhuiyao.ts'
import type { Language } from '../contract/model.ts'
import { createCitation, loadCitation } from '../deck/citations.ts'
import { decide, loadCards } from '../deck/screening.ts'
import { copyTopic, loadDeck, showTopic } from '../deck/topics.ts'
import type { Environment, Sidecar } from '../sidecar.ts'
import { readSettings, writeSettings } from '../store/settings.ts'
import type { Handlers } from './http.ts'
import { versionHandlers } from './version-handlers.ts'

interface Command {
  setLanguage(language: Language): Promise<void>
  submit(sessionId: string, need: string): Promise<void>
}

export function createHandlers(sidecar: Sidecar, { chats, enabledPlugins }: Environment, command: Command): Handlers {
  return {
    'language/set': ({ language }) => command.setLanguage(language),
    'deck/load': ({ sessionId }) => loadDeck(sidecar.parts.deck, sessionId),
    'topic/show': input => showTopic(sidecar.parts.deck, input),
    'topic/copy': ({ sessionId, topicId }) => copyTopic(sidecar.parts.deck, sessionId, topicId),
    'cards/load': ({ topicId }) => loadCards(sidecar.parts.deck, topicId),
    'cards/decide': input => decide(sidecar.parts.deck, input),
    'cards/recheck': ({ topicId }) => sidecar.parts.checker.recheck(topicId),
    'research/start': ({ sessionId, need }) => {
      // Refused here, so that the chat's log does not keep a failed command that the user never typed.
      sidecar.parts.research.assertCanStart(sessionId, need)
      return command.submit(sessionId, need)
    },
    'research/continue': input => sidecar.parts.research.continue(input),
    'research/stop': input => sidecar.parts.research.stop(input),
    'citation/create': input => createCitation(sidecar.parts.deck, input),
    'citation/load': ({ sessionId, citationId }) => loadCitation(sidecar.parts.deck, sessionId, citationId),
    ...versionHandlers(sidecar, chats),
    'settings/load': () => ({
      revision: sidecar.changes.revision,
      settings: readSettings(sidecar.parts.deck.db),
      overlapping: enabledPlugins().filter(name => HOUHUIYAO_NAMES.includes(name)),
    }),
    'settings/save': settings => writeSettings(sidecar.parts.deck.db, settings),
  }
}
