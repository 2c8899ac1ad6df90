import { html, type TemplateResult } from 'lit'
import { icon } from './icons.ts'
import { isImeKey, valueOf } from './keyboard.ts'

export function searchField(
  label: string,
  placeholder: string,
  value: string,
  onInput: (value: string) => void,
): TemplateResult {
  return html`<label class="field small finder">
    ${icon('search')}
    <input
      type="search"
      aria-label=${label}
      placeholder=${placeholder}
      .value=${value}
      @input=${(event: Event) => onInput(valueOf(event))}
    />
  </label>`
}

/** Call once an `inlineEditor` has been drawn into `root`. */
export function focusEditor(root: ParentNode): void {
  const field = root.querySelector<HTMLInputElement>('.editor')
  field?.focus()
  field?.select()
}

/** Edits one line in place. Enter or leaving ends it with the new text, and Escape with none. */
export function inlineEditor(
  label: string,
  value: string,
  maxLength: number,
  onEnd: (value?: string) => void,
): TemplateResult {
  function end(event: Event, isCancelled = false): void {
    const field = event.target as HTMLInputElement
    // Removing the field blurs it, which must not end the edit again.
    if (field.readOnly) return
    field.readOnly = true
    const typed = field.value.trim()
    onEnd(isCancelled || typed === '' || typed === value ? undefined : typed)
  }
  function onKeydown(event: KeyboardEvent): void {
    if (!['Enter', 'Escape'].includes(event.key) || isImeKey(event)) return
    event.preventDefault()
    event.stopPropagation()
    end(event, event.key === 'Escape')
  }
  return html`<div class="field small grow">
    <input
      class="editor"
      aria-label=${label}
      maxlength=${maxLength}
      .value=${value}
      @keydown=${onKeydown}
      @blur=${end}
    />
  </div>`
}
