import type { Environment, Sidecar } from '../sidecar.ts'
import { type Command, deckHandlers } from './deck-handlers.ts'
import type { Handlers } from './http.ts'
import { settingsHandlers } from './settings-handlers.ts'
import { versionHandlers } from './version-handlers.ts'

export function createHandlers(sidecar: Sidecar, environment: Environment, command: Command): Handlers {
  return {
    ...deckHandlers(sidecar, environment, command),
    ...versionHandlers(sidecar, environment.chats),
    ...settingsHandlers(sidecar, environment, command),
  }
}
