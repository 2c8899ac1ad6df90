import type { App } from '../state/app.ts'
import { trace } from '../state/trace.ts'
import type { Place } from '../state/versions.ts'
import { holdTurnInView } from './markup.ts'
import { TAB } from './pane.ts'
import type { Dsh, Observable, SessionReference } from './port.ts'

/** DSH's lists normally have the new version within a few milliseconds. This only keeps the controls from hanging. */
const LIST_TIMEOUT_MS = 10_000
const SOURCE = { source: 'dsh-deck' }

function until(stores: Observable<unknown>[], condition: () => boolean): Promise<void> {
  if (condition()) return Promise.resolve()
  const { promise, resolve, reject } = Promise.withResolvers<void>()
  const stops = stores.map(store => store.subscribe(() => condition() && resolve()))
  const timer = setTimeout(() => reject(new Error('DSH did not list the version')), LIST_TIMEOUT_MS)
  return promise.finally(() => {
    clearTimeout(timer)
    for (const stop of stops) stop()
  })
}

/** Moves the page from one version to another, taking along what DSH keeps per session. */
export class VersionSwitch {
  readonly #dsh: Dsh
  readonly #app: App

  constructor(dsh: Dsh, app: App) {
    this.#dsh = dsh
    this.#app = app
  }

  preload(sessionId: string): () => void {
    const { sessions } = this.#dsh
    const reference = sessionId in sessions.list.getSnapshot().byId ? sessions.retain(sessionId, SOURCE) : undefined
    // A version that cannot be loaded is refused by the host, with its reason.
    reference?.ready.catch(() => {})
    return () => reference?.release()
  }

  async run(fromId: string, toId: string, place: Place | undefined): Promise<void> {
    const { sessions, workspaces, sidebarRight } = this.#dsh
    const pane = sidebarRight.isExpanded() ? sidebarRight.active()?.kind : undefined
    // A draft lives only while its session is held, and DSH lets go of one that another tab archives meanwhile.
    const held = [sessions.retain(fromId, SOURCE)]
    try {
      // DSH clears the view when the session that it opens is archived.
      const isListed = (): boolean =>
        toId in sessions.list.getSnapshot().byId && !workspaces.list.getSnapshot().archivedSessionIds.includes(toId)
      await until([sessions.list, workspaces.list], isListed)
      if (![fromId, undefined].includes(sidebarRight.mounted.getSnapshot())) return

      // Opened before it has loaded: DSH lays a chat out several times over if its turns are there from the start.
      const target = sessions.retain(toId, SOURCE)
      held.push(target)
      const restoreView = place && holdTurnInView(place.turn, toId)
      await this.#open(fromId, toId, pane)
      restoreView?.(() => place?.control && this.#app.versions(toId).focusWanted.set(place))
      await this.#loadTurn(target, toId, place)
    } finally {
      for (const reference of held) reference.release()
    }
  }

  /** `pane` is the kind of tab that the right sidebar showed, if it was open. */
  async #open(fromId: string, toId: string, pane: string | undefined): Promise<void> {
    const { uiWorkspace, sidebarRight } = this.#dsh
    this.#carryDraft(fromId, toId)
    this.#app.deck(toId).takeOver(this.#app.deck(fromId))
    uiWorkspace.openSession(toId)
    trace('opened', { fromId, toId })
    await until([sidebarRight.mounted], () => sidebarRight.mounted.getSnapshot() === toId)
    if (pane === TAB) sidebarRight.openTab(TAB)
    else if (!pane && sidebarRight.isExpanded()) sidebarRight.toggleExpanded()
  }

  /** DSH loads only the end of a long chat, and the turn that the user is at may lie before it. */
  async #loadTurn(reference: SessionReference, sessionId: string, place: Place | undefined): Promise<void> {
    const listing = this.#app.versions(sessionId).listing.get()
    const fork = listing?.forks.find(fork => fork.turn === place?.turn)
    await reference.ready
    if (fork) await reference.binding.session.loadThrough(fork.startSeq)
  }

  #carryDraft(fromId: string, toId: string): void {
    const { conversation, sessions } = this.#dsh
    const from = conversation.input.for(sessions.scope(fromId))
    const to = conversation.input.for(sessions.scope(toId))
    const { attachmentIds } = from.state.getSnapshot()
    if (attachmentIds.length > 0 && to.addAttachments(attachmentIds)) {
      conversation.rebindDraftFiles(toId, attachmentIds)
      for (const id of attachmentIds) from.removeAttachment(id)
    }
    // A draft that the other version already has is never overwritten. Each then keeps its own.
    const { text } = from.draftSnapshot
    if (text === '' || !['', text].includes(to.draftSnapshot.text)) return
    to.setDraft(from.draftSnapshot)
    from.setDraft('')
  }
}
