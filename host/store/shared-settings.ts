import type { SharedSetting, SharedSettings } from '../versions/shared-settings.ts'
import type { Database } from './database.ts'

/** The latest that the host has seen in any version. It outlives that version's log. */
export function rememberedSettings(db: Database, conversationId: string): SharedSettings {
  const sql = 'select type, time, data from shared_settings where conversation_id = ?'
  const rows = db.all<SharedSetting & { data: string }>(sql, conversationId)
  return new Map(rows.map(row => [row.type, { ...row, data: JSON.parse(row.data) }]))
}

export function rememberSettings(db: Database, conversationId: string, settings: SharedSetting[]): void {
  if (settings.length === 0) return
  db.transaction(() => {
    for (const { type, time, data } of settings) {
      db.run(
        'replace into shared_settings (conversation_id, type, time, data) values (?, ?, ?, ?)',
        conversationId,
        type,
        time,
        JSON.stringify(data),
      )
    }
  })
}
