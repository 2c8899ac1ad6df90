import { html, nothing, render, type TemplateResult } from 'lit'
import { defineElements } from '../define.ts'
import type { App } from '../state/app.ts'
import type { Example } from './example.ts'
import { EXAMPLES } from './examples.ts'
import { mountExample, setDarkTheme } from './stage.ts'

const main = document.querySelector('main') as HTMLElement
const switches = document.querySelector('form') as HTMLFormElement
const apps: App[] = []

function figure([state, example]: [string, Example]): TemplateResult {
  const stage = document.createElement('div')
  const app = mountExample(stage, example)
  apps.push(app)
  const opener = example.open ? html`<button @click=${() => example.open?.(app)}>Open</button>` : nothing
  return html`<figure>
    <figcaption>${state} ${opener}</figcaption>
    ${stage}
  </figure>`
}

function applySwitches(): void {
  const choices = new FormData(switches)
  setDarkTheme(choices.get('theme') === 'dark')
  main.style.setProperty('--stage-width', `${String(choices.get('width'))}px`)
  for (const app of apps) app.language.set(choices.get('language') === 'zh' ? 'zh' : 'en')
}

defineElements()
render(
  Object.entries(EXAMPLES).map(
    ([tag, states]) =>
      html`<h2>${tag}</h2>
        ${Object.entries(states).map(figure)}`,
  ),
  main,
)
switches.addEventListener('change', applySwitches)
applySwitches()
