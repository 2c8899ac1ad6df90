import { css, html, nothing, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import type { Problem } from '../../host/contract/problem.ts'
import { DeckElement, sharedStyles } from './element.ts'
import { icon } from './icons.ts'

/**
 * A line that says what is wrong and what to do.
 *
 * @slot - Text that stands before the problem's sentence, or instead of it.
 * @slot action - Buttons.
 */
export class Notice extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: end;
        gap: 0 4px;
        min-height: 36px;
        padding: 4px 4px 4px 12px;
        border-radius: var(--dsw-radius-md);
        background: var(--deck-inset);
        font: var(--dsw-font-xxs-12);
      }
      .row {
        flex: 1 1 190px;
        align-items: start;
        padding: 5px 8px 5px 0;
        overflow-wrap: anywhere;
      }
      [name='action'] {
        display: flex;
        gap: 2px;
      }
      svg {
        display: block;
        margin-top: 1px;
      }
    `,
  ]

  @property({ attribute: false }) problem?: Problem
  @property() tone: 'error' | 'warn' | 'quiet' = 'error'

  override render(): TemplateResult {
    const { problem } = this
    return html`
      <div class="row">
        ${this.tone === 'quiet' ? nothing : html`<span class=${this.tone}>${icon('alert')}</span>`}
        <div class="grow">
          <p><slot></slot> ${problem && this.text.problems[problem.code]}</p>
          ${problem?.detail ? html`<p class="quiet">${problem.detail.slice(0, 400)}</p>` : nothing}
        </div>
      </div>
      <slot name="action"></slot>
    `
  }
}
