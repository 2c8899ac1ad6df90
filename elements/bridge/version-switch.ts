import { focusedElement } from '../controls/focus.ts'
import type { App } from '../state/app.ts'
import { trace } from '../state/trace.ts'
import type { Place } from '../state/versions.ts'
import { whenIdle } from './idle.ts'
import { holdTurnInView } from './markup.ts'
import { TAB } from './pane.ts'
import type { Dsh, SessionReference } from './port.ts'
import { until } from './until.ts'

const SOURCE = { source: 'dsh-deck' }

/** Moves the page from one version to another, taking along what DSH keeps per session. */
export class VersionSwitch {
  readonly #dsh: Dsh
  readonly #app: App

  constructor(dsh: Dsh, app: App) {
    this.#dsh = dsh
    this.#app = app
  }

  /** Keeps a session loaded, with its draft, until the result is called. */
  hold(sessionId: string): () => void {
    const { sessions } = this.#dsh
    const reference = sessionId in sessions.list.getSnapshot().byId ? sessions.retain(sessionId, SOURCE) : undefined
    // A version that cannot be loaded is refused by the host, with its reason.
    reference?.ready.catch(() => {})
    return () => reference?.release()
  }

  isArchived(sessionId: string): boolean {
    return this.#dsh.workspaces.list.getSnapshot().archivedSessionIds.includes(sessionId)
  }

  /** DSH clears the view when the session that it opens is archived. */
  canOpen(sessionId: string): boolean {
    return sessionId in this.#dsh.sessions.list.getSnapshot().byId && !this.isArchived(sessionId)
  }

  async run(fromId: string, toId: string): Promise<void> {
    const { sessions } = this.#dsh
    const { place } = this.#app.versions(fromId)
    // A draft lives only while its session is held, and DSH lets go of one that another tab archives meanwhile.
    const [source, target] = [sessions.retain(fromId, SOURCE), sessions.retain(toId, SOURCE)]
    try {
      if (fromId !== toId) this.#carryDraft(fromId, toId)
      this.#app.deck(toId).takeOver(this.#app.deck(fromId))
      // Opened before it has loaded: DSH lays a chat out several times over if its turns are there from the start.
      const restoreView = place && holdTurnInView(place.turn, toId)
      // Chromium lays the old chat out once more if it goes with the focus in it.
      if (place?.control) focusedElement()?.blur()
      const isOpen = await this.#open(fromId, toId)
      restoreView?.(() => place?.control && this.#app.versions(toId).focusWanted.set(place))
      if (isOpen) await this.#loadTurn(target, toId, place)
    } finally {
      source.release()
      // It may be the source of the very next move.
      whenIdle(() => target.release())
    }
  }

  /** Resolves to false if the version was archived, or the user went elsewhere, before DSH could draw it. */
  async #open(fromId: string, toId: string): Promise<boolean> {
    const { uiWorkspace, workspaces, sidebarRight } = this.#dsh
    const { mounted } = sidebarRight
    const pane = sidebarRight.isExpanded() ? sidebarRight.active()?.kind : undefined
    const before = mounted.getSnapshot()
    uiWorkspace.openSession(toId)
    trace('opened', { fromId, toId })
    await until(
      [mounted, workspaces.list],
      () => ![before, undefined].includes(mounted.getSnapshot()) || this.isArchived(toId),
    )
    if (mounted.getSnapshot() !== toId) return false
    if (pane === TAB) sidebarRight.openTab(TAB)
    else if (before === fromId && !pane && sidebarRight.isExpanded()) sidebarRight.toggleExpanded()
    return true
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
