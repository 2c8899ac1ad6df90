import { ReactiveElement, render } from 'lit'
import { flatElements } from '../../tokens/audit/flat-tree.ts'
import { type App, provideApp } from '../state/app.ts'
import type { Example } from './example.ts'
import { sampleApi, sampleApp } from './sample-app.ts'

/** Draws an example into `stage`, with stores of its own. */
export function mountExample(
  stage: HTMLElement,
  { content, scene = {}, prepare }: Example,
  api = sampleApi(scene),
): App {
  const app = sampleApp(api)
  prepare?.(app)
  provideApp(stage, app)
  render(content, stage)
  return app
}

/** Resolves once the sample routes have answered, and every element in `stage` has drawn. */
export async function settle(stage: Element): Promise<void> {
  const isDrawing = (element: Element): boolean => element instanceof ReactiveElement && element.isUpdatePending
  do await new Promise(resolve => setTimeout(resolve))
  while (flatElements(stage).some(isDrawing))
}

/** Takes a mounted example through its `open` and `press`. */
export async function playExample(stage: Element, { open, press = [] }: Example, app: App): Promise<void> {
  await settle(stage)
  await open?.(app)
  await settle(stage)
  for (const selector of press) {
    const control = flatElements(stage).find(element => element.matches(selector))
    if (!(control instanceof HTMLElement)) throw new Error(`The example has no ${selector} to press.`)
    control.click()
    await settle(stage)
  }
}

export function setDarkTheme(isDark: boolean): void {
  document.body.toggleAttribute('data-ds-dark-theme', isDark)
  document.documentElement.style.colorScheme = isDark ? 'dark' : 'light'
}
