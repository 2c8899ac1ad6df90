import { css, html, nothing, type TemplateResult } from 'lit'
import { property, state } from 'lit/decorators.js'
import { repeat } from 'lit/directives/repeat.js'
import { ChatElement, sharedStyles } from '../controls/element.ts'
import { icon } from '../controls/icons.ts'
import type { Screening } from '../state/screening.ts'
import { CardPlaces } from './card-places.ts'
import { CardPool } from './card-pool.ts'
import type { CardActionEvent, CardElement } from './card.ts'

/** Drawing costs the same for 5,000 cards as for this many; scrolling draws more. */
const PAGE_SIZE = 12

/**
 * A topic's cards, or the favourites: one column, or two once the panel is 620 px wide. While the pointer or the
 * focus is in it, no card changes its place.
 */
export class CardGrid extends ChatElement {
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
      .fold > button {
        margin: 6px 0;
        padding: 0 8px 0 4px;
      }
    `,
  ]

  @property() topicId = ''
  @property({ type: Boolean }) readOnly = false
  /** What it says while there are no cards at all. */
  @property() emptyText = ''
  @state() private limit = PAGE_SIZE
  @state() private isFoldOpen = false
  #listKey = ''
  readonly #pool = new CardPool(PAGE_SIZE)
  readonly #places = new CardPlaces()
  readonly #endObserver = new IntersectionObserver(entries => entries.at(-1)?.isIntersecting && this.#showMore(), {
    scrollMargin: '400px',
  })

  constructor() {
    super()
    for (const type of ['pointerleave', 'focusout'])
      this.addEventListener(type, () => requestAnimationFrame(() => this.requestUpdate()))
  }

  get #screening(): Screening {
    return this.app.screening(this.topicId)
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#endObserver.disconnect()
  }

  override willUpdate(): void {
    const { view, sort, filter } = this.#screening
    const listKey = [this.topicId, this.read(view), this.read(sort), this.read(filter)].join('\n')
    if (listKey !== this.#listKey) this.limit = PAGE_SIZE
    if (listKey !== this.#listKey || !this.matches(':hover, :focus-within')) this.#places.release()
    this.#listKey = listKey
  }

  /** Observing afresh after each draw also reports an end that is still in view. */
  override updated(): void {
    const end = this.renderRoot.querySelector('#end')
    this.#endObserver.disconnect()
    if (end) this.#endObserver.observe(end)
  }

  override render(): TemplateResult {
    const cards = this.read(this.#screening.visibleCards)
    if (cards.length === 0) return html`<div class="aside">${this.#renderEmpty()}</div>`
    const { listed, folded } = this.#places.arrange(cards, this.renderRoot.querySelector('.fold:hover') !== null)
    const unfolded = this.isFoldOpen ? [...listed, ...folded] : listed
    const drawn = this.#pool.draw(unfolded.slice(0, this.limit), this.readOnly)
    return html`
      ${this.#renderCards(drawn.slice(0, listed.length))}
      ${folded.length > 0 && listed.length <= this.limit ? this.#renderFold(folded.length, drawn.slice(listed.length)) : nothing}
      ${
        unfolded.length > this.limit
          ? html`<div id="end" class="aside">
              <button class="outline" @click=${this.#showMore}>${this.text.topic.showMore}</button>
            </div>`
          : nothing
      }
    `
  }

  #renderCards(elements: CardElement[]): TemplateResult {
    const itself = (element: CardElement): CardElement => element
    return html`<div class="grid" @act=${this.#act}>${repeat(elements, itself, itself)}</div>`
  }

  #renderFold(count: number, drawn: CardElement[]): TemplateResult {
    return html`<div class="fold" @pointerleave=${() => this.requestUpdate()}>
      <button aria-expanded=${this.isFoldOpen} @click=${() => (this.isFoldOpen = !this.isFoldOpen)}>
        ${icon(this.isFoldOpen ? 'chevronDown' : 'chevronRight')}${this.text.topic.outside(count)}
      </button>
      ${this.#renderCards(drawn)}
    </div>`
  }

  #renderEmpty(): unknown {
    const screening = this.#screening
    const { value, problem } = this.read(screening.snapshot)
    const text = this.text.topic
    if (!value) return problem ? nothing : this.text.loading
    if (value.cards.length === 0 || (screening.view.get() === 'all' && screening.filter.get() === ''))
      return this.emptyText
    const showAll = (): void => {
      screening.filter.set('')
      screening.showView('all')
    }
    return html`<p>${text.noMatch}</p>
      <button class="outline" @click=${showAll}>${text.showAll}</button>`
  }

  #act({ card, action, target }: CardActionEvent): void {
    const { deck, sessionId, topicId } = this
    const screening = this.#screening
    if (typeof action === 'object') void deck.actions.attempt(() => screening.decide(sessionId, card, action))
    else if (action === 'compare')
      void deck.actions.attempt(() => screening.compare(sessionId, card.id, !card.isCompared))
    else if (action === 'favorite') void deck.actions.attempt(() => screening.favorite(card.id, !card.isFavorite))
    else if (action === 'adopt') void deck.adopt(card.id)
    else if (action === 'cite') void deck.cite(topicId, ({ id }) => id === card.id)
    else if (action === 'undo') void deck.undo(topicId)
    else {
      const elements = [...this.renderRoot.querySelectorAll<HTMLElement>('.grid > *')]
      elements[elements.indexOf(target as HTMLElement) + (action === 'next' ? 1 : -1)]?.focus()
    }
  }

  #showMore(): void {
    this.limit += PAGE_SIZE
  }
}
