import { css, html, nothing, type TemplateResult } from 'lit'
import { query } from 'lit/decorators.js'
import { repeat } from 'lit/directives/repeat.js'
import type { Question } from '../../host/contract/versions.ts'
import { DeckElement, sharedStyles } from '../controls/element.ts'
import { isImeKey, valueOf } from '../controls/keyboard.ts'
import type { OpenDialog } from '../state/turn-dialog.ts'

/** The dialog that edits a question and sends it again. One of these serves the whole page. */
export class QuestionEditor extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: contents;
        --dialog-width: 600px;
      }
      .body {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;
      }
      .row {
        flex-wrap: wrap;
      }
    `,
  ]

  @query('textarea') private field?: HTMLTextAreaElement

  override render(): TemplateResult | typeof nothing {
    const { turnDialog } = this.app
    const dialog = this.read(turnDialog.current)
    if (dialog?.kind !== 'edit' || !dialog.question) return nothing
    const { question, details, sessionId } = dialog
    const edit = this.read(turnDialog.edit)
    const problem = this.read(turnDialog.problem)
    const text = this.text.editor
    const isWarning = problem?.code === 'images-unseen'
    const isEmpty = !edit.text.trim() && edit.removedParts.length === question.parts.length
    const canSend = !isEmpty && !this.read(this.app.versions(sessionId).makingAt)
    const send = (): void => void (canSend && turnDialog.submit({ kind: 'edit', seq: question.seq, ...edit }))
    const onKeydown = (event: KeyboardEvent): void => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !isImeKey(event)) send()
    }
    return html`
      <dshd-dialog
        .heading=${this.text.versions.edit}
        @open=${this.#focusEnd}
        @dismiss=${() => turnDialog.close()}
        @keydown=${onKeydown}
      >
        <div class="body">
          ${this.#renderParts(dialog, question, edit.removedParts)}
          <div class="field">
            <textarea
              aria-label=${text.question}
              .value=${edit.text}
              @input=${(event: Event) => turnDialog.edit.set({ ...turnDialog.edit.get(), text: valueOf(event) })}
            ></textarea>
          </div>
          <p class="quiet">${text.consequence(details.laterTurns)}</p>
        </div>
        ${
          problem
            ? html`<div slot="footer">
                <dshd-notice role="alert" tone=${isWarning ? 'warn' : 'error'} .problem=${problem}></dshd-notice>
              </div>`
            : nothing
        }
        <div slot="footer" class="row">
          <button class="large outline" @click=${() => turnDialog.cancel()}>${this.text.cancel}</button>
          <button class="large primary" title=${text.shortcut} aria-disabled=${!canSend} @click=${send}>
            ${isWarning ? this.text.versions.withoutImages : text.send}
          </button>
        </div>
      </dshd-dialog>
    `
  }

  #renderParts({ sessionId }: OpenDialog, { parts }: Question, removed: number[]): TemplateResult | typeof nothing {
    const kept = [...parts.entries()].filter(([index]) => !removed.includes(index))
    if (kept.length === 0) return nothing
    const { edit, problem } = this.app.turnDialog
    const remove = (index: number): void => {
      edit.set({ ...edit.get(), removedParts: [...removed, index] })
      problem.set(undefined)
      this.field?.focus()
    }
    return html`<div class="row">
      ${repeat(
        kept,
        ([index]) => index,
        ([index, item]) =>
          html`<dshd-question-chip
            .sessionId=${sessionId}
            .item=${item}
            @remove=${() => remove(index)}
          ></dshd-question-chip>`,
      )}
    </div>`
  }

  #focusEnd(): void {
    this.field?.focus()
    this.field?.setSelectionRange(this.field.value.length, this.field.value.length)
  }
}
