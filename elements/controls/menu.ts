import { css, html, nothing, type TemplateResult } from 'lit'
import { property, query, state } from 'lit/decorators.js'
import { popover } from '../../styles/popover.ts'
import { DeckElement, sharedStyles } from './element.ts'
import type { IconName } from './icon-paths.ts'
import { icon } from './icons.ts'

export interface MenuItem {
  label: string
  hint?: string
  /** Left out for an action, as opposed to one of several choices. */
  isCurrent?: boolean
  isDisabled?: boolean
  choose(): void
}

/**
 * A button that opens a list to choose from.
 *
 * @slot - The button's content, before its chevron.
 * @fires open - When the list opens, which is the time to load its items.
 * @csspart trigger - The button.
 */
export class Menu extends DeckElement {
  static override styles = [
    sharedStyles,
    popover,
    css`
      :host {
        display: flex;
        min-width: 0;
      }
      [popovertarget] {
        flex: 0 1 auto;
        min-width: 0;
      }
      :host([bare]) [popovertarget] svg {
        width: 12px;
      }
      :host([icon]) {
        flex: none;
      }
      :host([icon]) [popover] {
        position-area: bottom span-left;
      }
      [popover] {
        position-try-fallbacks:
          flip-block,
          flip-inline,
          flip-block flip-inline;
        min-width: 200px;
        max-width: min(360px, 100vw - 16px);
        max-height: min(360px, 60dvh);
        margin: 4px;
      }
      [popover] button {
        display: flex;
        gap: 8px;
        width: 100%;
        height: 34px;
        border-radius: var(--dsw-radius-md);
        color: var(--deck-text);
        font: var(--dsw-font-xs-13);
        text-align: start;
        outline-offset: -2px;
      }
    `,
  ]

  /** Names the list. */
  @property() label = ''
  @property({ attribute: false }) items: MenuItem[] = []
  /** The button is only a chevron, and takes the list's name. */
  @property({ type: Boolean }) bare = false
  /** The button is only this icon, and takes the list's name. */
  @property() icon?: IconName
  @property({ type: Boolean }) disabled = false
  @state() private isOpen = false
  @query('[popovertarget]') private trigger!: HTMLElement
  @query('[popover]') private list!: HTMLElement

  override updated(): void {
    // Items may arrive after the list has opened.
    if (this.isOpen && !this.list.matches(':focus-within')) this.#focusCurrent()
  }

  override render(): TemplateResult {
    const name = this.bare || this.icon ? this.label : nothing
    return html`
      <button
        class=${this.icon ? 'icon' : ''}
        part="trigger"
        popovertarget="list"
        aria-haspopup="menu"
        aria-label=${name}
        title=${name}
        aria-disabled=${this.disabled}
      >
        <slot></slot>${icon(this.icon ?? 'chevronDown')}
      </button>
      <div
        id="list"
        popover
        role="menu"
        aria-label=${this.label}
        @beforetoggle=${this.#onToggle}
        @toggle=${() => this.isOpen && this.#focusCurrent()}
        @keydown=${this.#onKeydown}
      >
        ${this.isOpen ? this.items.map(item => this.#renderItem(item)) : nothing}
        ${this.isOpen && this.items.length === 0 ? html`<button role="menuitem" disabled>${this.text.loading}</button>` : nothing}
      </div>
    `
  }

  #renderItem({ label, hint, isCurrent, isDisabled = false, choose }: MenuItem): TemplateResult {
    const onClick = (): void => {
      if (isDisabled) return
      this.#close()
      choose()
    }
    return html`
      <button
        role=${isCurrent === undefined ? 'menuitem' : 'menuitemradio'}
        aria-checked=${isCurrent ?? nothing}
        aria-disabled=${isDisabled}
        tabindex=${isCurrent === false ? -1 : 0}
        title=${label}
        @click=${onClick}
      >
        <span class="grow one-line">${label}</span>
        <span class="quiet">${hint}</span>
        ${isCurrent === undefined ? nothing : icon('check')}
      </button>
    `
  }

  /** The button is never `disabled` itself, since it would drop the focus that a choice has just given back to it. */
  #onToggle(event: ToggleEvent): void {
    if (this.disabled) event.preventDefault()
    this.isOpen = event.newState === 'open' && !this.disabled
    if (this.isOpen) this.dispatchEvent(new Event('open'))
  }

  #close(): void {
    this.list.hidePopover()
    this.trigger.focus()
  }

  #focusCurrent(): void {
    const buttons = [...this.list.querySelectorAll('button')]
    const current = buttons.find(button => button.ariaChecked === 'true') ?? buttons[0]
    current?.focus()
  }

  #onKeydown(event: KeyboardEvent): void {
    const buttons = [...this.list.querySelectorAll('button')]
    const index = buttons.indexOf(event.target as HTMLButtonElement)
    const target = { ArrowDown: (index + 1) % buttons.length, ArrowUp: index - 1, Home: 0, End: -1 }[event.key]
    if (event.key === 'Tab' || event.key === 'Escape') this.#close()
    if (target === undefined && event.key !== 'Escape') return
    event.preventDefault()
    event.stopPropagation()
    if (target !== undefined) buttons.at(target)?.focus()
  }
}
