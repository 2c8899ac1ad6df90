import { Changes } from '../../host/changes.ts'
import { findCitation } from '../../host/contract/citation-text.ts'
import { loadHistory } from '../../host/deck/history.ts'
import { loadCards } from '../../host/deck/screening.ts'
import { Database } from '../../host/store/database.ts'
import { minute, sampleTables, writeSourceDeck } from '../stand-ins/source-deck.js'
import { openSidecar, SESSION, temporaryFile } from './support.js'

const TABLES = Object.keys(sampleTables())
export const NOTHING = { topics: 0, cards: 0, favorites: 0, citations: 0 }
export const SAMPLE_COUNTS = { topics: 2, cards: 8, favorites: 2, citations: 2 }

export const folderOf = (t, tables) => writeSourceDeck(temporaryFile(t, 'source_deck'), tables)

export async function openBeside(t, tables, options) {
  const folder = folderOf(t, tables)
  const parts = await openSidecar(t, { sourceDeckFolder: folder, ...options })
  return { ...parts, folder, db: parts.deck.db }
}

export async function imported(t, tables, options) {
  const parts = await openBeside(t, tables, options)
  await parts.sourceDeck.runOnce()
  return parts
}

/** The set `set`, with `cand-N` on `src-N` for each `[source, candidate]`. */
export function setWith(...cards) {
  const table = (prefix, toRecord) => Object.fromEntries(cards.map((card, n) => [`${prefix}-${n}`, toRecord(card, n)]))
  return {
    sets: { set: { sessionId: SESSION, createdAt: minute(0), status: 'open' } },
    sources: table('src', ([source]) => source),
    candidates: table('cand', ([, card], n) => ({ setId: 'set', sourceId: `src-${n}`, createdAt: minute(n), ...card })),
  }
}

export const cardsIn = (deck, topicId) => loadCards(deck, topicId).cards
export const allTopics = deck => loadHistory(deck, { sessionId: SESSION, query: '', limit: 1000 }).topics
export const citedIn = ({ text }) => findCitation(text).content.sources
export const rowsOf = db => TABLES.map(table => db.all(`select * from ${table} order by rowid`))

export function openStore(t, path) {
  const db = new Database(path)
  t.after(() => db.close())
  return { db, changes: new Changes() }
}
