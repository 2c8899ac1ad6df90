import { css, html, type TemplateResult } from 'lit'
import { sharedStyles } from '../controls/element.ts'
import { icon } from '../controls/icons.ts'
import { valueOf } from '../controls/keyboard.ts'
import type { View } from '../state/screening.ts'
import { TopicElement } from './topic-element.ts'

const VIEWS: View[] = ['all', 'pending', 'kept']

/** The views by verdict, and the filter. */
export class TopicToolbar extends TopicElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: flex;
        justify-content: space-between;
        gap: 8px;
      }
      [role='group'] {
        display: flex;
        gap: 2px;
      }
      button {
        padding: 0 8px;
        font-variant-numeric: tabular-nums;
      }
      .field {
        flex: 0 1 180px;
      }
    `,
  ]

  override render(): TemplateResult {
    const text = this.text.topic
    const { filter } = this.screening
    return html`
      <div role="group" aria-label=${text.viewsLabel}>${VIEWS.map(view => this.#renderView(view))}</div>
      <label class="field small">
        ${icon('search')}
        <input
          type="search"
          aria-label=${text.filterLabel}
          placeholder=${text.filter}
          .value=${this.read(filter)}
          @input=${(event: Event) => filter.set(valueOf(event))}
        />
      </label>
    `
  }

  #renderView(view: View): TemplateResult {
    const { screening } = this
    const { length } = this.read(screening.cards).filter(card => view === 'all' || card.verdict === view)
    return html`
      <button aria-pressed=${this.read(screening.view) === view} @click=${() => screening.showView(view)}>
        ${this.text.topic.views[view]} ${length}
      </button>
    `
  }
}
