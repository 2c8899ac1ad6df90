import { css, html, nothing, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import { readCell } from '../../host/contract/card-rules.ts'
import type { Answer, Cell } from '../../host/contract/model.ts'
import type { RouteInput } from '../../host/contract/routes.ts'
import { DeckElement, sharedStyles } from '../controls/element.ts'
import type { IconName } from '../controls/icon-paths.ts'
import { icon } from '../controls/icons.ts'
import type { MenuItem } from '../controls/menu.ts'

/** The part of an address that would fill a narrow cell and tell nothing: its scheme, or the way to a raw file. */
const SAYS_LITTLE = /^https?:\/\/(?:www\.|raw\.githubusercontent\.com\/(?:[^/]+\/){3})?/

const MARKS: Record<Answer, IconName> = { yes: 'check', partly: 'partly', no: 'close', unknown: 'unknown' }

type Overruling = RouteInput<'cell/overrule'>['answer']

export class OverruleEvent extends Event {
  readonly answer: Overruling

  constructor(answer: Overruling) {
    super('overrule')
    this.answer = answer
  }
}

/**
 * One card's answer to one criterion, and what it rests on: a quotation that the host found, the model's opinion, or
 * the user's word.
 *
 * @fires {OverruleEvent} overrule - The user chose an answer of their own.
 */
export class CellElement extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      dshd-menu {
        margin: -4px 0 -2px -6px;
      }
      .answer {
        gap: 4px;
        color: var(--deck-text);
        font: var(--dsw-font-xs-13);
      }
      dshd-menu::part(trigger) {
        padding: 0 4px 0 6px;
      }
      .yes {
        color: var(--deck-text-accent);
      }
      .partly {
        color: var(--deck-text-warn);
      }
      .no {
        color: var(--deck-text-error);
      }
      .empty {
        color: var(--deck-text-quiet);
      }
      a {
        display: block;
        width: fit-content;
        max-width: 100%;
        color: var(--deck-text-accent);
      }
    `,
  ]

  /** Undefined while it is empty. */
  @property({ attribute: false }) cell?: Cell
  /** Names the menu of answers. */
  @property() label = ''
  @property({ type: Boolean }) readOnly = false

  override render(): TemplateResult {
    const text = this.text.compare
    const { answer, basis, sentence, evidence } = this.cell ? readCell(this.cell) : {}
    const face = html`<span class="answer row ${answer ?? 'empty'}"
      >${answer ? [icon(MARKS[answer]), text.answers[answer]] : text.emptyCell}</span
    >`
    return html`
      ${this.readOnly ? face : html`<dshd-menu .label=${this.label} .items=${this.#choices()}>${face}</dshd-menu>`}
      <p>${sentence}</p>
      ${
        evidence
          ? html`<blockquote class="quiet">
              ${evidence.quotation}
              <a class="one-line" href=${evidence.url} title=${evidence.url} target="_blank" rel="noopener noreferrer"
                >${evidence.url.replace(SAYS_LITTLE, '')}</a
              >
            </blockquote>`
          : basis
            ? html`<p class="quiet ${basis === 'opinion' ? 'warn' : ''}">${text.bases[basis]}</p>`
            : nothing
      }
    `
  }

  #choices(): MenuItem[] {
    const text = this.text.compare
    const { finding, userAnswer = null } = this.cell ?? {}
    const choice = (answer: Overruling, label: string): MenuItem => ({
      label,
      isCurrent: answer === userAnswer,
      choose: () => this.dispatchEvent(new OverruleEvent(answer)),
    })
    return [
      ...(Object.keys(MARKS) as Answer[]).map(answer => choice(answer, text.answers[answer])),
      choice(null, finding ? text.asResearched(text.answers[finding.answer]) : text.leaveEmpty),
      ...(finding ? [{ ...choice('empty', text.researchAgain), isCurrent: undefined }] : []),
    ]
  }
}
