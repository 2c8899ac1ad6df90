import { css, html, type TemplateResult } from 'lit'
import { sharedStyles } from '../controls/element.ts'
import { searchField } from '../controls/fields.ts'
import { iconButton } from '../controls/icons.ts'
import type { MenuItem } from '../controls/menu.ts'
import type { Sort } from '../state/card-order.ts'
import type { View } from '../state/screening.ts'
import { TopicElement } from './topic-element.ts'

const VIEWS: View[] = ['all', 'pending', 'kept', 'excluded']
const SORTS: Sort[] = ['arrival', 'stars', 'pushed', 'name']

/** The views by verdict, the filter, the order, and undo. */
export class TopicToolbar extends TopicElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 4px 8px;
      }
      @container panel (width >= 500px) {
        :host {
          grid-template-columns: auto minmax(140px, 240px);
          justify-content: space-between;
        }
      }
      .row {
        gap: 0;
      }
      [role='group'] button {
        flex: 0 1 auto;
        min-width: 0;
        padding: 0 8px;
        font-variant-numeric: tabular-nums;
      }
      .finder {
        flex: 1;
        margin-inline-end: 4px;
      }
    `,
  ]

  override render(): TemplateResult {
    const text = this.text.topic
    const { filter, sort, undoSteps } = this.screening
    const sorts = SORTS.map((order): MenuItem => ({
      label: text.sorts[order],
      isCurrent: order === this.read(sort),
      choose: () => sort.set(order),
    }))
    return html`
      <div class="row" role="group" aria-label=${text.viewsLabel}>${VIEWS.map(view => this.#renderView(view))}</div>
      <div class="row">
        ${searchField(text.filterLabel, text.filter, this.read(filter), filter.set)}
        <dshd-menu icon="sort" .label=${text.sort} .items=${sorts}></dshd-menu>
        ${iconButton('undo', text.undo, () => this.deck.undo(this.topic.id), this.read(undoSteps).length === 0)}
      </div>
    `
  }

  #renderView(view: View): TemplateResult {
    const { screening } = this
    const { length } = this.read(screening.cards).filter(card => view === 'all' || card.verdict === view)
    return html`
      <button aria-pressed=${this.read(screening.view) === view} @click=${() => screening.showView(view)}>
        <span class="one-line">${this.text.topic.views[view]}</span> ${length}
      </button>
    `
  }
}
