import { html, nothing, type TemplateResult } from 'lit'
import type { App } from '../state/app.ts'
import { chosen } from './choices.ts'
import type { Example } from './example.ts'
import { forceState } from './forced-states.ts'
import { mountExample, playExample, settle } from './stage.ts'

/** A live example. It stays mounted through a change of switches, so that what was typed in it stays too. */
export class Figure {
  readonly #stage = Object.assign(document.createElement('div'), { className: 'stage' })
  readonly #example: Example
  readonly #app: App

  constructor(example: Example) {
    this.#example = example
    this.#app = mountExample(this.#stage, example)
  }

  render(name: string): TemplateResult {
    const { open, press } = this.#example
    return html`<figure class="example">
      <figcaption>
        ${name}
        ${open || press ? html`<button class="control" aria-label="Show ${name}" @click=${() => this.#play()}>Show</button>` : nothing}
      </figcaption>
      ${this.#stage}
    </figure>`
  }

  async applyChoices(): Promise<void> {
    this.#stage.style.width = `${chosen('width')}px`
    this.#stage.lang = chosen('language')
    this.#app.language.set(chosen('language'))
    await settle(this.#stage)
    forceState(this.#stage, chosen('state'))
  }

  async #play(): Promise<void> {
    await playExample(this.#stage, this.#example, this.#app)
    await this.applyChoices()
  }
}
