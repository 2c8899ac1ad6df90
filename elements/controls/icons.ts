import { html, type TemplateResult } from 'lit'
import { ICON_PATHS, type IconName } from './icon-paths.ts'

export function icon(name: IconName): TemplateResult {
  return html`<svg class=${name} viewBox="0 0 16 16" aria-hidden="true"><path d=${ICON_PATHS[name]}></path></svg>`
}

/** `disabled` may be the reason, which then is the tooltip. */
export function iconButton(
  name: IconName,
  label: string,
  onClick: () => void,
  disabled: boolean | string = false,
): TemplateResult {
  // `aria-disabled` keeps the focus on a button that its own click disables.
  return html`<button
    class="icon"
    aria-label=${label}
    title=${typeof disabled === 'string' ? disabled : label}
    aria-disabled=${Boolean(disabled)}
    @click=${() => disabled || onClick()}
  >
    ${icon(name)}
  </button>`
}
