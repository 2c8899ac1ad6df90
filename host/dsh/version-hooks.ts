import type { Context } from '@deepseek-ai/cordis'
import { problemOf } from '../contract/problem.ts'
import type { Sidecar } from '../sidecar.ts'
import { isSharedSetting } from '../versions/shared-settings.ts'

/** What versions do without a page: keep permissions in step, report compaction, and hide rows whose work has ended. */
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

  /** After DSH has finished with the event, and never into its emitter. */
  const later = (work: () => Promise<void> | undefined): void => {
    setImmediate(() =>
      Promise.resolve()
        .then(work)
        .catch(error => ctx.logger.warn(error)),
    )
  }
  const retryHiding = (): void => later(() => sidecar.openParts?.versions.retryHiding())
  ctx.on('agent/status', ({ status }) => status === 'idle' && retryHiding())
  ctx.on('agent/disposed', retryHiding)
  ctx.on('session/event', ({ id }, event) => {
    if (isSharedSetting(event)) later(() => sidecar.openParts?.versions.noteSettings(id))
    if (['compaction/start', 'compaction/end'].includes(event.type))
      later(() => sidecar.openParts?.versions.noteCompaction(id))
  })
}
