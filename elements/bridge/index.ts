import { defineElements } from '../define.ts'
import { callHost } from '../state/api.ts'
import { App, provideApp } from '../state/app.ts'
import { DshChat } from './chat.ts'
import { mountCitations } from './citation.ts'
import { mountCommand } from './command.ts'
import { connectStream, followLanguage } from './connection.ts'
import { adjustMarkup } from './markup.ts'
import { fillSlot, lit } from './mount.ts'
import { mountPane } from './pane.ts'
import type { Dsh } from './port.ts'
import { mountTurnControls } from './turn-controls.ts'
import { followVersions } from './version-follow.ts'

export function apply(root: Dsh): void {
  // A throw or a missing service in `apply` itself stops DSH's whole page. Inside `inject`, neither does.
  root.inject(['slots', 'locale'], dsh => {
    const chat = new DshChat()
    const app = new App(callHost, chat)
    defineElements()
    dsh.effect(() => provideApp(document, app))
    followLanguage(dsh, app)
    connectStream(dsh, app)
    mountPane(dsh, app, chat)
    mountCommand(dsh, app)
    mountCitations(dsh, app, chat)
    followVersions(dsh, app, chat)
    mountTurnControls(dsh, app, chat)
    fillSlot(dsh, 'plugins.bundle.config', { key: 'dsh-deck' }, () => lit('dshd-settings-page'))
    adjustMarkup(dsh)
  })
}
