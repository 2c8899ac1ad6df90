import type { VERSION_ROUTES } from '../contract/version-routes.ts'
import type { Sidecar } from '../sidecar.ts'
import { listModels } from '../versions/model-choice.ts'
import type { Chats } from '../versions/sessions.ts'
import type { Handlers } from './http.ts'

export function versionHandlers(sidecar: Sidecar, chats: Chats): Handlers<keyof typeof VERSION_ROUTES> {
  return {
    'version/load': ({ sessionId }) => sidecar.parts.versions.load(sessionId),
    'version/opened': input => sidecar.parts.versions.opened(input),
    'version/flip': input => sidecar.parts.versions.flip(input),
    'version/make': input => sidecar.parts.versions.act(input),
    'version/import': input => sidecar.parts.versions.import(input),
    'turn/load': input => sidecar.parts.versions.details(input),
    'turn/versions': input => sidecar.parts.versions.summaries(input),
    'turn/compare': input => sidecar.parts.versions.compare(input),
    'models/load': ({ sessionId }) => listModels(chats, sessionId),
  }
}
