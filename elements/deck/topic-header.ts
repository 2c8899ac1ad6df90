import { css, html, type PropertyValues, type TemplateResult } from 'lit'
import { state } from 'lit/decorators.js'
import { LIMITS } from '../../host/contract/limits.ts'
import { sharedStyles } from '../controls/element.ts'
import { focusEditor, inlineEditor } from '../controls/fields.ts'
import { iconButton } from '../controls/icons.ts'
import type { MenuItem } from '../controls/menu.ts'
import { TopicElement } from './topic-element.ts'

/** The topic's title, which leads to this chat's other topics, and everything that is not screening. */
export class TopicHeader extends TopicElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: flex;
        align-items: center;
      }
      h2 {
        padding: 0 8px;
        font: var(--dsw-font-s-14);
      }
      .grow::part(trigger) {
        padding: 0 6px 0 8px;
        color: var(--deck-text);
        font: var(--dsw-font-s-14);
      }
    `,
  ]

  @state() private isRenaming = false

  override focus(): void {
    void this.updateComplete.then(() => this.renderRoot.querySelector('button')?.focus())
  }

  override updated(changed: PropertyValues): void {
    if (changed.has('isRenaming')) focusEditor(this.renderRoot)
  }

  override render(): TemplateResult {
    const { deck, text } = this
    return html`
      ${this.#renderTitle()} ${iconButton('plus', text.topic.create, () => deck.page.set('new'))}
      ${iconButton('history', text.history.name, () => deck.page.set('history'))}
      ${iconButton('bookmark', text.favorites.name, () => deck.page.set('favorites'))}
      <dshd-export-menu .sessionId=${this.sessionId} .topic=${this.topic}></dshd-export-menu>
      <dshd-menu icon="more" .label=${text.topic.more} .items=${this.#moreItems()}></dshd-menu>
    `
  }

  #renderTitle(): TemplateResult {
    const { topic: shown, deck, text } = this
    if (this.isRenaming)
      return inlineEditor(text.history.titleLabel, shown.title, LIMITS.titleChars, title => this.#endRenaming(title))
    const { topics = [], conversationId } = this.read(deck.listing).value ?? {}
    const items = topics
      .filter(topic => (topic.conversationId === conversationId && !topic.isDeleted) || topic.id === shown.id)
      .map((topic): MenuItem => ({
        label: topic.title,
        hint: text.topic.cards(topic.cardCount),
        isCurrent: topic.id === shown.id,
        choose: () => void deck.show({ topicId: topic.id }),
      }))
    if (items.length < 2) return html`<h2 class="grow one-line" title=${shown.title}>${shown.title}</h2>`
    return html`
      <dshd-menu class="grow" .label=${text.topic.list} .items=${items.toReversed()}>
        <span class="one-line" title=${shown.title}>${shown.title}</span>
      </dshd-menu>
    `
  }

  #moreItems(): MenuItem[] {
    const { topic, deck, text, isReadOnly } = this
    return [
      { label: text.topic.add, isDisabled: isReadOnly, choose: () => deck.page.set('add') },
      { label: text.topic.refresh, choose: () => void deck.refresh(topic.id) },
      { label: text.summary.send, isDisabled: isReadOnly, choose: () => void deck.sendSummary(topic.id) },
      { label: text.history.rename, choose: () => (this.isRenaming = true) },
      { label: text.history.delete, choose: () => void deck.delete(topic) },
      { label: text.settings.name, choose: () => this.app.chat.openSettings() },
    ]
  }

  #endRenaming(title: string | undefined): void {
    if (title) void this.deck.send('topic/rename', { topicId: this.topic.id, title })
    this.isRenaming = false
    if (this.matches(':focus-within')) this.focus()
  }
}
