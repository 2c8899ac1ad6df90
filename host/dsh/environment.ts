import type { Context } from '@deepseek-ai/cordis'
import type { Environment } from '../sidecar.ts'
import { modelsOf } from './models.ts'
import { optionalService, service } from './port.ts'
import { sessionsOf } from './sessions.ts'
import { sidebarOf } from './sidebar.ts'
import { runSubagent } from './subagents.ts'

export function environmentOf(ctx: Context): Environment {
  return {
    databasePath: () => service(ctx, 'dshHomePath')('dsh-deck', 'deck.sqlite'),
    githubToken: async () => (await optionalService(ctx, 'credentials')?.resolve('DECK_GITHUB_TOKEN'))?.value,
    runWorker: spec => runSubagent(ctx, spec),
    chats: { sessions: sessionsOf(ctx), models: modelsOf(ctx), sidebar: sidebarOf(ctx) },
    enabledPlugins: () =>
      [...service(ctx, 'loader').entries()].filter(entry => !entry.disabled).map(entry => entry.options.name),
    report: error => ctx.logger.warn(error),
  }
}
