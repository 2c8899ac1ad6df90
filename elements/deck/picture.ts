import { css, html, nothing, type TemplateResult } from 'lit'
import { property, state } from 'lit/decorators.js'
import { DeckElement, sharedStyles } from '../controls/element.ts'

function initialsOf(name: string): string {
  const letters = name.match(/[\p{L}\p{N}]/gu) ?? []
  const isWide = /\p{Ideographic}/u.test(letters[0] ?? '')
  return letters
    .slice(0, isWide ? 1 : 2)
    .join('')
    .toUpperCase()
}

/** A fixed frame with the first picture that loads. Initials show until then, and if none does. */
export class Picture extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        position: relative;
        display: grid;
        flex: none;
        place-items: center;
        width: 40px;
        height: 40px;
        overflow: hidden;
        border-radius: var(--dsw-radius-sm);
        background: var(--deck-inset);
        font: var(--dsw-font-xxs-strong-12);
      }
      img {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        background: var(--deck-picture-plate);
        object-fit: contain;
      }
      .loading {
        opacity: 0;
      }
    `,
  ]

  @property() name = ''
  /** Image addresses, best first. */
  @property({ attribute: false }) sources: string[] = []
  @state() private failed: string[] = []
  @state() private loaded?: string

  override render(): TemplateResult {
    const source = this.sources.find(url => !this.failed.includes(url))
    return html`<span aria-hidden="true">${initialsOf(this.name)}</span>${source ? this.#renderImage(source) : nothing}`
  }

  #renderImage(source: string): TemplateResult {
    return html`<img
      class=${source === this.loaded ? '' : 'loading'}
      alt=""
      loading="lazy"
      referrerpolicy="no-referrer"
      src=${source}
      @load=${() => (this.loaded = source)}
      @error=${() => (this.failed = [...this.failed, source])}
    />`
  }
}
