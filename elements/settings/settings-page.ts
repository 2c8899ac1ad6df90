import { css, html, type TemplateResult } from 'lit'
import { DeckElement, sharedStyles } from '../controls/element.ts'

/** The plugin's settings, on its page under Plugins. */
export class SettingsPage extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 20px;
      }
      .section + .section {
        padding-top: 20px;
        border-top: 0.5px solid var(--deck-rule);
      }
    `,
  ]

  override render(): TemplateResult {
    const { value, problem } = this.read(this.app.settings)
    const text = this.text.settings
    const warnings = [
      ...(value?.overlapping.map(text.overlapping) ?? []),
      ...(value?.sourceDeck.isEnabled ? [text.sourceDeckOn] : []),
    ]
    return html`
      ${problem && html`<dshd-notice role="alert" .problem=${problem}><button slot="action" class="outline" @click=${this.app.settings.reload}>${this.text.retry}</button></dshd-notice>`}
      ${warnings.map(warning => html`<dshd-notice tone="warn">${warning}</dshd-notice>`)}
      ${
        value &&
        html`<dshd-policy-settings class="section" .policy=${value.policy}></dshd-policy-settings>
          <dshd-token-settings class="section"></dshd-token-settings>
          <dshd-version-settings class="section" .settings=${value.settings}></dshd-version-settings>
          <dshd-data-settings class="section" .lastImport=${value.sourceDeck.lastImport}></dshd-data-settings>`
      }
    `
  }
}
