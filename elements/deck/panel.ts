import { html, nothing, type TemplateResult } from 'lit'
import { cache } from 'lit/directives/cache.js'
import { keyed } from 'lit/directives/keyed.js'
import { isReadOnly } from '../../host/contract/card-rules.ts'
import { FAVORITES } from '../../host/contract/favorites.ts'
import type { Topic } from '../../host/contract/model.ts'
import { ChatElement, sharedStyles } from '../controls/element.ts'
import { searchField } from '../controls/fields.ts'
import { focusedElement, rescueFocus } from '../controls/focus.ts'
import { icon, iconButton } from '../controls/icons.ts'
import type { Page } from '../state/deck.ts'
import type { Live } from '../state/live.ts'
import { panelStyles } from './panel.styles.ts'

interface PageParts {
  heading: string
  body: unknown
  tools?: unknown
  footer?: unknown
  snapshot?: Live<unknown>
}

/** A long list is drawn a page at a time, as its end comes into view, so a far place takes some frames to reach. */
function scrollBack(scroller: HTMLElement, top: number, framesLeft = 30): void {
  scroller.scrollTop = top
  if (scroller.scrollTop < top - 1 && framesLeft > 0)
    requestAnimationFrame(() => scrollBack(scroller, top, framesLeft - 1))
}

/** The deck of one chat, filling the pane that it is put in. */
export class Panel extends ChatElement {
  static override styles = [sharedStyles, panelStyles]

  #drawnPage = ''
  /** The button that led from the topic to another page. */
  #opener?: HTMLElement
  #cardScroller?: HTMLElement | null

  constructor() {
    super()
    rescueFocus(this, () => this.#focusStart())
    // DSH keeps the panel of a version that was left, and shows it again as it was.
    let wasHidden = false
    new ResizeObserver(() => {
      const isHidden = !this.checkVisibility()
      if (wasHidden && !isHidden) this.#scrollToPlace()
      wasHidden = isHidden
    }).observe(this)
  }

  override willUpdate(): void {
    const topicId = this.read(this.deck.shownTopic)?.id
    const [from, to] = [this.#drawnPage, `${this.read(this.deck.page)}${topicId ? '' : ' without a topic'}`]
    if (from === to) return
    this.#drawnPage = to
    const hadFocus = this.matches(':focus-within')
    if (from === 'topic') this.#opener = hadFocus ? focusedElement() : undefined
    if (hadFocus) void this.updateComplete.then(() => this.#followWithFocus(to === 'topic'))
  }

  override updated(): void {
    const before = this.#cardScroller
    this.#cardScroller = this.#find('.cards')
    if (this.#cardScroller !== before) this.#scrollToPlace()
  }

  override render(): TemplateResult {
    const [topic, page] = [this.read(this.deck.shownTopic), this.read(this.deck.page)]
    const parts = this.#partsOf(page, topic)
    const canGoBack = topic !== undefined || page === 'history' || page === 'favorites'
    return html`
      <section aria-label=${this.text.name} lang=${this.text.locale}>
        ${cache(parts ? html`${keyed(page, this.#renderPage(parts, canGoBack))}` : topic && this.#renderTopic(topic))}
        <dshd-outcome .sessionId=${this.sessionId}></dshd-outcome>
      </section>
    `
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector)
  }

  #scrollToPlace(): void {
    const topic = this.deck.shownTopic.get()
    if (topic && this.#cardScroller) scrollBack(this.#cardScroller, this.app.screening(topic.id).scrollTop)
  }

  #followWithFocus(isTopic: boolean): void {
    if (isTopic && this.#opener?.isConnected) this.#opener.focus({ preventScroll: true })
    else this.#focusStart()
  }

  #focusStart(): void {
    const first = this.#find('dshd-need-form') ?? this.#find('dshd-topic-header, button')
    first?.focus()
  }

  #partsOf(page: Page, topic: Topic | undefined): PageParts | undefined {
    const { sessionId, deck, text } = this
    if (page === 'history') {
      const { query, listing } = deck.history
      return {
        heading: text.history.name,
        tools: searchField(text.history.searchLabel, text.history.search, this.read(query), typed =>
          deck.history.search(typed),
        ),
        body: html`<dshd-history .sessionId=${sessionId}></dshd-history>`,
        snapshot: listing,
      }
    }
    if (page === 'favorites') {
      const { filter, snapshot } = this.app.screening(FAVORITES)
      return {
        heading: text.favorites.name,
        tools: [
          searchField(text.topic.filterLabel, text.topic.filter, this.read(filter), filter.set),
          iconButton('regenerate', text.topic.refresh, () => deck.refresh(FAVORITES)),
        ],
        body: html`<dshd-card-grid
          .sessionId=${sessionId}
          .topicId=${FAVORITES}
          .emptyText=${text.favorites.empty}
        ></dshd-card-grid>`,
        snapshot,
      }
    }
    if (page === 'new' || !topic) {
      return {
        heading: topic ? text.topic.create : '',
        tools: [
          iconButton('history', text.history.name, () => deck.page.set('history')),
          iconButton('bookmark', text.favorites.name, () => deck.page.set('favorites')),
          iconButton('settings', text.settings.name, () => this.app.chat.openSettings()),
        ],
        body: this.read(deck.listing).value && html`<dshd-need-form .sessionId=${sessionId}></dshd-need-form>`,
      }
    }
    if (page === 'add') {
      return {
        heading: text.topic.add,
        body: html`<dshd-need-form .sessionId=${sessionId} .topicId=${topic.id}></dshd-need-form>`,
      }
    }
    if (page === 'topic') return undefined
    return {
      heading: text.compare.name,
      tools: html`<dshd-export-menu .sessionId=${sessionId} .topic=${topic} isComparison></dshd-export-menu>`,
      body: html`<dshd-comparison .sessionId=${sessionId} .topic=${topic}></dshd-comparison>`,
      footer: html`${topic.round?.kind === 'cells' ? this.#renderCause(topic) : nothing}<dshd-topic-footer
          class="footer"
          .sessionId=${sessionId}
          .topic=${topic}
          isComparison
        ></dshd-topic-footer>`,
    }
  }

  #renderPage({ heading, body, tools, footer, snapshot }: PageParts, canGoBack: boolean): TemplateResult {
    return html`
      <div class="top">
        <div class="row">
          ${canGoBack ? iconButton('chevronLeft', this.text.back, () => this.deck.page.set('topic')) : nothing}
          <div class="heading">${heading && html`<h2>${heading}</h2>`}</div>
          ${tools}
        </div>
      </div>
      <div class="scroller">${this.#renderTrouble(snapshot)} ${body}</div>
      ${footer}
    `
  }

  #renderTopic(topic: Topic): TemplateResult {
    const { sessionId } = this
    const readOnly = isReadOnly(topic, this.read(this.deck.listing).value?.conversationId)
    const screening = this.app.screening(topic.id)
    const noteScroll = ({ target }: Event): number => (screening.scrollTop = (target as Element).scrollTop)
    // Keyed, so that each topic has its own place. Whatever comes and goes during a round stands below the cards.
    const scroller = keyed(
      topic.id,
      html`<div class="scroller cards" @scroll=${noteScroll}>
        ${this.#renderTrouble(screening.snapshot)}
        <dshd-round-status .sessionId=${sessionId} .topic=${topic} ?hidden=${!topic.round}></dshd-round-status>
        ${topic.cardCount === 0 ? this.#renderCause(topic) : nothing}
        <dshd-card-grid
          .sessionId=${sessionId}
          .topicId=${topic.id}
          .readOnly=${readOnly}
          .emptyText=${this.#emptyTextOf(topic)}
        ></dshd-card-grid>
        ${this.#renderWaiting(topic)} ${this.#renderTray(topic, readOnly)}
      </div>`,
    )
    return html`
      <div class="top">
        <dshd-topic-header .sessionId=${sessionId} .topic=${topic}></dshd-topic-header>
        <dshd-topic-toolbar .sessionId=${sessionId} .topic=${topic}></dshd-topic-toolbar>
      </div>
      ${scroller} ${topic.cardCount > 0 ? this.#renderCause(topic) : nothing}
      <dshd-topic-footer class="footer" .sessionId=${sessionId} .topic=${topic}></dshd-topic-footer>
    `
  }

  /** After a round that was cut short, its own line says what to do, and other words would not help. */
  #emptyTextOf({ round }: Topic): string {
    const { status = 'done', problem } = round ?? {}
    if (status === 'running') return this.text.topic.awaitingCards
    return ['done', 'nothing-new'].includes(status) && !problem ? this.text.topic.noCards : ''
  }

  /** Why what is on screen may be out of date, or the plugin may not work. */
  #renderTrouble(pageSnapshot?: Live<unknown>): TemplateResult | typeof nothing {
    if (!this.read(this.app.feed.isConnected)) {
      return html`<dshd-notice role="alert" tone="warn">${this.text.reconnecting}</dshd-notice>`
    }
    const failed = [this.deck.listing, pageSnapshot].find(snapshot => snapshot && this.read(snapshot).problem)
    if (failed) {
      return html`<dshd-notice role="alert" .problem=${failed.get().problem}>
        <button slot="action" class="outline" @click=${failed.reload}>${this.text.retry}</button>
      </dshd-notice>`
    }
    const isSourceDeckOn = this.read(this.app.settings).value?.sourceDeck.isEnabled
    return isSourceDeckOn ? html`<dshd-notice tone="warn">${this.text.settings.sourceDeckOn}</dshd-notice>` : nothing
  }

  /** Once there are cards it stands outside their scroller, where it is always in view and moves none of them. */
  #renderCause({ round }: Topic): TemplateResult | typeof nothing {
    if (!round?.problem) return nothing
    return html`<dshd-notice
      class="cause"
      role="alert"
      .problem=${round.problem}
      .tone=${round.status === 'failed' ? 'error' : 'warn'}
    ></dshd-notice>`
  }

  #renderWaiting({ id, round }: Topic): TemplateResult | typeof nothing {
    const waits = this.read(this.app.screening(id).cards).flatMap(({ check }) =>
      check.state === 'waiting' ? check : [],
    )
    const problem = waits.at(-1)?.problem
    if (!problem) return nothing
    const isSaidBelow = problem.code === round?.problem?.code
    return html`
      <dshd-notice tone="warn" .problem=${isSaidBelow ? undefined : problem}>
        ${this.text.topic.waiting(waits.length)}
        <button slot="action" class="outline" @click=${() => this.deck.send('cards/recheck', { topicId: id })}>
          ${this.text.topic.recheck}
        </button>
      </dshd-notice>
    `
  }

  /** The way into the comparison, once a card is in it. */
  #renderTray({ id }: Topic, readOnly: boolean): TemplateResult | typeof nothing {
    const screening = this.app.screening(id)
    const cards = this.read(screening.comparedCards)
    if (cards.length === 0) return nothing
    const clear = (): Promise<void> =>
      this.deck.actions.attempt(
        async () => void (await Promise.all(cards.map(card => screening.compare(this.sessionId, card.id, false)))),
      )
    return html`<div class="tray row">
      <button @click=${() => this.deck.page.set('compare')}>
        ${icon('compare')}${this.text.compare.open(cards.length)}
      </button>
      ${readOnly ? nothing : iconButton('close', this.text.compare.clear, clear)}
    </div>`
  }
}
