import { html, type TemplateResult } from 'lit'
import { ICON_PATHS, type IconName } from './icon-paths.ts'

export function icon(name: IconName): TemplateResult {
  return html`<svg class=${name} viewBox="0 0 16 16" aria-hidden="true"><path d=${ICON_PATHS[name]}></path></svg>`
}

export function iconButton(name: IconName, label: string, onClick: () => void, isDisabled = false): TemplateResult {
  // `aria-disabled` keeps the focus on a button that its own click disables.
  return html`<button
    class="icon"
    aria-label=${label}
    title=${label}
    aria-disabled=${isDisabled}
    @click=${() => isDisabled || onClick()}
  >
    ${icon(name)}
  </button>`
}
