import type { Card } from '../../host/contract/model.ts'
import type { CardElement } from './card.ts'

/** Keeps a taller neighbour that arrives from stretching the card under the pointer, which would move its buttons. */
function holdHeight(this: HTMLElement, { type }: Event): void {
  this.style.cssText =
    type === 'pointerenter' ? `align-self: start; min-height: ${this.getBoundingClientRect().height}px` : ''
}

function makeElement(): CardElement {
  const element = document.createElement('dshd-card') as CardElement
  for (const type of ['pointerenter', 'pointerleave']) element.addEventListener(type, holdHeight)
  return element
}

/**
 * The elements that draw a grid's cards. A card that stays keeps its element, and with it the focus. A new one takes
 * over a freed element, which is about twice as fast as making one.
 */
export class CardPool {
  readonly #maxSpare: number
  #byId = new Map<string, CardElement>()
  #spare: CardElement[] = []

  constructor(maxSpare: number) {
    this.#maxSpare = maxSpare
  }

  draw(cards: Card[], readOnly: boolean): CardElement[] {
    const ids = new Set(cards.map(card => card.id))
    const freed = [...this.#byId].flatMap(([id, element]) => (ids.has(id) ? [] : element))
    for (const element of freed) element.removeAttribute('style')
    const spare = [...freed, ...this.#spare]
    const elementFor = (card: Card): CardElement =>
      Object.assign(this.#byId.get(card.id) ?? spare.shift() ?? makeElement(), { card, readOnly })
    this.#byId = new Map(cards.map(card => [card.id, elementFor(card)]))
    this.#spare = spare.slice(0, this.#maxSpare)
    return [...this.#byId.values()]
  }
}
