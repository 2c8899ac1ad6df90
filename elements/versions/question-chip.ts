import { css, html, type TemplateResult } from 'lit'
import { property, state } from 'lit/decorators.js'
import type { QuestionPart } from '../../host/contract/versions.ts'
import { chipLabel } from '../citation/label.ts'
import { ChatElement, sharedStyles } from '../controls/element.ts'
import { icon, iconButton } from '../controls/icons.ts'

/**
 * An attachment or a citation of the question being edited.
 *
 * @fires remove - The user wants it left out.
 */
export class QuestionChip extends ChatElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: flex;
        align-items: center;
        gap: 6px;
        max-width: 240px;
        height: 36px;
        padding: 0 4px 0 10px;
        border-radius: var(--dsw-radius-md);
        background: var(--deck-inset);
      }
      img {
        flex: none;
        width: 28px;
        height: 28px;
        margin-inline-start: -6px;
        border-radius: var(--dsw-radius-sm);
        object-fit: cover;
      }
    `,
  ]

  @property({ attribute: false }) item!: QuestionPart
  @state() private thumbnail?: string

  override firstUpdated(): void {
    if (this.item.kind !== 'image') return
    // Without a thumbnail, the name still tells which image it is.
    this.app.chat.imageUrl(this.sessionId, this.item.attachment).then(
      url => (this.thumbnail = url),
      () => {},
    )
  }

  override render(): TemplateResult {
    const { item, text } = this
    const name = item.kind === 'citation' ? chipLabel(text, item.text) : item.name || text.editor.image
    return html`
      ${this.thumbnail ? html`<img alt="" src=${this.thumbnail} />` : icon(item.kind === 'citation' ? 'deck' : 'file')}
      <span class="one-line" title=${name}>${name}</span>
      ${iconButton('close', text.editor.remove(name), () => this.dispatchEvent(new Event('remove')))}
    `
  }
}
