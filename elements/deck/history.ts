import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { state } from 'lit/decorators.js'
import { repeat } from 'lit/directives/repeat.js'
import { LIMITS } from '../../host/contract/limits.ts'
import type { Topic } from '../../host/contract/model.ts'
import { ChatElement, sharedStyles } from '../controls/element.ts'
import { focusEditor, inlineEditor } from '../controls/fields.ts'
import { iconButton } from '../controls/icons.ts'
import { dotted } from './card-facts.ts'

/** Every topic, this conversation's first, to open, rename, delete or restore. */
export class HistoryElement extends ChatElement {
  static override styles = [
    sharedStyles,
    css`
      h3 {
        margin-bottom: 4px;
      }
      ul {
        margin: 0 0 16px -8px;
      }
      li.row {
        gap: 2px;
        height: 50px;
      }
      button.open {
        display: grid;
        flex: 1;
        gap: 0;
        align-content: center;
        justify-content: stretch;
        height: 100%;
        padding: 0 8px;
        border-radius: var(--dsw-radius-md);
        text-align: start;
      }
      .title {
        color: var(--deck-text);
        font: var(--dsw-font-s-14);
      }
      .deleted {
        display: grid;
        padding: 0 8px;
      }
      .deleted .title {
        color: var(--deck-text-quiet);
        text-decoration: line-through;
      }
    `,
  ]

  @state() private renamingId?: string

  override updated(changed: PropertyValues): void {
    if (changed.has('renamingId')) focusEditor(this.renderRoot)
  }

  override render(): TemplateResult | typeof nothing {
    const { history } = this.deck
    const text = this.text.history
    const { value, problem } = this.read(history.listing)
    if (!value) return problem ? nothing : html`<p class="aside">${this.text.loading}</p>`
    if (value.topics.length === 0)
      return html`<p class="aside">${this.read(history.query) ? text.noMatch : text.empty}</p>`
    const conversationId = this.read(this.deck.listing).value?.conversationId
    const { own, others } = Object.groupBy(value.topics, topic =>
      topic.conversationId === conversationId ? 'own' : 'others',
    )
    return html`
      ${own && this.#renderGroup(text.own, own)} ${others && this.#renderGroup(text.others, others)}
      ${
        value.hasMore
          ? html`<div class="aside">
              <button class="outline" @click=${() => history.showMore()}>${this.text.topic.showMore}</button>
            </div>`
          : nothing
      }
    `
  }

  #renderGroup(heading: string, topics: Topic[]): TemplateResult {
    return html`<h3 class="quiet">${heading}</h3>
      <ul>
        ${repeat(
          topics,
          topic => topic.id,
          topic => html`<li class="row" id=${topic.id} aria-label=${topic.title}>${this.#renderRow(topic)}</li>`,
        )}
      </ul>`
  }

  #renderRow(topic: Topic): TemplateResult {
    const { id: topicId, title, cardCount, createdAt, round, isDeleted, isSubmitted } = topic
    const { deck, text } = this
    if (this.renamingId === topicId) {
      return inlineEditor(text.history.titleLabel, title, LIMITS.titleChars, typed => {
        this.renamingId = undefined
        void this.#keepFocus(topicId, typed ? deck.send('topic/rename', { topicId, title: typed }) : undefined)
      })
    }
    const state = isDeleted
      ? text.history.deleted
      : isSubmitted
        ? text.history.submitted
        : round?.status === 'running' && text.round.status.running
    const words = html`<span class="title one-line" title=${title}>${title}</span>
      <span class="quiet one-line"
        >${dotted([state, text.topic.cards(cardCount), this.format.ago(createdAt, this.read(this.app.minute))])}</span
      >`
    if (isDeleted) {
      return html`<div class="deleted grow">${words}</div>
        <button
          class="outline"
          title=${text.history.restoreHint}
          @click=${(click: MouseEvent) => click.detail > 1 || this.#keepFocus(topicId, deck.send('topic/restore', { topicId }))}
        >
          ${text.undo}
        </button>`
    }
    return html`<button class="open grow" @click=${() => deck.show({ topicId })}>${words}</button>
      ${iconButton('edit', text.history.rename, () => (this.renamingId = topicId))}
      ${iconButton('trash', text.history.delete, () => this.#keepFocus(topicId, deck.send('topic/delete', { topicId })))}`
  }

  /** A row that changes replaces its buttons, the focused one too. */
  async #keepFocus(topicId: string, change?: Promise<void>): Promise<void> {
    const hadFocus = this.matches(':focus-within')
    await change
    await this.deck.history.listing.reload()
    await this.updateComplete
    if (hadFocus && document.activeElement === document.body)
      this.shadowRoot?.getElementById(topicId)?.querySelector('button')?.focus()
  }
}
