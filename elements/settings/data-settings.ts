import { css, html, nothing, type TemplateResult } from 'lit'
import { property, state } from 'lit/decorators.js'
import { problemOf } from '../../host/contract/problem.ts'
import type { DataCounts, ImportReport } from '../../host/contract/settings.ts'
import { icon } from '../controls/icons.ts'
import { SettingsSection } from './section.ts'

/** Imports SourceDeck's data again, and clears the deck's own after saying what goes. */
export class DataSettings extends SettingsSection {
  static override styles = [
    SettingsSection.styles,
    css`
      ul {
        max-height: 120px;
        overflow: auto;
        overflow-wrap: anywhere;
        list-style: none;
      }
      dshd-dialog p + p {
        margin-top: 8px;
      }
      button.error {
        color: var(--deck-text-error);
      }
    `,
  ]

  @property({ attribute: false }) lastImport: ImportReport | null = null
  /** What the open confirmation says will go. */
  @state() private doomed?: DataCounts
  @state() private lastAction: 'imported' | 'cleared' = 'imported'

  override render(): TemplateResult {
    const text = this.text.data
    const { lastImport } = this
    const isBusy = this.saving === 'under-way'
    return html`
      ${this.renderHeading(text.name, '', text[this.lastAction])}
      <div class="row">
        <div class="grow">
          <p class="name">${text.sourceDeck}</p>
          <p class="quiet">${text.importHint}</p>
          <p class="quiet">
            ${lastImport && text.lastImport(this.format.dateTime(lastImport.at), text.counts(lastImport.added))}
          </p>
        </div>
        ${isBusy ? icon('spinner') : nothing}
        <button class="large outline" aria-disabled=${isBusy} @click=${() => isBusy || this.#import()}>
          ${lastImport ? text.importAgain : text.import}
        </button>
      </div>
      ${
        lastImport?.unreadable.length
          ? html`<div>
              <p class="warn">${text.unreadable(lastImport.unreadable.length)}</p>
              <ul class="quiet" tabindex="0">
                ${lastImport.unreadable.map(path => html`<li>${path}</li>`)}
              </ul>
            </div>`
          : nothing
      }
      <div class="row">
        <div class="grow">
          <p class="name">${text.own}</p>
          <p class="quiet">${text.clearHint}</p>
        </div>
        <button class="large outline" @click=${this.#askToClear}>${text.clear}</button>
      </div>
      ${this.renderFailure()} ${this.doomed && this.#renderConfirmation(this.doomed)}
    `
  }

  #renderConfirmation(doomed: DataCounts): TemplateResult {
    const text = this.text.data
    const dismiss = (): void => (this.doomed = undefined)
    return html`<dshd-dialog .heading=${text.confirm} @dismiss=${dismiss}>
      <p>${text.goes(text.counts(doomed))}</p>
      <p>${text.stays}</p>
      <div slot="footer" class="row wrap">
        <button class="large outline" @click=${dismiss}>${this.text.cancel}</button>
        <button class="large outline error" @click=${this.#clear}>${text.clearForGood}</button>
      </div>
    </dshd-dialog>`
  }

  async #import(): Promise<void> {
    this.lastAction = 'imported'
    await this.save(() => this.app.api('data/import', {}))
  }

  async #askToClear(): Promise<void> {
    this.doomed = await this.app.api('data/count', {}).catch((error: unknown) => void (this.saving = problemOf(error)))
  }

  async #clear(): Promise<void> {
    this.doomed = undefined
    this.lastAction = 'cleared'
    await this.save(() => this.app.api('data/clear', { isConfirmed: true }))
  }
}
