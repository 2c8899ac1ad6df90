import { css, html, type TemplateResult } from 'lit'
import { property, query } from 'lit/decorators.js'
import { DeckElement, sharedStyles } from './element.ts'
import { focusedElement } from './focus.ts'
import { iconButton } from './icons.ts'
import { isImeKey, isPopupKey } from './keyboard.ts'

/**
 * A modal dialog, centred on the window and open for as long as it is in the page.
 *
 * @slot - The body, which scrolls.
 * @slot footer - Buttons, which stay in view.
 * @fires open - Once it is showing, when the focus can be placed.
 * @fires dismiss - On Escape, the close button or a click on the backdrop, and when what holds it is hidden.
 * @cssprop [--dialog-width=380px] - Its width, where the window allows.
 */
export class Dialog extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: min(var(--dialog-width, 380px), 100vw - 32px);
        max-width: none;
        padding: 0;
        border: 0.5px solid transparent;
        border-radius: var(--dsw-radius-panel);
        background: var(--deck-raised);
        color: inherit;
        box-shadow: var(--dsw-elevation-prominent);
        overflow: hidden;
      }
      dialog::backdrop {
        background: var(--deck-mask);
      }
      .sheet {
        display: flex;
        flex-direction: column;
        max-height: min(720px, 100dvh - 40px);
        padding-bottom: 20px;
      }
      .heading {
        padding: 20px 16px 8px 24px;
      }
      h2 {
        font: var(--dsw-font-base-strong-16);
      }
      .body {
        padding: 4px 24px;
        overflow: auto;
      }
      ::slotted([slot='footer']) {
        justify-content: end;
        padding: 16px 24px 0;
      }
    `,
  ]

  /** The title, which also names the dialog. */
  @property() heading = ''
  @query('dialog') private dialog?: HTMLDialogElement
  @query('button') private closeButton?: HTMLElement
  @query('#end') private end?: HTMLElement
  /** DSH pauses its shortcuts only for a dialog that it can see. One of them would hide ours while it is modal. */
  readonly #marker = Object.assign(document.createElement('span'), { hidden: true, role: 'dialog', ariaModal: 'true' })
  /** DSH hides the pane of a chat that is left. A modal dialog in it would go on blocking the page, unseen. */
  readonly #hidingObserver = new ResizeObserver(() => this.dialog?.checkVisibility() || this.dialog?.close())
  #opener?: HTMLElement
  #pressedBackdrop = false

  override connectedCallback(): void {
    super.connectedCallback()
    this.#opener = focusedElement()
    document.body.append(this.#marker)
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#marker.remove()
    this.#hidingObserver.disconnect()
    this.#opener?.focus({ preventScroll: true })
  }

  override firstUpdated(): void {
    if (!this.isConnected || !this.dialog) return
    this.dialog.showModal()
    this.#hidingObserver.observe(this.dialog)
    this.dispatchEvent(new Event('open'))
  }

  override render(): TemplateResult {
    return html`
      <dialog
        aria-labelledby="heading"
        @close=${this.#dismiss}
        @keydown=${this.#onKeydown}
        @pointerdown=${(event: Event) => (this.#pressedBackdrop = event.target === this.dialog)}
        @click=${(event: Event) => this.#pressedBackdrop && event.target === this.dialog && this.#dismiss()}
      >
        <div class="sheet">
          <div class="heading row">
            <h2 id="heading" class="grow one-line">${this.heading}</h2>
            ${iconButton('close', this.text.close, () => this.#dismiss())}
          </div>
          <div class="body"><slot></slot></div>
          <slot name="footer"></slot>
          <span id="end" tabindex="-1"></span>
          <span tabindex="0" @focus=${() => this.closeButton?.focus()}></span>
        </div>
      </dialog>
    `
  }

  #onKeydown(event: KeyboardEvent): void {
    if (event.key === 'Tab' && event.shiftKey) this.#wrapBackwards(event)
    if (event.key !== 'Escape' || isPopupKey(event)) return
    // Escape is ours alone: DSH would also close its own layer, and an input method uses it to cancel.
    event.stopPropagation()
    event.preventDefault()
    if (!isImeKey(event)) this.#dismiss()
  }

  /** The browser would leave the dialog. Its own step back from the end finds the last control, in any shadow root. */
  #wrapBackwards({ target }: Event): void {
    if (target === this.closeButton || target === this.dialog) this.end?.focus({ preventScroll: true })
  }

  #dismiss(): void {
    this.dispatchEvent(new Event('dismiss'))
  }
}
