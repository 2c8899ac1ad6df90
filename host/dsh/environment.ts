import type { Context } from '@deepseek-ai/cordis'
import type { TokenStore } from '../github/token.ts'
import type { Environment } from '../sidecar.ts'
import { agentOf, keepBlankChat, messagesOf } from './chats.ts'
import { modelsOf } from './models.ts'
import { optionalService, service } from './port.ts'
import { sessionsOf } from './sessions.ts'
import { sidebarOf } from './sidebar.ts'
import { runSubagent } from './subagents.ts'

const TOKEN_NAME = 'DECK_GITHUB_TOKEN'

function tokenStoreOf(ctx: Context): TokenStore {
  return {
    value: async () => (await optionalService(ctx, 'credentials')?.resolve(TOKEN_NAME))?.value,
    source: async () => (await optionalService(ctx, 'credentials')?.resolve(TOKEN_NAME))?.source ?? null,
    save: token =>
      token ? service(ctx, 'credentials').set(TOKEN_NAME, token) : service(ctx, 'credentials').unset(TOKEN_NAME),
  }
}

export function environmentOf(ctx: Context): Environment {
  return {
    databasePath: () => service(ctx, 'dshHomePath')('dsh-deck', 'deck.sqlite'),
    sourceDeckFolder: () => service(ctx, 'dshHomePath')('storages', 'source_deck'),
    githubToken: tokenStoreOf(ctx),
    keepChat: async (sessionId, title) => keepBlankChat(ctx, await agentOf(ctx, sessionId), title),
    messages: messagesOf(ctx),
    runWorker: spec => runSubagent(ctx, spec),
    chats: { sessions: sessionsOf(ctx), models: modelsOf(ctx), sidebar: sidebarOf(ctx) },
    enabledPlugins: () =>
      [...service(ctx, 'loader').entries()].filter(entry => !entry.disabled).map(entry => entry.options.name),
    report: error => ctx.logger.warn(error),
  }
}
