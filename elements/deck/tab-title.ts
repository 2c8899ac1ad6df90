import { css, html, type TemplateResult } from 'lit'
import { DeckElement, sharedStyles } from '../controls/element.ts'
import { icon } from '../controls/icons.ts'

/** The label of the deck's tab in the right sidebar. */
export class TabTitle extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: inline-flex;
        align-items: center;
        gap: 6px;
        /* DSH fades the end of a label. */
        padding-inline-end: 8px;
        color: inherit;
        font: inherit;
      }
    `,
  ]

  override render(): TemplateResult {
    return html`${icon('deck')}${this.text.name}`
  }
}
