import { css, html, nothing, type TemplateResult } from 'lit'
import { state } from 'lit/decorators.js'
import { repeat } from 'lit/directives/repeat.js'
import type { Card } from '../../host/contract/model.ts'
import { sharedStyles } from '../controls/element.ts'
import type { DecideEvent } from './card.ts'
import { TopicElement } from './topic-element.ts'

/** Drawing costs the same for 5,000 cards as for this many; scrolling draws more. */
const PAGE_SIZE = 12

/**
 * Which element draws each card. A card that stays keeps its element, and with it the focus. A new one takes over
 * a freed element, which is several times faster than making one.
 */
function assignSlots(cards: Card[], before: Map<string, number>): Map<string, number> {
  const taken = new Set(cards.map(card => before.get(card.id)))
  const free = [...cards.keys()].filter(slot => !taken.has(slot))
  return new Map(cards.map(card => [card.id, before.get(card.id) ?? free.shift() ?? -1]))
}

/** A topic's cards: one column, or two once the panel is 620 px wide. */
export class CardGrid extends TopicElement {
  static override styles = [
    sharedStyles,
    css`
      .grid {
        display: grid;
        gap: 10px;
      }
      @container panel (width >= 620px) {
        .grid {
          grid-template-columns: 1fr 1fr;
        }
      }
      .aside {
        display: grid;
        justify-items: center;
        gap: 12px;
        padding: 32px 16px;
        color: var(--deck-text-quiet);
        text-align: center;
      }
    `,
  ]

  @state() private limit = PAGE_SIZE
  #listKey = ''
  #slots = new Map<string, number>()
  readonly #endObserver = new IntersectionObserver(entries => entries.at(-1)?.isIntersecting && this.#showMore(), {
    scrollMargin: '400px',
  })

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#endObserver.disconnect()
  }

  override willUpdate(): void {
    const listKey = [this.topic.id, this.read(this.screening.view), this.read(this.screening.filter)].join('\n')
    if (listKey !== this.#listKey) this.limit = PAGE_SIZE
    this.#listKey = listKey
  }

  /** Observing afresh after each draw also reports an end that is still in view. */
  override updated(): void {
    const end = this.renderRoot.querySelector('#end')
    this.#endObserver.disconnect()
    if (end) this.#endObserver.observe(end)
  }

  override render(): TemplateResult {
    const cards = this.read(this.screening.visibleCards)
    if (cards.length === 0) return html`<div class="aside">${this.#renderEmpty()}</div>`
    const { isReadOnly } = this
    const decide = (event: DecideEvent): void => void this.deck.decide(this.topic.id, event.cardId, event.decision)
    const drawn = cards.slice(0, this.limit)
    this.#slots = assignSlots(drawn, this.#slots)
    return html`
      <div class="grid" @decide=${decide}>
        ${repeat(
          drawn,
          card => this.#slots.get(card.id),
          card => html`<dshd-card .card=${card} .readOnly=${isReadOnly}></dshd-card>`,
        )}
      </div>
      ${
        cards.length > this.limit
          ? html`<div id="end" class="aside">
              <button class="outline" @click=${this.#showMore}>${this.text.topic.showMore}</button>
            </div>`
          : nothing
      }
    `
  }

  #renderEmpty(): unknown {
    const { value, problem } = this.read(this.screening.snapshot)
    const text = this.text.topic
    if (!value) return problem ? nothing : this.text.loading
    if (value.cards.length === 0) return this.topic.round?.status === 'running' ? text.awaitingCards : text.noCards
    const showAll = (): void => {
      this.screening.filter.set('')
      this.screening.showView('all')
    }
    return html`<p>${text.noMatch}</p>
      <button class="outline" @click=${showAll}>${text.showAll}</button>`
  }

  #showMore(): void {
    this.limit += PAGE_SIZE
  }
}
