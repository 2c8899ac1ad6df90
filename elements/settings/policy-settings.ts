import { css, html, nothing, type TemplateResult } from 'lit'
import { property, state } from 'lit/decorators.js'
import { live } from 'lit/directives/live.js'
import type { Problem } from '../../host/contract/problem.ts'
import type { Policy } from '../../host/contract/settings.ts'
import { onEnter, valueOf } from '../controls/keyboard.ts'
import { PRESETS, readRule, type TypedRule, writeRule } from './policy-fields.ts'
import { SettingsSection } from './section.ts'

const FACT_RULES = ['minStars', 'pushedWithinMonths', 'languages', 'licenses', 'topics'] as const
/** Guidance is long, and valid at every letter, so it is also saved when the typing pauses. */
const PAUSE_MS = 600
const SWITCHES = ['excludeForks', 'excludeArchived', 'preferOfficialDocs'] as const

/** The source policy: presets, rules on facts, rules on sites, and the user's own guidance. */
export class PolicySettings extends SettingsSection {
  static override styles = [
    SettingsSection.styles,
    css`
      .fields {
        display: grid;
        align-items: start;
        gap: 12px 16px;
      }
      @container (width >= 440px) {
        .fields {
          grid-template-columns: 1fr 1fr;
        }
      }
      .fields > * {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 4px;
      }
      .wide {
        grid-column: 1 / -1;
      }
      .field textarea {
        min-height: 0;
        max-height: 8lh;
        padding: 6px 0;
        font: inherit;
      }
      #guidance {
        min-height: 72px;
      }
      .field:has([aria-invalid='true']) {
        border-color: var(--deck-text-error);
      }
    `,
  ]

  @property({ attribute: false }) policy!: Policy
  /** What is typed and not yet saved. A refused text stays, so that it can be corrected. */
  @state() private drafts: Partial<Record<TypedRule, string>> = {}
  @state() private unsaved: Partial<Policy> = {}
  @state() private refusals: Partial<Record<TypedRule, Problem>> = {}
  #pause?: ReturnType<typeof setTimeout>

  override render(): TemplateResult {
    const text = this.text.policy
    const policy = { ...this.policy, ...this.unsaved }
    const presets = (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map(name => {
      const rules = PRESETS[name]
      const isInForce = JSON.stringify({ ...policy, ...rules }) === JSON.stringify(policy)
      return html`<button class="outline" aria-pressed=${isInForce} @click=${() => this.#set(rules)}>
        ${text.presets[name]}
      </button>`
    })
    return html`
      ${this.renderHeading(text.name, text.intro, Object.values(this.refusals).some(Boolean) ? '' : undefined)}
      <div class="row wrap" role="group" aria-label=${text.presetsLabel}>${presets}</div>
      ${Object.values(this.refusals).some(problem => problem === this.saving) ? nothing : this.renderFailure()}
      <div class="fields">${FACT_RULES.map(name => this.#renderField(name, name === 'topics'))}</div>
      ${SWITCHES.map(name => this.renderSwitch(text.labels[name], '', policy[name], () => this.#set({ [name]: !policy[name] })))}
      <div class="fields">
        ${this.#renderField('allowedSites')} ${this.#renderField('blockedSites')} ${this.#renderField('guidance', true)}
      </div>
    `
  }

  /** Text areas, so that a pasted list keeps its lines. */
  #renderField(name: TypedRule, isWide = false): TemplateResult {
    const text = this.text.policy
    const refusal = this.refusals[name]
    const save = (): void => void this.#saveTyped(name)
    return html`<div class=${isWide ? 'wide' : ''}>
      <label for=${name}>${text.labels[name]}</label>
      <div class="field">
        <textarea
          id=${name}
          placeholder=${text.hints[name]}
          aria-invalid=${refusal !== undefined}
          .value=${live(this.drafts[name] ?? writeRule(this.policy[name]))}
          @input=${(event: Event) => this.#type(name, valueOf(event))}
          @blur=${save}
          @keydown=${name === 'guidance' ? nothing : onEnter(save)}
        ></textarea>
      </div>
      ${name === 'allowedSites' ? html`<p class="quiet">${text.allowedHint}</p>` : nothing}
      ${refusal && html`<dshd-notice role="alert" .problem=${refusal}></dshd-notice>`}
    </div>`
  }

  /** A refusal goes now, since going on blur would move whatever is clicked next. */
  #type(name: TypedRule, typed: string): void {
    this.drafts = { ...this.drafts, [name]: typed }
    this.refusals = { ...this.refusals, [name]: undefined }
    this.saving = undefined
    if (name !== 'guidance') return
    clearTimeout(this.#pause)
    this.#pause = setTimeout(() => void this.#saveTyped(name), PAUSE_MS)
  }

  async #saveTyped(name: TypedRule): Promise<void> {
    const typed = this.drafts[name]
    if (typed === undefined) return
    const isSaved = await this.save(async () =>
      this.app.api('policy/save', { [name]: readRule(this.policy[name], typed) }),
    )
    if (typeof this.saving === 'object') this.refusals = { ...this.refusals, [name]: this.saving }
    else this.refusals = { ...this.refusals, [name]: undefined }
    if (isSaved && this.drafts[name] === typed) this.drafts = { ...this.drafts, [name]: undefined }
  }

  async #set(rules: Partial<Policy>): Promise<void> {
    const cleared = Object.fromEntries(Object.keys(rules).map(name => [name, undefined]))
    const unsaved = (this.unsaved = { ...this.unsaved, ...rules })
    this.drafts = { ...this.drafts, ...cleared }
    this.refusals = { ...this.refusals, ...cleared }
    await this.save(() => this.app.api('policy/save', rules))
    if (this.unsaved === unsaved) this.unsaved = {}
  }
}
