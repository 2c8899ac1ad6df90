import type { Context } from '@deepseek-ai/cordis'
import type { Environment } from '../sidecar.ts'
import { optionalService, service } from './port.ts'
import { runSubagent } from './subagents.ts'

export function environmentOf(ctx: Context): Environment {
  return {
    databasePath: () => service(ctx, 'dshHomePath')('dsh-deck', 'deck.sqlite'),
    githubToken: async () => (await optionalService(ctx, 'credentials')?.resolve('DECK_GITHUB_TOKEN'))?.value,
    runWorker: spec => runSubagent(ctx, spec),
    report: error => ctx.logger.warn(error),
  }
}
