import { html, nothing, type TemplateResult } from 'lit'
import { keyed } from 'lit/directives/keyed.js'
import type { Topic } from '../../host/contract/model.ts'
import { ChatElement, sharedStyles } from '../controls/element.ts'
import { iconButton } from '../controls/icons.ts'
import type { MenuItem } from '../controls/menu.ts'
import type { Live } from '../state/live.ts'
import { panelStyles } from './panel.styles.ts'

/** The deck of one chat, filling the pane that it is put in. */
export class Panel extends ChatElement {
  static override styles = [sharedStyles, panelStyles]

  override render(): TemplateResult {
    const topic = this.read(this.deck.isComposing) ? undefined : this.read(this.deck.shownTopic)
    return html`
      <section aria-label=${this.text.name} lang=${this.text.locale}>
        ${topic ? this.#renderTopic(topic) : this.#renderStart()}
        <div class="outcome" role="status">${this.#renderOutcome()}</div>
      </section>
    `
  }

  #renderStart(): TemplateResult {
    const isLoaded = this.read(this.deck.listing).value !== undefined
    return html`
      <div class="scroller">
        ${this.#renderTrouble([this.deck.listing])}
        ${isLoaded ? html`<dshd-need-form .sessionId=${this.sessionId}></dshd-need-form>` : nothing}
      </div>
    `
  }

  #renderTopic(topic: Topic): TemplateResult {
    const { sessionId, deck } = this
    // Keyed, so that each topic starts at its top.
    const scroller = keyed(
      topic.id,
      html`<div class="scroller">
        ${this.#renderTrouble([deck.listing, this.app.screening(topic.id).snapshot])}
        <dshd-round-status .sessionId=${sessionId} .topic=${topic} ?hidden=${!topic.round}></dshd-round-status>
        ${this.#renderWaiting(topic)}
        <dshd-card-grid .sessionId=${sessionId} .topic=${topic}></dshd-card-grid>
      </div>`,
    )
    return html`
      <div class="top">
        <div class="row">
          ${this.#renderTitle(topic)} ${iconButton('plus', this.text.topic.create, () => deck.isComposing.set(true))}
        </div>
        <dshd-topic-toolbar .sessionId=${sessionId} .topic=${topic}></dshd-topic-toolbar>
      </div>
      ${scroller}
      <dshd-topic-footer .sessionId=${sessionId} .topic=${topic}></dshd-topic-footer>
    `
  }

  #renderTitle(shown: Topic): TemplateResult {
    const { topics = [], conversationId } = this.read(this.deck.listing).value ?? {}
    const items = topics
      .filter(topic => topic.conversationId === conversationId || topic === shown)
      .map((topic): MenuItem => ({
        label: topic.title,
        hint: this.text.topic.cards(topic.cardCount),
        isCurrent: topic === shown,
        choose: () => void this.deck.show({ topicId: topic.id }),
      }))
    if (items.length < 2) return html`<h2 class="grow one-line" title=${shown.title}>${shown.title}</h2>`
    return html`
      <dshd-menu class="grow" .label=${this.text.topic.list} .items=${items.toReversed()}>
        <span class="one-line" title=${shown.title}>${shown.title}</span>
      </dshd-menu>
    `
  }

  /** Why what is on screen may be out of date. */
  #renderTrouble(snapshots: Live<unknown>[]): TemplateResult | typeof nothing {
    if (!this.read(this.app.feed.isConnected)) {
      return html`<dshd-notice role="alert" tone="warn">${this.text.reconnecting}</dshd-notice>`
    }
    const failed = snapshots.find(snapshot => this.read(snapshot).problem)
    if (!failed) return nothing
    return html`
      <dshd-notice role="alert" .problem=${failed.get().problem}>
        <button slot="action" class="outline" @click=${failed.reload}>${this.text.retry}</button>
      </dshd-notice>
    `
  }

  #renderWaiting({ id, round }: Topic): TemplateResult | typeof nothing {
    const waits = this.read(this.app.screening(id).cards).flatMap(({ check }) =>
      check.state === 'waiting' ? check : [],
    )
    const problem = waits.at(-1)?.problem
    if (!problem) return nothing
    const isSaidAbove = problem.code === round?.problem?.code
    return html`
      <dshd-notice tone="warn" .problem=${isSaidAbove ? undefined : problem}>
        ${this.text.topic.waiting(waits.length)}
        <button slot="action" class="outline" @click=${() => this.deck.recheck(id)}>${this.text.topic.recheck}</button>
      </dshd-notice>
    `
  }

  #renderOutcome(): TemplateResult | typeof nothing {
    const outcome = this.read(this.deck.outcome)
    const dismiss = (): void => this.deck.outcome.set(undefined)
    if (!outcome) return nothing
    if (outcome.kind === 'cited')
      return html`<p class="passing" @animationend=${dismiss}>${this.text.citation.added}</p>`
    return html`
      <dshd-notice .problem=${outcome.problem}>
        <button slot="action" class="outline" @click=${outcome.retry}>${this.text.retry}</button>
        <span slot="action">${iconButton('close', this.text.dismiss, dismiss)}</span>
      </dshd-notice>
    `
  }
}
