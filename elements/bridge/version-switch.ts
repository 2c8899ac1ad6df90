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
  /** Sessions kept loaded: the one that is coming, and the one just left, so that flipping back need not load it. */
  readonly #held = new Map<string, SessionReference>()

  constructor(dsh: Dsh, app: App) {
    this.#dsh = dsh
    this.#app = app
  }

  /** Starts loading a session while the host is still bringing it out of the archive. */
  hold(sessionId: string): SessionReference | undefined {
    const { sessions } = this.#dsh
    if (!this.#held.has(sessionId) && sessions.list.getSnapshot().byId[sessionId]) {
      const reference = sessions.retain(sessionId, SOURCE)
      // A failure to load shows when the session is opened.
      reference.ready.catch(() => {})
      this.#held.set(sessionId, reference)
    }
    return this.#held.get(sessionId)
  }

  releaseExcept(...keptIds: string[]): void {
    for (const [sessionId, reference] of this.#held) {
      if (keptIds.includes(sessionId)) continue
      reference.release()
      this.#held.delete(sessionId)
    }
  }

  async run(fromId: string, toId: string, place: Place | undefined): Promise<void> {
    const { sessions, workspaces, uiWorkspace, sidebarRight } = this.#dsh
    const { mounted } = sidebarRight
    const pane = sidebarRight.isExpanded() ? sidebarRight.active()?.kind : undefined
    this.hold(fromId)

    // DSH clears the view when the session that it opens is archived.
    const isListed = (): boolean =>
      toId in sessions.list.getSnapshot().byId && !workspaces.list.getSnapshot().archivedSessionIds.includes(toId)
    await until([sessions.list, workspaces.list], isListed)
    await this.#loadTurn(toId, place)
    if (![fromId, undefined].includes(mounted.getSnapshot())) return

    const restoreView = place && holdTurnInView(place.turn, toId)
    if (this.hold(fromId)) this.#carryDraft(fromId, toId)
    this.#app.deck(toId).takeOver(this.#app.deck(fromId))
    uiWorkspace.openSession(toId)
    trace('opened', { fromId, toId })
    await until([mounted], () => mounted.getSnapshot() === toId)
    this.releaseExcept(fromId, toId)

    if (pane === TAB) sidebarRight.openTab(TAB)
    else if (!pane && sidebarRight.isExpanded()) sidebarRight.toggleExpanded()
    restoreView?.(() => place?.control && this.#app.versions(toId).focusWanted.set(place))
  }

  /** DSH loads only the end of a long chat, and the turn that the user is at may lie before it. */
  async #loadTurn(sessionId: string, place: Place | undefined): Promise<void> {
    const reference = this.hold(sessionId)
    const fork = this.#app
      .versions(sessionId)
      .listing.get()
      ?.forks.find(fork => fork.turn === place?.turn)
    if (!reference || !fork) return
    await reference.ready
    await reference.binding.session.loadThrough(fork.startSeq)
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
