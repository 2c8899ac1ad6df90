import type { Context } from '@deepseek-ai/cordis'
import { problemOf } from '../contract/problem.ts'
import type { Sidecar } from '../sidecar.ts'

/** What versions do without a page: keep permissions in step, and hide rows whose work has ended. */
export function watchVersions(ctx: Context, sidecar: Sidecar): void {
  ctx.on(
    'agent/pre-step',
    async ({ agent }, next) => {
      try {
        await sidecar.parts.versions.alignBeforeStep(agent.id)
      } catch (error) {
        // A version must not run on permissions that may be too wide. Our store failing stops no chat.
        if (problemOf(error).code === 'settings-not-carried') throw error
      }
      return next()
    },
    { prepend: true },
  )

  const retryHiding = async (): Promise<void> => sidecar.openParts?.versions.retryHiding()
  const retrySoon = (): void => void setImmediate(() => retryHiding().catch(error => ctx.logger.warn(error)))
  ctx.on('agent/status', ({ status }) => status === 'idle' && retrySoon())
  ctx.on('agent/disposed', retrySoon)
}
