import { createContext } from '@lit/context'
import { atom, computed } from 'nanostores'
import type { Citation, Language, Round } from '../../host/contract/model.ts'
import type { Problem } from '../../host/contract/problem.ts'
import { Format } from '../../locale/format.ts'
import { TEXTS } from '../../locale/texts.ts'
import type { Api } from './api.ts'
import { clock } from './clock.ts'
import { ChatDeck } from './deck.ts'
import { Feed } from './feed.ts'
import { live } from './live.ts'
import { Screening } from './screening.ts'
import { TurnDialog } from './turn-dialog.ts'
import { ChatVersions } from './versions.ts'

/** What the stores ask of the chat around them. The bridge does it with DSH. */
export interface Chat {
  openPanel(sessionId: string): void
  openSettings(): void
  openTranscript(transcript: NonNullable<Round['transcript']>): void
  /** Notes the draft as it is now. The result inserts a chip, or returns false if the draft has changed since. */
  reserveInsertion(sessionId: string): (citation: Citation) => boolean
  /** Starts loading a session that is about to be opened. The result lets go of it. */
  preload(sessionId: string): () => void
  /** Resolves once the page has moved to the version that the host last announced. */
  whenFollowed(): Promise<void>
  imageUrl(sessionId: string, attachment: object): Promise<string | undefined>
}

function memoize<Value>(make: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>()
  return key => {
    if (!values.has(key)) values.set(key, make(key))
    return values.get(key) as Value
  }
}

/** All browser state. The plugin, each gallery example and each test makes its own. */
export class App {
  readonly api: Api
  readonly chat: Chat
  readonly feed = new Feed()
  readonly language = atom<Language>('en')
  readonly text = computed(this.language, language => TEXTS[language])
  readonly format = computed(this.text, text => new Format(text))
  readonly minute = clock(60_000)
  readonly second = clock(1000)
  /** The citation whose preview is open, or why it cannot be shown. */
  readonly preview = atom<{ text: string } | { problem: Problem } | undefined>(undefined)
  readonly deck: (sessionId: string) => ChatDeck = memoize(sessionId => new ChatDeck(this, sessionId))
  readonly screening: (topicId: string) => Screening = memoize(topicId => new Screening(this, topicId))
  readonly versions: (sessionId: string) => ChatVersions = memoize(sessionId => new ChatVersions(this, sessionId))
  readonly turnDialog: TurnDialog = new TurnDialog(this)
  readonly settings = live(
    this.feed,
    () => this.api('settings/load', {}),
    settings => settings,
  )

  constructor(api: Api, chat: Chat) {
    this.api = api
    this.chat = chat
    this.feed.listen(event => event.type === 'shown' && event.openIn && this.deck(event.openIn).reveal())
  }
}

export const appContext = createContext<App>('dsh-deck/app')

/** Gives `app` to our elements under `root`. Unlike Lit's `ContextProvider`, this can be undone. */
export function provideApp(root: EventTarget, app: App): () => void {
  const answer = (event: Event): void => {
    const request = event as HTMLElementEventMap['context-request']
    if (request.context !== appContext) return
    event.stopPropagation()
    request.callback(app)
  }
  root.addEventListener('context-request', answer)
  return () => root.removeEventListener('context-request', answer)
}
