import type { Card } from '../../host/contract/model.ts'

const isOutsidePolicy = (card: Card): boolean => card.brokenRules.length > 0 && card.verdict !== 'kept'

/** Where each card stands: in which order, and whether under the fold. Places last until they are released. */
export class CardPlaces {
  readonly #isFoldedById = new Map<string, boolean>()

  release(): void {
    this.#isFoldedById.clear()
  }

  /** Cards without a place go to the end of their part. With `holdsFold`, those that would push the fold down wait. */
  arrange(cards: Card[], holdsFold: boolean): { listed: Card[]; folded: Card[] } {
    for (const card of cards) {
      const isFolded = isOutsidePolicy(card)
      if (!this.#isFoldedById.has(card.id) && (isFolded || !holdsFold)) this.#isFoldedById.set(card.id, isFolded)
    }
    const byId = new Map(cards.map(card => [card.id, card]))
    const parts = { listed: [] as Card[], folded: [] as Card[] }
    for (const [id, isFolded] of this.#isFoldedById) {
      const card = byId.get(id)
      if (card) parts[isFolded ? 'folded' : 'listed'].push(card)
    }
    return parts
  }
}
