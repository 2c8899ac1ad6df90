import { css, html, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import { ChatElement, sharedStyles } from '../controls/element.ts'
import { icon } from '../controls/icons.ts'
import { onEnter, valueOf } from '../controls/keyboard.ts'
import type { StartMode } from '../state/deck.ts'

/** Starts a topic from a need, a quick search or pasted links. It is also what an empty deck shows. */
export class NeedForm extends ChatElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: grid;
        gap: 12px;
        width: 100%;
        max-width: 420px;
        margin: min(14vh, 120px) auto 0;
      }
      [role='group'] {
        gap: 2px;
        margin-bottom: 8px;
      }
      h3 {
        font: var(--dsw-font-base-strong-16);
      }
      h3 + p {
        min-height: 2lh;
        margin-top: -8px;
        color: var(--deck-text-quiet);
      }
      textarea {
        max-height: 40vh;
      }
    `,
  ]

  /** The topic to add cards to, instead of starting one. Research continues from that topic's own footer. */
  @property() topicId?: string

  override focus(): void {
    void this.updateComplete.then(() => this.renderRoot.querySelector('textarea')?.focus())
  }

  override render(): TemplateResult {
    const { deck, topicId } = this
    const modes: StartMode[] = topicId ? ['paste', 'search'] : ['research', 'search', 'paste']
    const mode = modes.includes(this.read(deck.startMode)) ? deck.startMode.get() : 'paste'
    const text = this.text.start[mode]
    const need = this.read(deck.need)
    const start = (): void => void (need.trim() && deck.start(mode, topicId))
    return html`
      <div class="row" role="group" aria-label=${this.text.start.modes}>
        ${modes.map(
          other =>
            html`<button aria-pressed=${other === mode} @click=${() => deck.startMode.set(other)}>
              ${this.text.start[other].tab}
            </button>`,
        )}
      </div>
      <h3>${text.heading}</h3>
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
        ${this.read(deck.actions.underWay).start && icon('spinner')}
        <button class="large primary" ?disabled=${!need.trim()} @click=${start}>${text.submit}</button>
      </div>
    `
  }
}
