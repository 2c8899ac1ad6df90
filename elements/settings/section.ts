import { html, nothing, type TemplateResult } from 'lit'
import { state } from 'lit/decorators.js'
import { live } from 'lit/directives/live.js'
import { type Problem, problemOf } from '../../host/contract/problem.ts'
import { DeckElement, sharedStyles } from '../controls/element.ts'
import { sectionStyles } from './section.styles.ts'

/** A part of the settings page. Each change is saved at once, and the part says how that went. */
export class SettingsSection extends DeckElement {
  static override styles = [sharedStyles, sectionStyles]

  @state() protected saving?: 'under-way' | 'saved' | Problem

  /** Resolves to whether it succeeded. */
  protected async save(write: () => Promise<unknown>): Promise<boolean> {
    this.saving = 'under-way'
    const problem = await write().then(() => undefined, problemOf)
    await this.app.settings.reload()
    this.saving = problem ?? 'saved'
    return !problem
  }

  protected renderHeading(heading: string, intro = '', saved = this.text.settings.saved): TemplateResult {
    return html`<div>
      <div class="row">
        <h3 class="grow">${heading}</h3>
        <span class="quiet" role="status">${this.saving === 'saved' ? saved : ''}</span>
      </div>
      <p class="quiet">${intro}</p>
    </div>`
  }

  protected renderFailure(): TemplateResult | typeof nothing {
    return typeof this.saving === 'object'
      ? html`<dshd-notice role="alert" .problem=${this.saving}></dshd-notice>`
      : nothing
  }

  protected renderSwitch(label: string, hint: string, isOn: boolean, toggle: () => void): TemplateResult {
    return html`<label class="row">
      <span class="grow"
        ><span class="name">${label}</span>${hint && html`<br /><span id="hint" class="quiet">${hint}</span>`}</span
      >
      <input
        type="checkbox"
        role="switch"
        aria-label=${label}
        aria-describedby=${hint ? 'hint' : nothing}
        aria-checked=${isOn}
        .checked=${live(isOn)}
        @change=${toggle}
      />
    </label>`
  }
}
