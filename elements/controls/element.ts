import { consume } from '@lit/context'
import { type CSSResultGroup, LitElement } from 'lit'
import { property } from 'lit/decorators.js'
import type { ReadableAtom } from 'nanostores'
import type { Format } from '../../locale/format.ts'
import type { Text } from '../../locale/texts.ts'
import { base } from '../../styles/base.ts'
import { controls } from '../../styles/controls.ts'
import { roles } from '../../tokens/roles.ts'
import { type App, appContext } from '../state/app.ts'
import type { ChatDeck } from '../state/deck.ts'
import { keepEscapeInPopups, keepShortcutsWorking } from './keyboard.ts'
import { StoreReader } from './store-reader.ts'

export const sharedStyles: CSSResultGroup = [roles, base, controls]

/** The base of all our elements: it finds the app's stores, and redraws when one that it read changes. */
export class DeckElement extends LitElement {
  static override styles = sharedStyles

  @consume({ context: appContext }) protected app!: App
  readonly #reader = new StoreReader(this)

  protected get text(): Text {
    return this.read(this.app.text)
  }

  protected get format(): Format {
    return this.read(this.app.format)
  }

  protected read<Value>(store: ReadableAtom<Value>): Value {
    return this.#reader.read(store)
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot()
    keepShortcutsWorking(root)
    keepEscapeInPopups(root)
    return root
  }
}

/** An element that belongs to one chat. */
export class ChatElement extends DeckElement {
  /** The DSH session on screen. */
  @property() sessionId = ''

  protected get deck(): ChatDeck {
    return this.app.deck(this.sessionId)
  }
}
