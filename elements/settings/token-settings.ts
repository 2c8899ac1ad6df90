import { html, nothing, type TemplateResult } from 'lit'
import { state } from 'lit/decorators.js'
import { live } from 'lit/directives/live.js'
import { problemOf } from '../../host/contract/problem.ts'
import type { GitHubStatus } from '../../host/contract/settings.ts'
import { onEnter, valueOf } from '../controls/keyboard.ts'
import { SettingsSection } from './section.ts'

/** DSH's name for its own credentials file, the only place from which a token can be removed. */
const STORED = 'file'

/** The GitHub token, which can be written but never read, with where it is from and what GitHub still allows. */
export class TokenSettings extends SettingsSection {
  @state() private status?: GitHubStatus
  @state() private typed = ''

  override firstUpdated(): void {
    void this.app.api('github/status', {}).then(
      status => (this.status ??= status),
      (error: unknown) => (this.saving = problemOf(error)),
    )
  }

  override render(): TemplateResult {
    const text = this.text.token
    const save = (): void => void (this.typed.trim() && this.#replace(this.typed))
    return html`
      ${this.renderHeading(text.name, text.intro, this.status?.source === STORED ? undefined : text.removed)}
      <div class="row wrap">
        <div class="field grow">
          <input
            type="password"
            autocomplete="new-password"
            aria-label=${text.name}
            placeholder=${this.status?.source ? text.replace : text.paste}
            .value=${live(this.typed)}
            @input=${(event: Event) => (this.typed = valueOf(event))}
            @keydown=${onEnter(save)}
          />
        </div>
        <button class="large outline" aria-disabled=${!this.typed.trim()} @click=${save}>${text.save}</button>
        ${this.status?.source === STORED ? html`<button class="large outline" @click=${() => this.#replace(null)}>${text.remove}</button>` : nothing}
      </div>
      ${this.renderFailure()} ${this.status ? this.#renderStatus(this.status) : nothing}
    `
  }

  #renderStatus({ source, allowances, problem }: GitHubStatus): TemplateResult {
    const text = this.text.token
    const origin =
      source === null ? 'none' : source === STORED ? 'stored' : source === 'env' ? 'environment' : 'envFile'
    return html`
      <p class="quiet">
        ${text.sources[origin]}<br />
        ${allowances && text.allowance(allowances.core, allowances.search, this.format.clock(allowances.core.resetAt))}
      </p>
      ${problem && html`<dshd-notice tone="warn" .problem=${problem}></dshd-notice>`}
    `
  }

  async #replace(token: string | null): Promise<void> {
    const isSaved = await this.save(async () => (this.status = await this.app.api('github/token', { token })))
    if (isSaved) this.typed = ''
  }
}
