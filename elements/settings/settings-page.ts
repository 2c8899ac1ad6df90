import { css, html, nothing, type TemplateResult } from 'lit'
import { state } from 'lit/decorators.js'
import { live } from 'lit/directives/live.js'
import { type Problem, problemOf } from '../../host/contract/problem.ts'
import type { Settings } from '../../host/contract/settings.ts'
import { DeckElement, sharedStyles } from '../controls/element.ts'

/** The plugin's settings, on its page under Plugins. Each change is saved at once. */
export class SettingsPage extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: grid;
        gap: 12px;
      }
      .row {
        gap: 24px;
      }
      label {
        font: var(--dsw-font-s-14);
      }
      [role='switch'] {
        flex: none;
        width: 36px;
        height: 20px;
        margin: 0;
        padding: 2px;
        border-radius: 10px;
        background: var(--deck-outline-strong);
        corner-shape: round;
        appearance: none;
        cursor: pointer;
      }
      [role='switch']::before {
        display: block;
        width: 16px;
        height: 16px;
        border-radius: 50%;
        background: var(--deck-switch-thumb);
        content: '';
      }
      [role='switch']:checked {
        background: var(--deck-primary);
      }
      [role='switch']:checked::before {
        background: var(--deck-text-on-primary);
        translate: 16px;
      }
      @media (forced-colors: active) {
        [role='switch'] {
          appearance: auto;
        }
      }
    `,
  ]

  @state() private unsaved: Partial<Settings> = {}
  @state() private saving?: 'saved' | Problem

  override render(): TemplateResult {
    const { value, problem } = this.read(this.app.settings)
    const failure = typeof this.saving === 'object' ? this.saving : problem
    return html`
      ${value?.overlapping.map(name => html`<dshd-notice tone="warn">${this.text.settings.overlapping(name)}</dshd-notice>`)}
      ${value ? this.#renderSettings({ ...value.settings, ...this.unsaved }) : nothing}
      ${failure ? html`<dshd-notice role="alert" .problem=${failure}></dshd-notice>` : nothing}
    `
  }

  #renderSettings({ oneRowPerConversation }: Settings): TemplateResult {
    const text = this.text.settings
    return html`
      <div class="row">
        <div class="grow">
          <label for="one-row">${text.oneRow}</label>
          <p id="one-row-hint" class="quiet">${text.oneRowHint}</p>
        </div>
        <span class="quiet" role="status">${this.saving === 'saved' ? text.saved : ''}</span>
        <input
          id="one-row"
          type="checkbox"
          role="switch"
          aria-checked=${oneRowPerConversation}
          aria-describedby="one-row-hint"
          .checked=${live(oneRowPerConversation)}
          @change=${() => this.#save({ oneRowPerConversation: !oneRowPerConversation })}
        />
      </div>
    `
  }

  async #save(change: Partial<Settings>): Promise<void> {
    this.unsaved = change
    this.saving = undefined
    this.saving = await this.app.api('settings/save', change).then(() => 'saved' as const, problemOf)
    await this.app.settings.reload()
    if (this.unsaved === change) this.unsaved = {}
  }
}
