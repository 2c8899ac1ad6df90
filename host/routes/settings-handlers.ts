import { HOUHUIYAO_NAMES } from '../contract/houhuiyao.ts'
import type { SETTINGS_ROUTES } from '../contract/routes.ts'
import { savePolicy } from '../deck/policy-input.ts'
import { replaceToken, statusOf } from '../github/token.ts'
import type { Environment, Sidecar } from '../sidecar.ts'
import { readImportReport, readPolicy, readSettings, writeSettings } from '../store/settings.ts'
import { clearData, compact, countData } from '../store/upkeep.ts'
import type { Command } from './deck-handlers.ts'
import type { Handlers } from './http.ts'

export function settingsHandlers(
  sidecar: Sidecar,
  { enabledPlugins, githubToken }: Environment,
  command: Command,
): Handlers<keyof typeof SETTINGS_ROUTES> {
  return {
    'language/set': ({ language }) => command.setLanguage(language),
    'settings/load': () => {
      const [{ db }, plugins] = [sidecar.parts.deck, enabledPlugins()]
      return {
        revision: sidecar.changes.revision,
        settings: readSettings(db),
        policy: readPolicy(db),
        overlapping: plugins.filter(name => HOUHUIYAO_NAMES.includes(name)),
        sourceDeck: { isEnabled: plugins.includes('dsh-source-deck'), lastImport: readImportReport(db) },
      }
    },
    'settings/save': settings => writeSettings(sidecar.parts.deck.db, settings),
    'policy/save': rules => savePolicy(sidecar.parts.deck, rules),
    'github/status': () => statusOf(sidecar.parts.github, githubToken),
    'github/token': async ({ token }) => {
      const { github, checker } = sidecar.parts
      await replaceToken(github, githubToken, token)
      checker.recheckAll()
      return statusOf(github, githubToken)
    },
    'data/count': () => countData(sidecar.parts.deck.db),
    'data/import': () => sidecar.parts.sourceDeck.run(),
    'data/clear': async () => {
      const { deck, research, sourceDeck } = sidecar.parts
      await sourceDeck.cancel()
      const stopping = research.end('stopped')
      deck.db.transaction(() => {
        sourceDeck.dismiss()
        clearData(deck.db)
      })
      deck.changes.publish({ type: 'everything' })
      await stopping
      compact(deck.db)
    },
  }
}
