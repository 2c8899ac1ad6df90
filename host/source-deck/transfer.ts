import { setTimeout } from 'node:timers/promises'
import type { DataCounts } from '../contract/settings.ts'
import type { Database } from '../store/database.ts'
import { storedPolicy, writeImportReport, writePolicy } from '../store/settings.ts'
import { candidatesOf, cardsOf, favoritesOf } from './cards.ts'
import { toCitation } from './citations.ts'
import type { FolderContent } from './folder.ts'
import { readLedger, timesCleared, writeLedger } from './ledger.ts'
import { oldestFirst } from './lists.ts'
import { rulesOf } from './policy.ts'
import * as rows from './rows.ts'
import { type ImportedTopic, topicsOf, UNTITLED } from './topics.ts'

/** A transaction ends at whichever comes first. One step may be a whole citation. */
const TRANSACTION = { steps: 100, ms: 10 }
/** SQLite's lock has no queue, so another host gets it only if it is often free. */
const PAUSE_MS = 4

export const NOTHING_ADDED: DataCounts = { topics: 0, cards: 0, favorites: 0, citations: 0 }

const TABLE_OF = { topics: 'sets', cards: 'candidates', favorites: 'favorites', citations: 'selections' }

/** Writes a folder's content to the store. It can be cut off after any step, and another transfer does the rest. */
export class Transfer {
  readonly #db: Database
  readonly #timesCleared: number
  readonly #ledger: Set<string>
  readonly #added = { ...NOTHING_ADDED }

  constructor(db: Database) {
    this.#db = db
    this.#timesCleared = timesCleared(db)
    this.#ledger = readLedger(db)
  }

  async run(content: FolderContent, signal: AbortSignal): Promise<void> {
    const steps = this.#steps(content)
    const takeSteps = (): boolean => {
      if (timesCleared(this.#db) !== this.#timesCleared) return false
      const deadline = performance.now() + TRANSACTION.ms
      for (let count = 0; count < TRANSACTION.steps; count++) {
        if (steps.next().done) return false
        if (performance.now() > deadline) break
      }
      return true
    }
    do {
      await setTimeout(PAUSE_MS)
      signal.throwIfAborted()
    } while (this.#db.transaction(takeSteps))
  }

  *#steps({ records, unreadable }: FolderContent): Generator<void> {
    const db = this.#db
    const candidates = candidatesOf(records)
    const titles = new Map<string, string>()
    for (const topic of topicsOf(records, candidates)) {
      titles.set(topic.id, topic.title)
      yield* this.#topicSteps(topic)
    }

    const candidatesById = new Map(candidates.map(candidate => [candidate.id, candidate]))
    for (const selection of records.selections.values()) {
      const title = titles.get(selection.setId) ?? UNTITLED
      yield this.#addOnce('citations', selection.id, () =>
        rows.addCitation(db, toCitation(selection, title, candidatesById)),
      )
    }

    for (const favorite of favoritesOf(records))
      yield this.#addOnce('favorites', favorite.id, () => rows.addFavorite(db, favorite))

    // Versions of one conversation may each have shown a set. The newest wins.
    const shown = oldestFirst(records.session_active.values(), ({ setId }) => records.sets.get(setId)?.createdAt)
    for (const { id, setId } of shown.reverse()) yield rows.addShownTopic(db, id, setId)

    const policy = records.scope_policies.get('default')
    if (policy) writePolicy(db, { ...rulesOf(policy), ...storedPolicy(db) })
    writeLedger(db, this.#ledger)
    writeImportReport(db, { at: Date.now(), added: this.#added, unreadable })
  }

  *#topicSteps(topic: ImportedTopic): Generator<void> {
    const db = this.#db
    rows.completeTopic(db, topic)
    yield this.#addOnce('topics', topic.id, () => rows.addTopic(db, topic))
    if (!rows.hasRow(db, 'sets', topic.id)) return
    for (const round of topic.rounds) yield rows.addRound(db, topic.id, round)
    for (const card of cardsOf(topic.candidates)) {
      rows.completeCard(db, card)
      yield this.#addOnce('cards', card.id, () => rows.addCard(db, card))
    }
  }

  /** What a transfer that was cut off has added counts too, since no report has told of it. */
  #addOnce(kind: keyof DataCounts, id: string, add: () => void): void {
    const entry = `${kind}/${id}`
    if (this.#ledger.has(entry)) return
    this.#ledger.add(entry)
    const isStored = (): boolean => rows.hasRow(this.#db, TABLE_OF[kind], id)
    if (!isStored()) add()
    if (isStored()) this.#added[kind]++
  }
}
