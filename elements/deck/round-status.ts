import { css, html, nothing, type TemplateResult } from 'lit'
import type { Round } from '../../host/contract/model.ts'
import { sharedStyles } from '../controls/element.ts'
import { icon } from '../controls/icons.ts'
import { dotted } from './card-facts.ts'
import { TopicElement } from './topic-element.ts'

/** What the latest round is doing, or how it ended. It keeps its height, so that the cards under it stay put. */
export class RoundStatus extends TopicElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        border-radius: var(--dsw-radius-md);
        background: var(--deck-inset);
      }
      .row {
        height: 52px;
        padding: 0 8px 0 12px;
      }
      .mark {
        display: flex;
      }
      .line {
        color: var(--deck-text);
      }
      .costs {
        font-variant-numeric: tabular-nums;
      }
      .link {
        height: auto;
        padding: 0;
        border: 0;
        border-radius: var(--dsw-radius-xs);
        outline-offset: -2px;
        text-decoration: underline;
        text-underline-offset: 2px;
      }
    `,
  ]

  override render(): TemplateResult | typeof nothing {
    const { round } = this.topic
    if (!round) return nothing
    const text = this.text.round
    const ending = [
      text.status[round.status],
      round.added > 0 && text.added[round.kind](round.added),
      round.dropped > 0 && text.dropped(round.dropped),
    ]
      .filter(Boolean)
      .join(' · ')
    const describe: (subject: string) => string = text.activity[round.activity?.kind ?? 'starting']
    const line = `${text.number(round.number)} · ${round.activity ? describe(round.activity.subject) : ending}`
    return html`
      <p class="unseen" role="status">${ending}</p>
      <div class="row quiet">
        ${this.#renderMark(round)}
        <div class="grow">
          <p class="line one-line" title=${line}>${line}</p>
          <p class="costs one-line">${this.#renderCosts(round)}</p>
        </div>
        ${this.#renderAction(round)}
      </div>
    `
  }

  #renderMark({ status, problem }: Round): TemplateResult {
    if (status === 'running') return icon('spinner')
    if (status === 'done' && !problem) return icon('check')
    return html`<span class="mark ${status === 'failed' ? 'error' : ''}">${icon('alert')}</span>`
  }

  #renderCosts({ status, startedAt, endedAt, tokens, transcript }: Round): unknown {
    const text = this.text.round
    const until = status === 'running' ? this.read(this.app.second) : endedAt
    return dotted([
      until !== null && html`<time>${this.format.stopwatch(until - startedAt)}</time>`,
      tokens !== null && html`<span title=${text.tokensHint}>${text.tokens(this.format.compact(tokens))}</span>`,
      transcript &&
        html`<button class="link" @click=${() => this.app.chat.openTranscript(transcript)}>${text.transcript}</button>`,
    ])
  }

  #renderAction({ kind, status, problem, note }: Round): TemplateResult | typeof nothing {
    if (this.isReadOnly || (status === 'done' && !problem)) return nothing
    const { id } = this.topic
    const { round, retry } = this.text
    // One button for both, so that it keeps the focus after Stop. A double click's second half must not retry.
    const [label, name, act] =
      status === 'running'
        ? [round.stop, round.stopLabel, () => this.deck.send('research/stop', { topicId: id })]
        : [retry, retry, () => (kind === 'cells' ? this.deck.fill(id) : this.deck.continue(id, note))]
    return html`<button class="outline" aria-label=${name} @click=${(click: MouseEvent) => click.detail > 1 || act()}>
      ${label}
    </button>`
  }
}
