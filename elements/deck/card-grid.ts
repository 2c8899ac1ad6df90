import { css, html, nothing, type TemplateResult } from 'lit'
import { state } from 'lit/decorators.js'
import { sharedStyles } from '../controls/element.ts'
import type { DecideEvent } from './card.ts'
import { TopicElement } from './topic-element.ts'

/** Drawing costs the same for 5,000 cards as for this many; scrolling draws more. */
const PAGE_SIZE = 12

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
    // Not keyed: giving an element another card is several times faster than making one, which filtering feels.
    return html`
      <div class="grid" @decide=${decide}>
        ${cards.slice(0, this.limit).map(card => html`<dshd-card .card=${card} .readOnly=${isReadOnly}></dshd-card>`)}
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
