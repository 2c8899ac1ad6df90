import { html, nothing, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import { keyed } from 'lit/directives/keyed.js'
import { FAVORITES } from '../../host/contract/favorites.ts'
import { LIMITS } from '../../host/contract/limits.ts'
import type { Card, Verdict } from '../../host/contract/model.ts'
import { DeckElement, sharedStyles } from '../controls/element.ts'
import { icon } from '../controls/icons.ts'
import { isImeKey, onEnter, valueOf } from '../controls/keyboard.ts'
import { nameOf } from '../state/card-order.ts'
import type { Decision } from '../state/screening.ts'
import { CardFacts, dotted } from './card-facts.ts'
import { cardStyles } from './card.styles.ts'

export type CardAction = Decision | 'compare' | 'favorite' | 'adopt' | 'cite' | 'undo' | 'next' | 'previous'

export class CardActionEvent extends Event {
  readonly card: Card
  readonly action: CardAction

  constructor(card: Card, action: CardAction) {
    super('act', { bubbles: true })
    this.card = card
    this.action = action
  }
}

const KEYS_WITHOUT_BUTTON: Record<string, CardAction> = {
  U: 'undo',
  ARROWDOWN: 'next',
  ARROWRIGHT: 'next',
  ARROWUP: 'previous',
  ARROWLEFT: 'previous',
}

/**
 * One source: what the host checked, what the worker thinks, and the user's verdict. While it has the focus, K keeps,
 * X excludes, C compares, F favourites, U undoes, and the arrows lead to its neighbours.
 *
 * @fires {CardActionEvent} act - The user pressed a button or a key, or changed the reason.
 */
export class CardElement extends DeckElement {
  static override styles = [sharedStyles, cardStyles]

  @property({ attribute: false }) card!: Card
  /** It can still be made a favourite. */
  @property({ type: Boolean }) readOnly = false
  /** The field invites typing, and on the button that was clicked each letter would be a shortcut. */
  #focusesReason = false

  override focus(): void {
    this.renderRoot.querySelector('article')?.focus()
  }

  override updated(): void {
    if (this.#focusesReason) this.renderRoot.querySelector('input')?.focus()
    this.#focusesReason = false
  }

  override render(): TemplateResult {
    const { title, url, topicId, pictures, verdict, note, snippet, brokenRules } = this.card
    const text = this.text.card
    const name = nameOf(this.card)
    const owner = title.slice(0, title.length - name.length)
    const facts = new CardFacts(this.card, this.text, this.format, this.read(this.app.minute))
    const { description, language, license } = facts.figures
    const isInFavorites = topicId === FAVORITES
    return html`
      <article class=${verdict} aria-label=${title} tabindex="-1" @keydown=${this.#onKeydown}>
        <div class="head row">
          <dshd-picture .name=${name} .sources=${pictures}></dshd-picture>
          <div class="grow">
            <div class="title row">
              <h3 class="grow">
                <a
                  href=${url || nothing}
                  target="_blank"
                  rel="noopener noreferrer"
                  title=${title}
                  aria-label=${url ? title : nothing}
                >
                  ${owner ? html`<span class="owner one-line">${owner}</span>` : nothing}
                  <span class="one-line">${name}</span>
                </a>
              </h3>
              ${isInFavorites ? nothing : this.#renderMark('compare', 'C', this.card.isCompared, this.readOnly)}
              ${this.#renderMark('favorite', 'F', this.card.isFavorite, false)}
            </div>
            <p class="quiet one-line">${facts.standing()}</p>
          </div>
        </div>
        <div class="words">
          <p>${note || description}</p>
          ${snippet ? html`<blockquote class="quiet">${snippet}</blockquote>` : nothing}
        </div>
        <p class="quiet">${dotted([...facts.warnings(), language, license, facts.origin()])}</p>
        ${brokenRules.length > 0 ? html`<p class="quiet warn">${text.outside(brokenRules.map(rule => text.rules[rule]))}</p>` : nothing}
        <div class="actions row">
          ${
            isInFavorites
              ? html`<button class="outline" @click=${() => this.#act('adopt')}>${icon('plus')}${text.adopt}</button>
                  <button @click=${() => this.#act('cite')}>${icon('deck')}${text.cite}</button>`
              : html`${this.#renderVerdict('kept', 'K')}${this.#renderVerdict('excluded', 'X')}${this.#renderReason()}`
          }
        </div>
      </article>
    `
  }

  #renderMark(action: 'compare' | 'favorite', key: string, isOn: boolean, isDisabled: boolean): TemplateResult {
    const label = this.text.card[action]
    return html`<button
      class="icon mark"
      aria-label=${label}
      title="${label} (${key})"
      aria-keyshortcuts=${key}
      aria-pressed=${isOn}
      ?disabled=${isDisabled}
      @click=${() => this.#act(action)}
    >
      ${icon(action === 'compare' ? 'compare' : 'bookmark')}
    </button>`
  }

  #renderVerdict(verdict: 'kept' | 'excluded', key: string): TemplateResult {
    const isPressed = this.card.verdict === verdict
    const isKeep = verdict === 'kept'
    const label = isKeep ? this.text.card.keep : this.text.card.exclude
    return html`<button
      class=${isKeep ? 'outline keep' : ''}
      title="${label} (${key})"
      aria-keyshortcuts=${key}
      aria-pressed=${isPressed}
      ?disabled=${this.readOnly}
      @click=${(click: PointerEvent) => this.#decide(isPressed ? 'pending' : verdict, click)}
    >
      ${icon(isKeep ? 'check' : 'close')}${label}
    </button>`
  }

  /** In the free end of the button row, so that a verdict moves nothing. */
  #renderReason(): unknown {
    const { id, verdict, reason } = this.card
    if (verdict === 'pending' || (this.readOnly && !reason)) return nothing
    const text = this.text.card
    // Removing a field fires its `change`, by when this element may show another card or verdict.
    const save = (event: Event): void => {
      if (this.card.id === id && this.card.verdict === verdict) this.#act({ verdict, reason: valueOf(event).trim() })
    }
    const field = html`<div class="field small grow">
      <input
        aria-label=${text.reasonLabel[verdict]}
        placeholder=${text.reason}
        title=${reason || nothing}
        maxlength=${LIMITS.reasonChars}
        ?readonly=${this.readOnly}
        .value=${reason}
        @change=${save}
        @keydown=${onEnter(() => this.focus())}
      />
    </div>`
    return keyed(id + verdict, field)
  }

  #onKeydown(event: KeyboardEvent): void {
    const leavesField = ['ArrowUp', 'ArrowDown'].includes(event.key)
    const isTyping = (event.target instanceof HTMLInputElement && !leavesField) || isImeKey(event)
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return
    const key = event.key.toUpperCase()
    const button = [...this.renderRoot.querySelectorAll('button')].find(
      ({ ariaKeyShortcuts }) => ariaKeyShortcuts === key,
    )
    const action = KEYS_WITHOUT_BUTTON[key]
    if (!button && !action) return
    event.preventDefault()
    event.stopPropagation()
    if (action) this.#act(action)
    else if (!event.repeat) button?.click()
  }

  #decide(verdict: Verdict, { pointerType }: PointerEvent): void {
    this.#focusesReason = pointerType === 'mouse'
    this.#act({ verdict, reason: '' })
  }

  #act(action: CardAction): void {
    this.dispatchEvent(new CardActionEvent(this.card, action))
  }
}
