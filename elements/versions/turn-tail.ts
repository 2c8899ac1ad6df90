import { css, html, nothing, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import type { VersionListing } from '../../host/contract/versions.ts'
import { sharedStyles } from '../controls/element.ts'
import { iconButton } from '../controls/icons.ts'
import { TurnElement } from './turn-element.ts'

/**
 * The end of a turn: what there is to say about this version of it, and its controls if DSH has no icon line there.
 *
 * @attr is-blank - Set by the element when the turn has no answer to speak of.
 */
export class TurnTail extends TurnElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: contents;
      }
      .lines {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 4px;
        overflow-wrap: anywhere;
      }
      .row {
        flex-wrap: wrap;
        gap: 0 8px;
      }
      .controls {
        margin-inline-start: -6px;
      }
      .offer {
        height: 24px;
        margin-inline: -6px;
        padding: 0 6px;
        color: var(--deck-text-accent);
      }
    `,
  ]

  @property({ type: Boolean }) withActions = false

  override willUpdate(): void {
    this.read(this.versions.listing)
    this.versions.noteTurn(this.turn)
  }

  override updated(): void {
    this.toggleAttribute('is-blank', this.kind === 'deleted' || this.kind === 'unanswered')
  }

  override render(): TemplateResult | typeof nothing {
    const { listing, kind } = this
    // Each has its own place, so that the controls outlive a line that comes or goes above them.
    const [model, failure, own] = [this.#renderModelLine(), this.#renderFailure(), this.#renderOwnLine()]
    const notes = (listing && kind ? this.#notes(listing) : []).map(note => html`<p class="quiet">${note}</p>`)
    return model || notes.length > 0 || failure || own
      ? html`<div class="lines">${model}${notes}${failure}${own}</div>`
      : nothing
  }

  /** Comparing is offered on a new answer, which is when a user first wants it. The counter always leads to it. */
  #renderModelLine(): TemplateResult | undefined {
    const { fork, sessionId, turn } = this
    if (!fork?.model) return undefined
    const otherId = this.listing?.fresh?.turn === turn && fork.previousId
    const compare = (): void => void (otherId && this.app.turnDialog.compare(sessionId, turn, [otherId, sessionId]))
    return html`
      <div class="row">
        <p class="quiet">${this.text.versions.answeredBy(fork.model)}</p>
        ${otherId ? html`<button class="offer" @click=${compare}>${this.text.comparison.title}</button>` : nothing}
      </div>
    `
  }

  #notes({ fresh, lastTurn, otherRowsBusyWith }: VersionListing): string[] {
    const { kind, turn } = this
    const text = this.text.versions
    const { turns = 0, files = null } = fresh?.turn === turn ? fresh.leftBehind : {}
    const leftBehind = [turns > 0 && text.turnsLeft(turns), files && text.filesKept(files)]
    const rowReason = (['unread', 'schedule'] as const).find(reason => otherRowsBusyWith.includes(reason))
    const [overlapping] = turn === lastTurn ? (this.read(this.app.settings).value?.overlapping ?? []) : []
    return [
      leftBehind.filter(Boolean).join(' '),
      (kind === 'goal' || kind === 'empty') && text.why[kind],
      turn === lastTurn && otherRowsBusyWith.length > 0 && text.rowKept[rowReason ?? 'work'],
      overlapping && this.text.settings.overlapping(overlapping),
    ]
      .filter(note => typeof note === 'string')
      .filter(Boolean)
  }

  #renderFailure(): TemplateResult | undefined {
    const { versions, text } = this
    const failure = versions.failureAt(this.turn, this.read(versions.failure))
    if (!failure) return undefined
    const isWarning = failure.problem.code === 'images-unseen'
    return html`
      <dshd-notice role="alert" tone=${isWarning ? 'warn' : 'error'} .problem=${failure.problem}>
        <button slot="action" class="outline" @click=${failure.retry}>
          ${isWarning ? text.versions.withoutImages : text.retry}
        </button>
        <span slot="action">${iconButton('close', text.dismiss, () => versions.failure.set(undefined))}</span>
      </dshd-notice>
    `
  }

  #renderOwnLine(): TemplateResult | undefined {
    const { kind, turn, listing } = this
    if (!this.withActions || !kind || kind === 'placeholder') return undefined
    const text = this.text.versions
    const label = kind === 'deleted' || kind === 'unanswered' ? text.outcomes[kind] : undefined
    const undoId = listing?.fresh?.turn === turn && !this.isLocked && listing.fresh.undoId
    const undo = (): void => void (undoId && this.versions.flip(undoId, { turn, control: 'next' }))
    return html`
      <div class="row ${label ? '' : 'controls'}">
        ${label ? html`<span class="quiet">${label}</span>` : nothing}
        ${undoId ? html`<button class="offer" @click=${undo}>${text.undo}</button>` : nothing}
        <dshd-turn-actions .sessionId=${this.sessionId} .turn=${turn}></dshd-turn-actions>
      </div>
    `
  }
}
