import { css, html, nothing, type TemplateResult } from 'lit'
import { keyed } from 'lit/directives/keyed.js'
import type { ProblemCode } from '../../host/contract/problem.ts'
import { ChatElement, sharedStyles } from '../controls/element.ts'
import { iconButton } from '../controls/icons.ts'
import type { Outcome } from '../state/actions.ts'

/** Trying these again, with nothing changed, would fail in the same way. */
const LASTING: ProblemCode[] = [
  'card-missing',
  'citation-too-large',
  'criterion-missing',
  'criterion-too-long',
  'need-too-long',
  'no-links',
  'nothing-found',
  'nothing-judged',
  'nothing-to-fill',
  'query-rejected',
  'query-too-long',
  'request-too-large',
  'too-many-compared',
  'too-many-criteria',
  'too-many-links',
  'topic-deleted',
  'topic-full',
  'topic-missing',
  'topic-read-only',
  'topic-submitted',
]

/** Says how the last action went. A plain success passes by itself; anything to read or act on stays. */
export class OutcomeElement extends ChatElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        pointer-events: none;
      }
      dshd-notice {
        box-shadow: var(--dsw-elevation-prominent);
        pointer-events: auto;
      }
      .unread {
        display: grid;
        max-height: 112px;
        margin-top: 4px;
        overflow: auto;
      }
      .passing {
        width: fit-content;
        margin: auto;
        padding: 8px 14px;
        border: 0.5px solid transparent;
        border-radius: var(--dsw-radius-md);
        background: var(--deck-primary);
        color: var(--deck-text-on-primary);
        overflow-wrap: anywhere;
        animation: pass 3s step-end forwards;
      }
      @media (prefers-reduced-motion: no-preference) {
        .passing {
          animation-timing-function: ease;
        }
      }
      @keyframes pass {
        90% {
          opacity: 1;
        }
        to {
          opacity: 0;
        }
      }
    `,
  ]

  override render(): TemplateResult {
    const outcome = this.read(this.deck.actions.outcome)
    return html`<div role="status">${outcome && keyed(outcome, this.#renderOutcome(outcome))}</div>`
  }

  #renderOutcome({ say, unread = [], undo, problem, retry }: Outcome): TemplateResult {
    const { text } = this
    const dismiss = (): void => this.deck.actions.outcome.set(undefined)
    if (!problem && !undo && unread.length === 0)
      return html`<p class="passing" @animationend=${dismiss}>${say?.(text)}</p>`
    const [label, act] = problem ? [text.retry, !LASTING.includes(problem.code) && retry] : [text.undo, undo]
    return html`
      <dshd-notice .problem=${problem} .tone=${problem ? 'error' : undo ? 'quiet' : 'warn'}>
        ${say?.(text)}
        ${
          unread.length > 0
            ? html`${text.start.unread}
                <span class="unread quiet" tabindex="0" role="list" aria-label=${text.start.unread}>
                  ${unread.map(line => html`<span role="listitem">${line}</span>`)}
                </span>`
            : nothing
        }
        ${act ? html`<button slot="action" class="outline" @click=${act}>${label}</button>` : nothing}
        <span slot="action">${iconButton('close', text.dismiss, dismiss)}</span>
      </dshd-notice>
    `
  }
}
