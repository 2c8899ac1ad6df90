import { css, html, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import type { Piece, Row } from '../../host/contract/comparison.ts'
import { DeckElement, sharedStyles } from '../controls/element.ts'

function renderPiece({ text, change, isCode }: Piece, isWhole: boolean): TemplateResult {
  // The blank lines after a whole line become a margin, which has no fill.
  const shown = isWhole ? text.slice(0, text.indexOf('\n') + 1) || text : text
  const kind = `${isCode ? 'code' : ''} ${shown === text ? '' : 'spaced'}`
  if (change === 'removed') return html`<del class=${kind}>${shown}</del>`
  return change ? html`<ins class=${kind}>${shown}</ins>` : html`<span class=${kind}>${shown}</span>`
}

/** The right side also holds what was removed, so that it alone is the narrow view. */
function renderRow(row: Row, isMeasured: boolean): TemplateResult {
  const isWhole = row.every(piece => piece.change)
  const render = (piece: Piece): TemplateResult => renderPiece(piece, isWhole)
  const before = row.filter(piece => piece.change !== 'added')
  return html`
    <div class="pair ${isWhole ? 'whole' : ''} ${isMeasured ? 'measured' : ''}">
      <p class="before">${before.map(render)}</p>
      <p class="after">${row.map(render)}</p>
    </div>
  `
}

/** Two texts with their differences marked: side by side from 620 px, and as one text below that. */
export class Differences extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        container-type: inline-size;
        font: var(--dsw-font-s-14);
      }
      .pair {
        display: grid;
        grid-auto-columns: minmax(0, 1fr);
        grid-auto-flow: column;
        gap: 16px;
        content-visibility: auto;
        contain-intrinsic-size: auto 44px;
        scroll-margin-block: 120px;
      }
      /* Scrolling to a row needs the real heights of those above it. */
      .measured {
        content-visibility: visible;
      }
      p {
        padding-inline-start: 18px;
        white-space: pre-wrap;
        overflow-wrap: anywhere;
        tab-size: 4;
      }
      .code {
        display: block;
        font: var(--dsw-font-markdown-code);
      }
      del {
        background: var(--deck-removed-fill);
        text-decoration-color: var(--deck-text-error);
      }
      ins {
        background: var(--deck-added-fill);
        text-decoration-color: var(--deck-text-added);
        text-underline-offset: 3px;
      }
      /* Whole lines have a sign instead, because a paragraph that is struck through is hard to read. */
      .whole p > * {
        display: block;
        margin-inline-start: -18px;
        padding-inline-start: 18px;
        text-decoration: none;
      }
      .spaced {
        margin-bottom: 1lh;
      }
      .whole p > ::before {
        float: left;
        width: 18px;
        margin-inline-start: -18px;
        color: var(--deck-text-added);
        text-align: center;
        content: '+';
      }
      .whole p > del::before {
        color: var(--deck-text-error);
        content: '−';
      }
      @container (width < 620px) {
        .before {
          display: none;
        }
        del + ins {
          margin-inline-start: 3px;
        }
        del.spaced:has(+ ins) {
          margin-bottom: 0;
        }
      }
      @container (width >= 620px) {
        .pair .after del {
          display: none;
        }
      }
    `,
  ]

  @property({ attribute: false }) rows: Row[] = []
  /** It scrolls its first difference into view, which in a long text may be far down. */
  @property({ type: Boolean }) scrollsToChange = false

  get #targetIndex(): number {
    return this.scrollsToChange ? this.rows.findIndex(row => row.some(piece => piece.change)) : -1
  }

  override updated(): void {
    this.renderRoot.querySelectorAll('.pair')[this.#targetIndex]?.scrollIntoView({ block: 'nearest' })
  }

  override render(): TemplateResult[] {
    const target = this.#targetIndex
    return this.rows.map((row, index) => renderRow(row, index <= target))
  }
}
