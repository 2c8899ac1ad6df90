import { html, render, type TemplateResult } from 'lit'
import { defineElements } from '../define.ts'
import { prose, renderApi } from './api-tables.ts'
import { chosen, chosenExamples, withChoices } from './choices.ts'
import type { Example } from './example.ts'
import { Figure } from './figure.ts'
import { loadManifest } from './manifest.ts'
import { renderIndex, renderSwitches } from './navigation.ts'
import { setDarkTheme } from './stage.ts'

const part = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement
let figures: Figure[] = []

function renderFigure([name, example]: [string, Example]): TemplateResult {
  const figure = new Figure(example)
  figures.push(figure)
  return figure.render(name)
}

function renderElement([tag, examples]: [string, Record<string, Example>]): TemplateResult {
  const doc = docs.get(tag)
  if (!doc) throw new Error(`The manifest has no ${tag}. If it is new, start the gallery again.`)
  return html`<section class="element" aria-label=${tag}>
    <h2 class="title">${tag} <code>${doc.path}</code></h2>
    <p class="description">${prose(doc.description)}</p>
    ${renderApi(doc)}
    <div class="examples">${Object.entries(examples).map(renderFigure)}</div>
  </section>`
}

function applyChoices(): void {
  setDarkTheme(chosen('theme') === 'dark')
  render(renderSwitches(), part('form'))
  part('#other-page').setAttribute('href', withChoices('/tokens/audit/'))
  for (const figure of figures) void figure.applyChoices()
}

function showChosenElements(): void {
  figures = []
  render(renderIndex(docs), part('nav'))
  render(chosenExamples().map(renderElement), part('main'))
  scrollTo(0, 0)
  applyChoices()
}

defineElements()
const docs = await loadManifest()
showChosenElements()
part('form').addEventListener('change', applyChoices)
addEventListener('hashchange', showChosenElements)
