import { css, html, nothing, type TemplateResult } from 'lit'
import { query } from 'lit/decorators.js'
import type { Row } from '../../host/contract/comparison.ts'
import { DeckElement, sharedStyles } from '../controls/element.ts'
import type { MenuItem } from '../controls/menu.ts'
import type { Pair, TurnComparison } from '../state/turn-comparison.ts'
import { summaryLine } from './summary-line.ts'

const PARTS = ['question', 'attachments', 'answer'] as const

const hasChange = (rows: Row[]): boolean => rows.flat().some(piece => piece.change)

/** Two versions of a turn, with their differences marked. One of these serves the whole page. */
export class CompareDialog extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: contents;
        --dialog-width: 1040px;
      }
      .body {
        outline: 0;
      }
      .sides {
        position: sticky;
        top: -4px;
        z-index: 1;
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(302px, 100%), 1fr));
        gap: 0 16px;
        padding: 4px 0 8px;
        border-bottom: 0.5px solid var(--deck-rule);
        background: var(--deck-raised);
      }
      .sides .row {
        gap: 4px;
      }
      .sign {
        flex: none;
        width: 18px;
        border-radius: var(--dsw-radius-xs);
        background: var(--deck-removed-fill);
        text-align: center;
      }
      .row + .row .sign {
        background: var(--deck-added-fill);
      }
      dshd-menu {
        flex: none;
      }
      dshd-menu::part(trigger) {
        padding: 0 4px;
        color: var(--deck-text);
        font: var(--dsw-font-xs-13);
      }
      h3,
      dshd-notice {
        margin: 12px 0 4px;
      }
    `,
  ]

  @query('.body') private body?: HTMLElement

  override render(): TemplateResult | typeof nothing {
    const { turnDialog } = this.app
    const comparison = this.read(turnDialog.comparison)
    if (!comparison) return nothing
    // The body takes the focus, so that the arrow keys scroll it.
    return html`
      <dshd-dialog
        .heading=${this.text.comparison.title}
        @open=${() => this.body?.focus({ preventScroll: true })}
        @dismiss=${() => turnDialog.close()}
      >
        <div class="body" tabindex="-1">${this.#renderBody(comparison)}</div>
      </dshd-dialog>
    `
  }

  #renderBody(comparison: TurnComparison): TemplateResult {
    const { text } = this
    const state = this.read(comparison.state)
    if (!state) return html`<p class="quiet" role="status">${text.loading}</p>`
    const { ids, value, problem } = state
    const firstChanged = value && PARTS.find(part => hasChange(value[part]))
    return html`
      <div class="sides">${this.#renderSide(comparison, ids, 0)}${this.#renderSide(comparison, ids, 1)}</div>
      ${
        problem &&
        html`<dshd-notice role="alert" .problem=${problem}>
          <button slot="action" class="outline" @click=${() => comparison.show(ids)}>${text.retry}</button>
        </dshd-notice>`
      }
      ${value?.isCut ? html`<dshd-notice tone="warn">${text.comparison.cut}</dshd-notice>` : nothing}
      ${value && PARTS.map(part => this.#renderPart(text.comparison.parts[part], value[part], part === firstChanged))}
    `
  }

  #renderSide(comparison: TurnComparison, ids: Pair, side: 0 | 1): TemplateResult {
    const { text, format } = this
    const { sessionId, turn } = comparison
    const versions = this.app.versions(sessionId)
    const summaries = this.read(comparison.summaries)
    const own = summaries.find(summary => summary.sessionId === ids[side])
    const items = summaries.map(({ sessionId: id, position, answer, outcome }): MenuItem => ({
      label: `${position} · ${answer || text.versions.outcomes[outcome]}`,
      isCurrent: id === ids[side],
      // Choosing the other side's version swaps the two.
      choose: () => void comparison.show((id === ids[1 - side] ? ids.toReversed() : ids.with(side, id)) as Pair),
    }))
    const open = (): void => {
      this.app.turnDialog.close()
      void versions.flip(ids[side], { turn, control: 'counter' })
    }
    return html`
      <div class="row">
        <span class="sign">${side ? '+' : '−'}</span>
        <dshd-menu .label=${text.versions.list} .items=${items}
          >${own ? text.versions.name(own.position) : text.comparison.choose}</dshd-menu
        >
        <span class="grow one-line quiet">${own && summaryLine(own, text, format)}</span>
        ${
          own && own.sessionId !== sessionId && !this.read(versions.isBusy)
            ? html`<button class="outline" aria-label=${text.comparison.openVersion(own.position)} @click=${open}>
                ${text.comparison.open}
              </button>`
            : nothing
        }
      </div>
    `
  }

  #renderPart(heading: string, rows: Row[], isFirstChanged: boolean): TemplateResult | typeof nothing {
    if (rows.length === 0) return nothing
    return html`
      <h3 class="quiet">${heading}${hasChange(rows) ? '' : ` · ${this.text.comparison.same}`}</h3>
      <dshd-differences .rows=${rows} .scrollsToChange=${isFirstChanged}></dshd-differences>
    `
  }
}
