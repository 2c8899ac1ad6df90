import type { Context } from '@deepseek-ai/cordis'
import type { Config } from './config.ts'
import { offerChatTools } from './dsh/chat-tools.ts'
import { DeckCommand } from './dsh/command.ts'
import { environmentOf } from './dsh/environment.ts'
import { serveRoutes, serveStream } from './dsh/transport.ts'
import { watchVersions } from './dsh/version-hooks.ts'
import { createHandlers } from './routes/handlers.ts'
import { toFetchRoutes } from './routes/http.ts'
import { Sidecar } from './sidecar.ts'

export { Config } from './config.ts'

export const name = 'dsh-deck'

export function apply(ctx: Context, config: Config): void {
  const environment = environmentOf(ctx)
  const sidecar = new Sidecar(config, environment)
  ctx.effect(() => () => sidecar.close())
  const command = new DeckCommand(ctx, (sessionId, need, commandId) =>
    sidecar.parts.research.start(sessionId, need, commandId),
  )
  serveRoutes(ctx, toFetchRoutes(createHandlers(sidecar, environment, command)))
  serveStream(ctx, sidecar.changes)
  offerChatTools(ctx, sidecar)
  watchVersions(ctx, sidecar)
  ctx.inject(['dshHomePath'], () => sidecar.importAtFirstStart())
}
