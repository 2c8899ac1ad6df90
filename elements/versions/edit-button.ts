import { css, nothing, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import { sharedStyles } from '../controls/element.ts'
import { iconButton } from '../controls/icons.ts'
import { TurnElement } from './turn-element.ts'

/** Opens the editor from under a question. In a steered turn, each question has its own. */
export class EditButton extends TurnElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: flex;
      }
    `,
  ]

  /** Negative, counted from the turn's last question: the page may not have loaded its first. */
  @property({ type: Number }) questionIndex = -1

  override render(): TemplateResult | typeof nothing {
    if (!this.listing) return nothing
    const open = (): void => void this.app.turnDialog.open('edit', this.sessionId, this.turn, this.questionIndex)
    return iconButton('edit', this.text.versions.edit, open, this.lockReason)
  }
}
