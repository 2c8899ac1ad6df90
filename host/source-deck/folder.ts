import type { Dirent } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { DeckError, messageOf } from '../contract/problem.ts'
import { RecordId, type Records, type Table, TABLES } from './records.ts'

const FILES_AT_ONCE = 8
const SUFFIX = '.json'

const Envelope = z.object({ version: z.literal(1), record: z.unknown() })

/** Unlike `readFile`, this drops a byte order mark. */
const utf8 = new TextDecoder()

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code

export interface FolderContent {
  records: Records
  /** Paths under the folder. */
  unreadable: string[]
}

async function readRecord(table: Table, entry: Dirent): Promise<{ id: string }> {
  // Reading a pipe would never end.
  if (entry.isFIFO()) throw new Error('not a file')
  const { record } = Envelope.parse(JSON.parse(utf8.decode(await readFile(join(entry.parentPath, entry.name)))))
  return { ...TABLES[table].parse(record), id: RecordId.parse(entry.name.slice(0, -SUFFIX.length)) }
}

async function requireFolder(folder: string): Promise<void> {
  await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') throw new DeckError('source-deck-absent', folder)
    throw new DeckError('source-deck-failed', messageOf(error))
  })
}

/** Reads the files directly: DSH's storage opens a table's files all at once, and omits those that fail. */
export async function readFolder(folder: string, signal: AbortSignal): Promise<FolderContent> {
  await requireFolder(folder)
  const unreadable: string[] = []

  const passOver = (path: string) => (error: unknown) => {
    // The process is short of file handles. The file is not at fault, so the import must not finish without it.
    if (codeOf(error) === 'EMFILE' || codeOf(error) === 'ENFILE')
      throw new DeckError('source-deck-failed', messageOf(error))
    unreadable.push(path)
    return []
  }

  async function readTable(table: Table): Promise<Map<string, unknown>> {
    const entries = await readdir(join(folder, table), { withFileTypes: true }).catch((error: unknown) =>
      codeOf(error) === 'ENOENT' ? [] : passOver(table)(error),
    )
    const files = entries.filter(({ name }) => name.endsWith(SUFFIX)).sort((a, b) => (a.name < b.name ? -1 : 1))
    const records = new Map<string, unknown>()
    for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
      signal.throwIfAborted()
      const reading = files
        .slice(start, start + FILES_AT_ONCE)
        .map(file => readRecord(table, file).catch(passOver(`${table}/${file.name}`)))
      for (const record of (await Promise.all(reading)).flat()) records.set(record.id, record)
    }
    return records
  }

  const tables = []
  for (const table of Object.keys(TABLES) as Table[]) tables.push([table, await readTable(table)])
  return { records: Object.fromEntries(tables), unreadable: unreadable.sort() }
}
