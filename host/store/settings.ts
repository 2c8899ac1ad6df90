import { OPEN_POLICY } from '../contract/policy.ts'
import type { ImportReport, Policy, Settings } from '../contract/settings.ts'
import type { Database } from './database.ts'

export function readValue<Value>(db: Database, name: string): Value | null {
  return JSON.parse(db.get<{ value: string }>('select value from settings where name = ?', name)?.value ?? 'null')
}

export function writeValue(db: Database, name: string, value: unknown): void {
  db.run('replace into settings (name, value) values (?, ?)', name, JSON.stringify(value))
}

export function readSettings(db: Database): Settings {
  return { oneRowPerConversation: readValue<boolean>(db, 'oneRowPerConversation') ?? true }
}

export function writeSettings(db: Database, settings: Partial<Settings>): void {
  db.transaction(() => {
    for (const [name, value] of Object.entries(settings)) writeValue(db, name, value)
  })
}

export const readImportReport = (db: Database): ImportReport | null => readValue(db, 'sourceDeckImport')

export const writeImportReport = (db: Database, report: ImportReport): void =>
  writeValue(db, 'sourceDeckImport', report)

/** Only the rules that have been set, by the user or by an import. */
export function storedPolicy(db: Database): Partial<Policy> {
  return JSON.parse(
    db.get<{ params: string }>(`select params from scope_policies where id = 'default'`)?.params ?? '{}',
  )
}

export function readPolicy(db: Database): Policy {
  return { ...OPEN_POLICY, ...storedPolicy(db) }
}

export function writePolicy(db: Database, rules: Partial<Policy>): void {
  db.run(
    `insert into scope_policies (id, params) values ('default', ?1)
     on conflict do update set params = json_patch(params, ?1)`,
    JSON.stringify(rules),
  )
}
