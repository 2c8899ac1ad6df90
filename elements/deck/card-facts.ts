/** What a card says about its source, as opposed to what the user can do with it. */
import { html, nothing, type TemplateResult } from 'lit'
import { join } from 'lit/directives/join.js'
import { figuresOf, warningsOf } from '../../host/contract/card-rules.ts'
import type { Card, Facts } from '../../host/contract/model.ts'
import type { Format } from '../../locale/format.ts'
import type { Text } from '../../locale/texts.ts'
import { icon } from '../controls/icons.ts'

export const dotted = (parts: unknown[]): unknown => join(parts.filter(Boolean), ' · ')

const warn = (words: string): TemplateResult => html`<span class="warn">${words}</span>`

export class CardFacts {
  readonly #card: Card
  readonly #text: Text['card']
  readonly #format: Format
  readonly #now: number

  constructor(card: Card, text: Text, format: Format, now: number) {
    this.#card = card
    this.#text = text.card
    this.#format = format
    this.#now = now
  }

  get figures(): Partial<Facts> {
    return figuresOf(this.#card)
  }

  /** The line under the title. */
  standing(): unknown {
    const { check, claims, kind, url } = this.#card
    const text = this.#text
    const { stars, pushedAt } = this.figures
    if (check.state === 'checked' || claims) {
      return dotted([
        claims && warn(text.unchecked),
        stars !== undefined && this.#stars(stars),
        pushedAt && this.ago(pushedAt, text.pushed),
      ])
    }
    if (kind !== 'repository') return URL.parse(url)?.host ?? text.noAddress
    if (check.state === 'waiting') return text.waiting(this.#format.clock(check.retryAt))
    return check.state === 'not-found' ? html`<span class="error">${text.notFound}</span>` : warn(text.unchecked)
  }

  warnings(): TemplateResult[] {
    return warningsOf(this.#card.check).map(warning => warn(this.#text.warnings[warning]))
  }

  /** Where the figures are from, and when. */
  origin(): unknown {
    const { check, claims, kind, origin } = this.#card
    const text = this.#text
    if (claims) return warn(text.claimed)
    if (check.state === 'seen') return dotted([text.page, this.ago(check.at, text.seen[check.how])])
    if (check.state === 'checked' || check.state === 'not-found') return this.ago(check.at, text.checked)
    if (kind === 'repository') return nothing
    return dotted([warn(text.unchecked), origin === 'user' ? text.addedByUser : kind === 'page' && text.uncheckedWhy])
  }

  ago(time: number, phrase = (when: string): string => when): TemplateResult {
    return html`<span title=${this.#format.dateTime(time)}>${phrase(this.#format.ago(time, this.#now))}</span>`
  }

  #stars(stars: number): TemplateResult {
    const label = this.#text.stars(stars)
    return html`<span class="stars" role="img" aria-label=${label} title=${label}
      >${icon('star')}${this.#format.compact(stars)}</span
    >`
  }
}
