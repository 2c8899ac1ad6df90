import { css, html, nothing, type TemplateResult } from 'lit'
import { query, state } from 'lit/decorators.js'
import type { VersionSummary } from '../../host/contract/comparison.ts'
import { problemOf } from '../../host/contract/problem.ts'
import { popover } from '../../styles/popover.ts'
import { sharedStyles } from '../controls/element.ts'
import { icon } from '../controls/icons.ts'
import { summaryLine } from './summary-line.ts'
import { TurnElement } from './turn-element.ts'

/** A turn's counter. It opens the list of the turn's versions, each of which can be opened or compared. */
export class VersionList extends TurnElement {
  static override styles = [
    sharedStyles,
    popover,
    css`
      :host {
        display: flex;
      }
      [popovertarget] {
        padding: 0 4px;
        font-variant-numeric: tabular-nums;
      }
      [popover] {
        position-try-fallbacks:
          flip-block,
          --centred,
          --centred flip-block;
        width: min(400px, 100vw - 16px);
        max-height: min(360px, 45dvh);
        margin: 4px 8px;
      }
      @position-try --centred {
        position-area: bottom;
      }
      .row {
        gap: 2px;
      }
      .version {
        flex: 1;
        gap: 10px;
        min-width: 0;
        height: auto;
        padding: 6px 10px;
        border-radius: var(--dsw-radius-md);
        text-align: start;
        outline-offset: -2px;
      }
      [aria-current='false'] svg {
        position: absolute;
      }
      .one-line {
        display: block;
      }
      .answer,
      svg {
        color: var(--deck-text);
        font: var(--dsw-font-xs-13);
      }
      p {
        padding: 8px 10px;
      }
    `,
  ]

  @state() private summaries?: VersionSummary[]
  @query('[popovertarget]') private counter?: HTMLElement
  @query('[popover]') private list!: HTMLElement

  /** The focus may be asked for before the counter is drawn. */
  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.counter?.focus(options))
  }

  override render(): TemplateResult | typeof nothing {
    const { fork, summaries, text } = this
    if (!fork) return nothing
    return html`
      <button popovertarget="list" title=${text.versions.list} @focusout=${this.#onFocusout}>
        ${fork.position}/${fork.count}
      </button>
      <div
        id="list"
        popover
        role="group"
        aria-label=${text.versions.list}
        @toggle=${this.#onToggle}
        @keydown=${this.#onKeydown}
        @focusout=${this.#onFocusout}
      >
        ${summaries?.map(summary => this.#renderVersion(summary, fork.position)) ?? html`<p class="quiet">${text.loading}</p>`}
      </div>
    `
  }

  #renderVersion(summary: VersionSummary, ownPosition: number): TemplateResult {
    const { sessionId: otherId, position, question, answer, time } = summary
    const { sessionId, turn, text, format, lockReason } = this
    const isCurrent = otherId === sessionId
    const open = (): void => {
      if (lockReason) return
      this.#close()
      if (!isCurrent) void this.versions.flip(otherId, { turn, control: 'counter' })
    }
    const compare = (): void => {
      this.#close()
      this.app.turnDialog.compare(sessionId, turn, position < ownPosition ? [otherId, sessionId] : [sessionId, otherId])
    }
    return html`
      <div class="row">
        <button
          class="version"
          aria-current=${isCurrent}
          aria-disabled=${Boolean(lockReason)}
          title=${lockReason || format.dateTime(time)}
          @click=${open}
        >
          ${position}
          <span class="grow">
            <span class="one-line" title=${question}>${question}</span>
            <span class="one-line answer">${answer}</span>
            <span class="one-line">${summaryLine(summary, text, format)}</span>
          </span>
          ${icon('check')}
        </button>
        ${
          isCurrent
            ? nothing
            : html`<button aria-label=${text.comparison.compareWith(position)} @click=${compare}>
                ${text.comparison.compare}
              </button>`
        }
      </div>
    `
  }

  async #onToggle({ newState }: ToggleEvent): Promise<void> {
    this.summaries = undefined
    if (newState !== 'open') return
    const { versions, turn } = this
    versions.failure.set(undefined)
    try {
      this.summaries = await versions.summaries(turn)
      await this.updateComplete
      this.list.querySelector<HTMLElement>('[aria-current=true]')?.focus()
    } catch (error) {
      this.#close()
      versions.failure.set({ turn, problem: problemOf(error), retry: () => this.counter?.click() })
    }
  }

  #onKeydown(event: KeyboardEvent): void {
    const row = (event.target as Element).closest('.row')
    const target = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key]
    if (event.key === 'Escape') this.#close()
    else if (target === undefined) return
    // DSH would also act on these keys.
    event.preventDefault()
    event.stopPropagation()
    target?.querySelector('button')?.focus()
  }

  #onFocusout({ relatedTarget }: FocusEvent): void {
    if (relatedTarget && !this.renderRoot.contains(relatedTarget as Node)) this.list.hidePopover()
  }

  #close(): void {
    this.counter?.focus()
    this.list.hidePopover()
  }
}
