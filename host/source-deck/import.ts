import type { Deck } from '../deck/deck.ts'

export class SourceDeckImport {
  readonly deck: Deck
  readonly folder: string

  constructor(deck: Deck, folder: string) {
    this.deck = deck
    this.folder = folder
  }

  async runOnce(): Promise<void> {}
  async run(): Promise<void> {}
  async dismiss(): Promise<void> {}
  async cancel(): Promise<void> {}
}
