import { css, html, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import { ChatElement, sharedStyles } from '../controls/element.ts'
import { icon } from '../controls/icons.ts'

/** What `/deck <need>`, or a call of the deck's tools, leaves in the chat: its topic's state, and the way back to it. */
export class ChatCard extends ChatElement {
  static override styles = [
    sharedStyles,
    css`
      button {
        gap: 12px;
        width: min(100%, 420px);
        height: auto;
        padding: 10px 12px;
        border-radius: var(--dsw-radius-lg);
        text-align: start;
      }
      .badge {
        display: grid;
        flex: none;
        place-items: center;
        width: 36px;
        height: 36px;
        border-radius: var(--dsw-radius-sm);
        background: var(--deck-accent-fill);
        color: var(--deck-text-accent);
      }
      .badge svg {
        width: 18px;
        height: 18px;
      }
      .grow {
        display: grid;
      }
      .title {
        font: var(--dsw-font-s-14);
      }
      .typed {
        max-height: 90px;
        margin-top: 4px;
        overflow: auto;
        white-space: pre-wrap;
      }
    `,
  ]

  @property() commandId = ''
  /** The need as it was typed. */
  @property() need = ''
  /** Why the command was refused, if it was. */
  @property() refusal = ''

  override render(): TemplateResult {
    const { text, commandId } = this
    if (this.refusal) {
      // DSH has emptied the composer by now, so this is the only copy of what was typed.
      return html`<dshd-notice
        >${this.refusal}<span class="typed quiet grow" tabindex="0" role="note">${this.need}</span></dshd-notice
      >`
    }
    const { topics = [], conversationId } = this.read(this.deck.listing).value ?? {}
    const own = topics.filter(topic => topic.commandId === commandId && topic.conversationId === conversationId)
    const topic = own.find(({ isDeleted }) => !isDeleted) ?? own[0]
    const status = topic?.round?.status
    const details = [
      text.name,
      topic?.isDeleted ? text.history.deleted : status && text.round.status[status],
      topic && text.topic.cards(topic.cardCount),
    ]
    return html`
      <button
        class="outline"
        title=${text.open}
        @click=${() => this.deck.show(topic ? { topicId: topic.id } : { commandId })}
      >
        <span class="badge">${icon(status === 'running' ? 'spinner' : 'deck')}</span>
        <span class="grow">
          <span class="title one-line">${topic?.title ?? this.need}</span>
          <span class="quiet one-line">${details.filter(Boolean).join(' · ')}</span>
        </span>
        ${icon('chevronRight')}
      </button>
    `
  }
}
