import { html, type TemplateResult } from 'lit'
import { choose, chosen, chosenTag, SWITCHES, type SwitchName } from './choices.ts'
import { EXAMPLES } from './examples.ts'
import type { ElementDoc } from './manifest.ts'

const LABELS: Record<string, string> = { en: 'English', zh: '中文' }

function renderSwitch(name: SwitchName): TemplateResult {
  const { label, values } = SWITCHES[name]
  const inOrder = name === 'width' ? values.toSorted() : values
  return html`<div class="switch" role="radiogroup" aria-label=${label} title=${label}>
    ${inOrder.map(
      value =>
        html`<label>
          <input type="radio" name=${name} .checked=${value === chosen(name)} @change=${() => choose(name, value)} />
          ${LABELS[value] ?? value}
        </label>`,
    )}
  </div>`
}

export function renderSwitches(): TemplateResult[] {
  return (Object.keys(SWITCHES) as SwitchName[]).map(renderSwitch)
}

function renderLink(tag: string | undefined, label: string, count: number): TemplateResult {
  return html`<a href="#${tag ?? ''}" aria-current=${tag === chosenTag() ? 'page' : 'false'}>
    ${label} <span aria-hidden="true">${count}</span>
  </a>`
}

/** A link to each element, under the name of its folder, with the number of its examples. */
export function renderIndex(docs: Map<string, ElementDoc>): TemplateResult {
  const elements = Object.entries(EXAMPLES).map(([tag, examples]) => ({ tag, count: Object.keys(examples).length }))
  const folders = Map.groupBy(elements, ({ tag }) => docs.get(tag)?.path.split('/').at(-2))
  const total = elements.reduce((sum, { count }) => sum + count, 0)
  return html`${renderLink(undefined, 'All elements', total)}
  ${[...folders].map(
    ([folder, inFolder]) =>
      html`<h2>${folder}</h2>
        ${inFolder.map(({ tag, count }) => renderLink(tag, tag, count))}`,
  )}`
}
