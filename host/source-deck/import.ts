import { existsSync } from 'node:fs'
import type { Deck } from '../deck/deck.ts'
import { readImportReport, writeImportReport } from '../store/settings.ts'
import { readFolder } from './folder.ts'
import { clearLedger } from './ledger.ts'
import { NOTHING_ADDED, Transfer } from './transfer.ts'

/** Decides when SourceDeck's folder is imported. The folder is only ever read. */
export class SourceDeckImport {
  readonly #deck: Deck
  readonly #folder: string
  #running: { finished: Promise<void>; stop: AbortController } | undefined

  constructor(deck: Deck, folder: string) {
    this.#deck = deck
    this.#folder = folder
  }

  /** Imports unless an import has finished or been dismissed. */
  async runOnce(): Promise<void> {
    if (this.#isDue) await this.run()
  }

  /** Imports now, or joins the run in progress. A run that is cancelled resolves, and leaves no report. */
  run(): Promise<void> {
    if (!this.#running) {
      const stop = new AbortController()
      this.#running = { stop, finished: this.#import(stop.signal).finally(() => (this.#running = undefined)) }
    }
    return this.#running.finished
  }

  /** Call in the transaction that clears the deck. No import starts by itself afterwards, and one that is asked for brings all. */
  dismiss(): void {
    const { db } = this.#deck
    if (this.#isDue) writeImportReport(db, { at: Date.now(), added: NOTHING_ADDED, unreadable: [] })
    clearLedger(db)
  }

  /** Resolves once the run will no longer touch the database. */
  async cancel(): Promise<void> {
    this.#running?.stop.abort()
    await Promise.allSettled([this.#running?.finished])
  }

  get #isDue(): boolean {
    return !readImportReport(this.#deck.db) && existsSync(this.#folder)
  }

  async #import(signal: AbortSignal): Promise<void> {
    try {
      await new Transfer(this.#deck.db).run(await readFolder(this.#folder, signal), signal)
    } catch (error) {
      if (!signal.aborted) throw error
    } finally {
      this.#deck.changes.publish({ type: 'everything' })
    }
  }
}
