import { css, type TemplateResult } from 'lit'
import { ChatElement, sharedStyles } from '../controls/element.ts'
import { iconButton } from '../controls/icons.ts'

/** The composer's button that opens the deck. */
export class OpenButton extends ChatElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: flex;
      }
    `,
  ]

  override render(): TemplateResult {
    return iconButton('deck', this.text.open, () => this.deck.reveal())
  }
}
