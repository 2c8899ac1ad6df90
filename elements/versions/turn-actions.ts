import { css, html, nothing, type TemplateResult } from 'lit'
import { state } from 'lit/decorators.js'
import { problemOf } from '../../host/contract/problem.ts'
import { ACTIONS_BY_KIND } from '../../host/contract/turn-actions.ts'
import type { Fork, ModelChoice, ModelRef } from '../../host/contract/versions.ts'
import { sharedStyles } from '../controls/element.ts'
import { iconButton } from '../controls/icons.ts'
import type { MenuItem } from '../controls/menu.ts'
import { TurnElement } from './turn-element.ts'

/**
 * A turn's flipper, and its buttons to regenerate, edit and delete.
 *
 * @attr has-versions - Set by the element while it shows a flipper.
 */
export class TurnActions extends TurnElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: flex;
        flex: none;
        gap: 4px;
      }
      .group {
        display: flex;
        align-items: center;
      }
      .flipper button {
        width: 22px;
      }
      dshd-menu {
        margin-inline-start: -4px;
      }
      dshd-menu::part(trigger) {
        width: 16px;
        padding: 0;
      }
    `,
  ]

  @state() private models: ModelChoice[] = []

  override updated(): void {
    this.toggleAttribute('has-versions', this.fork !== undefined)
    const wanted = this.read(this.versions.focusWanted)
    const [previous, counter, next] = this.renderRoot.querySelectorAll<HTMLElement>('.flipper > *')
    if (wanted?.turn !== this.turn || !counter) return
    const control = { previous, counter, next }[wanted.control ?? 'counter']
    control?.focus({ preventScroll: true })
    this.versions.focusWanted.set(undefined)
  }

  override render(): TemplateResult | typeof nothing {
    const { kind, fork, sessionId, turn, lockReason } = this
    if (!kind) return nothing
    const text = this.text.versions
    const actions = ACTIONS_BY_KIND[kind]
    const noEdit = kind === 'triggered' && text.why.triggered
    const open = (dialog: 'edit' | 'delete') => (): void => void this.app.turnDialog.open(dialog, sessionId, turn)
    return html`
      ${fork ? this.#renderFlipper(fork) : nothing}
      ${actions.includes('regenerate') ? this.#renderRegenerate() : nothing}
      ${actions.includes('edit') || noEdit ? iconButton('edit', text.edit, open('edit'), noEdit || lockReason) : nothing}
      ${actions.includes('delete-turn') ? iconButton('trash', text.delete, open('delete'), lockReason) : nothing}
    `
  }

  #renderFlipper({ position, count, previousId, nextId }: Fork): TemplateResult {
    const text = this.text.versions
    const arrow = (control: 'previous' | 'next', targetId: string | null): TemplateResult =>
      iconButton(
        control === 'previous' ? 'chevronLeft' : 'chevronRight',
        text[control],
        () => targetId && void this.versions.flip(targetId, { turn: this.turn, control }),
        !targetId || this.lockReason,
      )
    return html`
      <div class="flipper group" role="group" aria-label=${text.position(position, count)}>
        ${arrow('previous', previousId)}
        <dshd-version-list .sessionId=${this.sessionId} .turn=${this.turn}></dshd-version-list>
        ${arrow('next', nextId)}
      </div>
    `
  }

  #renderRegenerate(): TemplateResult {
    const text = this.text.versions
    const hasSeveralProviders = new Set(this.models.map(model => model.provider)).size > 1
    const items = this.models.map(({ provider, model, name, providerName, isCurrent }): MenuItem => ({
      label: name,
      hint: hasSeveralProviders ? providerName : undefined,
      isCurrent,
      choose: () => this.#regenerate(isCurrent ? undefined : { provider, model }),
    }))
    return html`
      <div class="group">
        ${iconButton('regenerate', text.regenerate, () => this.#regenerate(), this.lockReason)}
        <dshd-menu
          bare
          .label=${text.otherModel}
          .items=${items}
          .disabled=${this.isLocked}
          @open=${this.#loadModels}
        ></dshd-menu>
      </div>
    `
  }

  #regenerate(model?: ModelRef): void {
    void this.versions.makeInPlace(this.turn, { kind: 'regenerate', model })
  }

  async #loadModels(): Promise<void> {
    this.versions.failure.set(undefined)
    try {
      this.models = await this.app.api('models/load', { sessionId: this.sessionId })
    } catch (error) {
      this.versions.failure.set({ turn: this.turn, problem: problemOf(error), retry: () => void this.#loadModels() })
    }
  }
}
