import { css, html, nothing, type TemplateResult } from 'lit'
import { ACTIONS_BY_KIND } from '../../host/contract/turn-actions.ts'
import type { TurnAction } from '../../host/contract/versions.ts'
import { DeckElement, sharedStyles } from '../controls/element.ts'
import type { OpenDialog } from '../state/turn-dialog.ts'

type Choice = 'delete-turn' | 'regenerate' | 'delete-answer'

const CHOICES: Choice[] = ['delete-turn', 'regenerate', 'delete-answer']

/** The ways to delete a turn, each of which acts in one click. One of these serves the whole page. */
export class DeleteDialog extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: contents;
        --dialog-width: 440px;
      }
      .body {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
      }
      .choice {
        position: relative;
        padding: 9px 14px;
      }
      .choice button {
        height: auto;
        padding: 0;
        border: 0;
        outline: 0;
        background: none;
        color: var(--deck-text);
        font: var(--dsw-font-s-14);
        white-space: normal;
      }
      /* The whole box acts, while the button's name stays its title alone. */
      .choice button::after {
        position: absolute;
        inset: 0;
        border: 0.5px solid var(--deck-outline);
        border-radius: var(--dsw-radius-md);
        content: '';
      }
      .choice button:hover::after {
        background: var(--deck-hover);
      }
      .choice button:focus-visible::after {
        outline: var(--dsw-focus-ring-width) solid var(--deck-accent);
      }
      .body > .quiet {
        margin-top: 4px;
      }
    `,
  ]

  override render(): TemplateResult | typeof nothing {
    const { turnDialog } = this.app
    const dialog = this.read(turnDialog.current)
    if (dialog?.kind !== 'delete') return nothing
    const kind = this.read(this.app.versions(dialog.sessionId).listing)?.kinds[dialog.turn] ?? 'asked'
    const problem = this.read(turnDialog.problem)
    const text = this.text.deletion
    return html`
      <dshd-dialog .heading=${this.text.versions.delete} @dismiss=${() => turnDialog.close()}>
        <div class="body">
          ${dialog.details.isCompacted ? html`<dshd-notice tone="warn">${text.compacted}</dshd-notice>` : nothing}
          ${CHOICES.filter(choice => ACTIONS_BY_KIND[kind].includes(choice)).map(choice => this.#renderChoice(choice, dialog))}
          <p class="quiet">${text.notErased}</p>
          ${problem ? html`<dshd-notice role="alert" .problem=${problem}></dshd-notice>` : nothing}
        </div>
        <div slot="footer" class="row">
          <button class="large outline" @click=${() => turnDialog.cancel()}>${this.text.cancel}</button>
        </div>
      </dshd-dialog>
    `
  }

  #renderChoice(choice: Choice, { sessionId, details: { laterTurns, isCompacted } }: OpenDialog): TemplateResult {
    const text = this.text.deletion
    const callsModel = choice === 'regenerate'
    const action: TurnAction = callsModel ? { kind: choice } : { kind: choice, withLaterTurns: isCompacted }
    const later = callsModel || isCompacted ? this.text.versions.turnsStay(laterTurns) : text.laterTurnsKept
    return html`
      <div class="choice">
        <button
          aria-describedby=${choice}
          aria-disabled=${this.read(this.app.versions(sessionId).makingAt) !== undefined}
          @click=${() => this.app.turnDialog.submit(action)}
        >
          ${text.choices[choice]}
        </button>
        <p id=${choice} class="quiet">${callsModel ? text.callsModel : text.noCall} ${laterTurns > 0 ? later : ''}</p>
      </div>
    `
  }
}
