import type { Context } from '@deepseek-ai/cordis'
import * as z from 'zod'
import type { Sidebar } from '../versions/sessions.ts'
import { service, type Services } from './port.ts'

const ActiveSessionError = z.object({ activity: z.array(z.object({ kind: z.string() })).min(1) })

export function sidebarOf(ctx: Context): Sidebar {
  const registry = (): Services['workspaceRegistry'] => service(ctx, 'workspaceRegistry')
  const isPinned = (id: string): boolean => registry().pinnedSessionIds.includes(id)
  return {
    isArchived: id => registry().archivedSessionIds.includes(id),
    async archive(id) {
      try {
        // Never with `stopActivity`, which would delete the session's reminders for good.
        await registry().archiveSession(id)
        return []
      } catch (error) {
        const refusal = ActiveSessionError.safeParse(error)
        if (!refusal.success) throw error
        return refusal.data.activity.map(({ kind }) => kind)
      }
    },
    unarchive: id => registry().unarchiveSession(id),
    isPinned,
    async setPinned(id, shouldBePinned) {
      if (shouldBePinned !== isPinned(id))
        await (shouldBePinned ? registry().pinSession(id) : registry().unpinSession(id))
    },
  }
}
