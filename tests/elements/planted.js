import { html, unsafeCSS } from 'lit'
import { DeckElement, sharedStyles } from '../../elements/controls/element.ts'
import { mount } from './support.js'

let count = 0

/** Mounts a new element of ours with these styles and this shadow tree. `light` goes into its slots. */
export async function plant(styles, shadow, light = '') {
  class Planted extends DeckElement {
    static styles = [sharedStyles, unsafeCSS(styles)]
    render() {
      return shadow
    }
  }
  customElements.define(`planted-${++count}`, Planted)
  const element = Object.assign(new Planted(), { innerHTML: light })
  return (await mount({ content: html`${element}` })).stage
}
