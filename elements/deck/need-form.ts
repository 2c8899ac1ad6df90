import { css, html, nothing, type TemplateResult } from 'lit'
import { ChatElement, sharedStyles } from '../controls/element.ts'
import { onEnter, valueOf } from '../controls/keyboard.ts'

/** Asks for the need of a new topic. It is also what an empty deck shows. */
export class NeedForm extends ChatElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: grid;
        gap: 12px;
        width: 100%;
        max-width: 420px;
        margin: auto;
        padding-bottom: 10vh;
      }
      h2 {
        font: var(--dsw-font-base-strong-16);
      }
      h2 + p {
        margin-top: -8px;
        color: var(--deck-text-quiet);
      }
      textarea {
        max-height: 40vh;
      }
    `,
  ]

  override firstUpdated(): void {
    // An empty deck leaves the focus in the composer; only "New topic" takes it.
    if (this.deck.isComposing.get()) this.renderRoot.querySelector('textarea')?.focus()
  }

  override render(): TemplateResult {
    const { deck } = this
    const text = this.text.need
    const need = this.read(deck.need)
    const start = (): void => void (need.trim() && deck.start())
    return html`
      <h2>${text.heading}</h2>
      <p>${text.intro}</p>
      <div class="field">
        <textarea
          aria-label=${text.label}
          placeholder=${text.placeholder}
          .value=${need}
          @input=${(event: Event) => deck.need.set(valueOf(event))}
          @keydown=${onEnter(start)}
        ></textarea>
      </div>
      <div class="row">
        <p class="grow quiet">${text.tip}</p>
        ${
          this.read(deck.shownTopic)
            ? html`<button class="large outline" @click=${() => deck.isComposing.set(false)}>
                ${this.text.cancel}
              </button>`
            : nothing
        }
        <button class="large primary" ?disabled=${!need.trim()} @click=${start}>${text.start}</button>
      </div>
    `
  }
}
