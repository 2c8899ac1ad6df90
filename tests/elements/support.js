import { fixture, nextFrame, waitUntil } from '@open-wc/testing'
import { html } from 'lit'
import { defineElements } from '../../elements/define.ts'
import { sampleApi } from '../../elements/gallery/sample-app.ts'
import { mountExample } from '../../elements/gallery/stage.ts'

export { focusedElement as focused } from '../../elements/controls/focus.ts'

defineElements()

/** How Chromium, and how Safari, marks a key that belongs to an input method. */
export const IME_KEYS = [{ isComposing: true }, { keyCode: 229 }]

export const until = (condition, message) =>
  waitUntil(condition, message ?? String(condition), { timeout: 10_000, interval: 10 })

/** Like `querySelectorAll`, through shadow roots. */
export function all(root, selector) {
  const children = [...(root.shadowRoot?.children ?? []), ...root.children]
  return children.flatMap(child => [...(child.matches(selector) ? [child] : []), ...all(child, selector)])
}

export const textOf = root =>
  all(root, ':not(:has(*)), p, button')
    .map(node => node.textContent)
    .join(' ')
    .replace(/\s+/g, ' ')

export function named(root, name, selector = 'button, input, textarea, article') {
  return all(root, selector).find(
    element => (element.ariaLabel ?? element.textContent.trim().replace(/\s+/g, ' ')) === name,
  )
}

export function fill(field, value) {
  field.value = value
  field.dispatchEvent(new Event('input'))
}

/** Mounts an example. `calls` records its routes, and `routes[name](input, usual)` answers instead of the samples. */
export async function mount(example, { width = 420, routes = {} } = {}) {
  const stage = await fixture(html`<div style="width: ${width}px"></div>`)
  const calls = []
  const usualApi = sampleApi(example.scene ?? {})
  const api = async (name, input) => {
    calls.push({ name, input })
    const usual = () => usualApi(name, input)
    return routes[name] ? routes[name](input, usual) : usual()
  }
  const app = mountExample(stage, example, api)
  await nextFrame()
  return { stage, app, callsTo: name => calls.filter(call => call.name === name).map(call => call.input) }
}
