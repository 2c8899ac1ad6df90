import type { Settings } from '../contract/settings.ts'
import type { Database } from './database.ts'

const DEFAULTS: Settings = { oneRowPerConversation: true }

export function readSettings(db: Database): Settings {
  const rows = db.all<{ name: string; value: string }>('select name, value from settings')
  return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])) }
}

export function writeSettings(db: Database, settings: Partial<Settings>): void {
  db.transaction(() => {
    for (const [name, value] of Object.entries(settings))
      db.run('replace into settings (name, value) values (?, ?)', name, JSON.stringify(value))
  })
}
