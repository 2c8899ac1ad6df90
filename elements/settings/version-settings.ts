import { html, type TemplateResult } from 'lit'
import { property, state } from 'lit/decorators.js'
import type { Settings } from '../../host/contract/settings.ts'
import { SettingsSection } from './section.ts'

/** How versions use DSH's sidebar. */
export class VersionSettings extends SettingsSection {
  @property({ attribute: false }) settings!: Settings
  @state() private unsaved?: Settings

  override render(): TemplateResult {
    const text = this.text.settings
    const { oneRowPerConversation } = this.unsaved ?? this.settings
    const toggle = (): void => void this.#change({ oneRowPerConversation: !oneRowPerConversation })
    return html`${this.renderHeading(text.versions)}
    ${this.renderSwitch(text.oneRow, text.oneRowHint, oneRowPerConversation, toggle)} ${this.renderFailure()}`
  }

  async #change(settings: Settings): Promise<void> {
    this.unsaved = settings
    await this.save(() => this.app.api('settings/save', settings))
    if (this.unsaved === settings) this.unsaved = undefined
  }
}
