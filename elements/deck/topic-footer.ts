import { css, html, nothing, type TemplateResult } from 'lit'
import { sharedStyles } from '../controls/element.ts'
import { iconButton } from '../controls/icons.ts'
import { onEnter, valueOf } from '../controls/keyboard.ts'
import { TopicElement } from './topic-element.ts'

/** What comes after screening: another round, or citing the kept cards. */
export class TopicFooter extends TopicElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: flex;
        align-items: center;
        gap: 8px;
      }
      .field {
        height: 36px;
        padding-inline-end: 3px;
      }
    `,
  ]

  override render(): TemplateResult {
    const { id, round } = this.topic
    const { topic: text, citation } = this.text
    if (this.isReadOnly) {
      return html`
        <p class="grow quiet">${text.readOnly}</p>
        <button class="large primary" @click=${() => this.deck.copy(id)}>${text.copy}</button>
      `
    }
    const { nextNote, cards } = this.screening
    const keptCount = this.read(cards).filter(card => card.verdict === 'kept').length
    const continueResearch = (): void => void this.deck.continue(id)
    return html`
      <div class="field grow">
        <input
          aria-label=${text.nextLabel}
          placeholder=${text.next}
          .value=${this.read(nextNote)}
          @input=${(event: Event) => nextNote.set(valueOf(event))}
          @keydown=${onEnter(continueResearch)}
        />
        ${iconButton('go', text.continue, continueResearch, round?.status === 'running')}
      </div>
      <button
        class="large primary"
        ?disabled=${keptCount === 0}
        title=${keptCount === 0 ? citation.keepFirst : nothing}
        @click=${this.#cite}
      >
        ${citation.cite(keptCount)}
      </button>
    `
  }

  async #cite({ detail: clickCount, currentTarget }: MouseEvent): Promise<void> {
    if (clickCount > 1) return
    await this.deck.cite(this.topic.id)
    // Pressed by key: in the composer, a second Enter would send the draft.
    if (clickCount === 0 && currentTarget instanceof HTMLElement) currentTarget.focus()
  }
}
