import { html, nothing, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import { join } from 'lit/directives/join.js'
import { keyed } from 'lit/directives/keyed.js'
import { LIMITS } from '../../host/contract/limits.ts'
import type { Card, Verdict } from '../../host/contract/model.ts'
import { DeckElement, sharedStyles } from '../controls/element.ts'
import { icon } from '../controls/icons.ts'
import { valueOf } from '../controls/keyboard.ts'
import type { Decision } from '../state/screening.ts'
import { cardStyles } from './card.styles.ts'

export class DecideEvent extends Event {
  readonly cardId: string
  readonly decision: Decision

  constructor(cardId: string, decision: Decision) {
    super('decide', { bubbles: true })
    this.cardId = cardId
    this.decision = decision
  }
}

const dotted = (parts: unknown[]): unknown => join(parts.filter(Boolean), ' · ')

/**
 * One source in a topic: what the host checked, what the worker thinks, and the user's verdict.
 *
 * @fires {DecideEvent} decide - The user changed the verdict or its reason.
 */
export class CardElement extends DeckElement {
  static override styles = [sharedStyles, cardStyles]

  @property({ attribute: false }) card!: Card
  @property({ type: Boolean }) readOnly = false

  override render(): TemplateResult {
    const { title, url, kind, pictures, verdict } = this.card
    const nameStart = kind === 'repository' ? title.indexOf('/') + 1 : 0
    const [owner, name] = [title.slice(0, nameStart), title.slice(nameStart)]
    return html`
      <article class=${verdict} aria-label=${title}>
        <div class="head row">
          <dshd-picture .name=${name} .sources=${pictures}></dshd-picture>
          <div class="grow">
            <h3>
              <a href=${url} target="_blank" rel="noopener noreferrer" title=${title} aria-label=${title}>
                ${owner ? html`<span class="owner one-line">${owner}</span>` : nothing}
                <span class="one-line">${name}</span>
              </a>
            </h3>
            <p class="quiet one-line">${this.#renderStanding()}</p>
          </div>
        </div>
        ${this.#renderWords()}
        <p class="quiet">${this.#renderOrigin()}</p>
        <div class="actions row">
          ${this.#renderToggle('kept', 'outline', html`${icon('check')}${this.text.card.keep}`)}
          ${this.#renderToggle('excluded', '', html`${icon('close')}${this.text.card.exclude}`)} ${this.#renderReason()}
        </div>
      </article>
    `
  }

  /** The line under the title. */
  #renderStanding(): unknown {
    const { check, kind, url } = this.card
    const text = this.text.card
    if (kind === 'page') return new URL(url).host
    if (check.state === 'waiting') return text.waiting(this.format.clock(check.retryAt))
    if (check.state === 'not-found') return html`<span class="error">${text.notFound}</span>`
    if (check.state !== 'checked') return html`<span class="warn">${text.unchecked}</span>`
    const { stars, pushedAt } = check.facts
    const label = text.stars(stars)
    return dotted([
      html`<span class="stars" role="img" aria-label=${label} title=${label}
        >${icon('star')}${this.format.compact(stars)}</span
      >`,
      pushedAt !== null && this.#renderAgo(pushedAt, text.pushed),
    ])
  }

  #renderWords(): TemplateResult {
    const { check, note, snippet } = this.card
    return html`
      <div class="words">
        <p>${note || (check.state === 'checked' ? check.facts.description : '')}</p>
        ${snippet ? html`<blockquote class="quiet">${snippet}</blockquote>` : nothing}
      </div>
    `
  }

  /** In the free end of the button row, so that a verdict moves nothing. */
  #renderReason(): unknown {
    const { id, verdict, reason } = this.card
    if (verdict === 'pending' || (this.readOnly && !reason)) return nothing
    const text = this.text.card
    // Removing a field fires its `change`, by when this element may show another card or verdict.
    const save = (event: Event): void => {
      if (this.card.id === id && this.card.verdict === verdict) this.#decide({ verdict, reason: valueOf(event).trim() })
    }
    const field = html`<div class="field small grow">
      <input
        aria-label=${text.reasonLabel[verdict]}
        placeholder=${text.reason}
        title=${reason || nothing}
        maxlength=${LIMITS.reasonChars}
        ?disabled=${this.readOnly}
        .value=${reason}
        @change=${save}
      />
    </div>`
    return keyed(id + verdict, field)
  }

  /** The remaining facts, then where and when they were checked. */
  #renderOrigin(): unknown {
    const { check, kind } = this.card
    const text = this.text.card
    if (check.state === 'seen') return dotted([text.page, this.#renderAgo(check.at, text.seen[check.how])])
    if (check.state === 'not-found') return this.#renderAgo(check.at, text.checked)
    if (kind === 'page') return dotted([html`<span class="warn">${text.unchecked}</span>`, text.uncheckedWhy])
    if (check.state !== 'checked') return nothing
    const { archived, language, license } = check.facts
    const warning = archived && html`<span class="warn">${text.archived}</span>`
    return dotted([warning, language, license, this.#renderAgo(check.at, text.checked)])
  }

  #renderAgo(time: number, phrase: (when: string) => string): TemplateResult {
    const when = this.format.ago(time, this.read(this.app.minute))
    return html`<span title=${this.format.dateTime(time)}>${phrase(when)}</span>`
  }

  #renderToggle(verdict: Verdict, look: string, content: TemplateResult): TemplateResult {
    const isPressed = this.card.verdict === verdict
    const toggle = (): void => this.#decide({ verdict: isPressed ? 'pending' : verdict, reason: '' })
    return html`<button class=${look} aria-pressed=${isPressed} ?disabled=${this.readOnly} @click=${toggle}>
      ${content}
    </button>`
  }

  #decide(decision: Decision): void {
    this.dispatchEvent(new DecideEvent(this.card.id, decision))
  }
}
