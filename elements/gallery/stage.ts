import { render } from 'lit'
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

export function setDarkTheme(isDark: boolean): void {
  document.body.toggleAttribute('data-ds-dark-theme', isDark)
  document.documentElement.style.colorScheme = isDark ? 'dark' : 'light'
}
