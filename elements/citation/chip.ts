import { css, html, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import { findCitation } from '../../host/contract/citation-text.ts'
import { DeckElement, sharedStyles } from '../controls/element.ts'
import { icon } from '../controls/icons.ts'
import { chipLabel } from './label.ts'

/** A citation in a sent message, drawn from the message's own text. A click opens its preview. */
export class CitationChip extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: inline;
        font: inherit;
        white-space: normal;
      }
      button {
        max-width: 100%;
        height: 22px;
        padding: 0 6px;
        background: var(--deck-page);
        color: var(--deck-text-accent);
        font: var(--dsw-font-xs-13);
        vertical-align: top;
      }
      button:hover {
        background: var(--deck-page);
        text-decoration: underline;
      }
    `,
  ]

  /** The citation as the model received it. */
  @property() citation = ''

  override render(): TemplateResult {
    const sources = findCitation(this.citation)?.content.sources ?? []
    const titles = sources.map(source => source.title).join('\n')
    const preview = (): void => this.app.preview.set({ text: this.citation })
    return html`<button title=${titles} aria-haspopup="dialog" @click=${preview}>
      ${icon('deck')}<span class="one-line">${chipLabel(this.text, this.citation)}</span>
    </button>`
  }
}
