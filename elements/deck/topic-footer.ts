import { css, html, nothing, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import type { WritableAtom } from 'nanostores'
import type { Card } from '../../host/contract/model.ts'
import { sharedStyles } from '../controls/element.ts'
import { iconButton } from '../controls/icons.ts'
import { onEnter, valueOf } from '../controls/keyboard.ts'
import { TopicElement } from './topic-element.ts'

/** What comes next: another round or another criterion, or citing the chosen cards. */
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
      .field textarea {
        height: 1lh;
        min-height: 0;
        padding: 0;
        overflow: hidden;
        font: inherit;
        white-space: pre;
      }
      ::placeholder {
        overflow: hidden;
        text-overflow: ellipsis;
      }
    `,
  ]

  /** It stands under the comparison, and cites that instead of the kept cards. */
  @property({ type: Boolean }) isComparison = false

  override render(): TemplateResult {
    const { topic: text, citation } = this.text
    if (this.isReadOnly) {
      return html`
        <p class="grow quiet">${this.topic.isSubmitted ? text.submitted : text.readOnly}</p>
        <button class="large primary" @click=${() => this.deck.send('topic/copy', { topicId: this.topic.id })}>
          ${text.copy}
        </button>
      `
    }
    const { length } = this.read(this.screening.cards).filter(card => this.#isChosen(card))
    return html`
      ${this.isComparison ? this.#renderCriterionField() : this.#renderNoteField()}
      <button
        class="large primary"
        ?disabled=${length === 0}
        title=${length === 0 ? citation.keepFirst : nothing}
        @click=${this.#cite}
      >
        ${citation.cite(length)}
      </button>
    `
  }

  #renderNoteField(): TemplateResult {
    const text = this.text.topic
    const submit = (): void => void this.deck.continue(this.topic.id)
    const button = iconButton('go', text.continue, submit, this.topic.round?.status === 'running')
    return this.#renderField(this.screening.nextNote, text.nextLabel, text.next, submit, button)
  }

  #renderCriterionField(): TemplateResult {
    const text = this.text.compare
    const { nextCriterion } = this.screening
    const isEmpty = this.read(nextCriterion).trim() === ''
    const submit = (): void => void (isEmpty || this.deck.addCriteria(this.topic.id))
    return this.#renderField(
      nextCriterion,
      text.criterion,
      text.criterionHint,
      submit,
      iconButton('plus', text.add, submit, isEmpty),
    )
  }

  /** A text area of one line, since an input would join the lines of a pasted list. */
  #renderField(
    value: WritableAtom<string>,
    label: string,
    hint: string,
    submit: () => void,
    button: TemplateResult,
  ): TemplateResult {
    return html`<div class="field grow">
      <textarea
        aria-label=${label}
        placeholder=${hint}
        .value=${this.read(value)}
        @input=${(event: Event) => value.set(valueOf(event))}
        @keydown=${onEnter(submit)}
      ></textarea>
      ${button}
    </div>`
  }

  #isChosen(card: Card): boolean {
    return this.isComparison ? card.isCompared : card.verdict === 'kept'
  }

  async #cite({ detail: clickCount, currentTarget }: MouseEvent): Promise<void> {
    if (clickCount > 1) return
    await this.deck.cite(this.topic.id, card => this.#isChosen(card), { withTable: this.isComparison })
    // Pressed by key: in the composer, a second Enter would send the draft.
    if (clickCount === 0 && currentTarget instanceof HTMLElement) currentTarget.focus()
  }
}
