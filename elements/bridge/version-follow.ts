import type { App } from '../state/app.ts'
import { importHouhuiyao } from '../state/houhuiyao.ts'
import { readStored, store } from '../state/storage.ts'
import type { DshChat } from './chat.ts'
import { whenIdle } from './idle.ts'
import type { Dispose, Dsh } from './port.ts'
import { until } from './until.ts'
import { VersionSwitch } from './version-switch.ts'

const LAST_CHAT_KEY = 'dsh-deck:last-chat'

/** The chat that the page last had on screen, or whose subagent it had. */
interface LastChat {
  id: string
  /** DSH has left it, or is about to leave it, for its start screen. */
  wasArchived?: boolean
  /** It was archived before the page came to it, as by a transcript's breadcrumb. It has no draft to hand on. */
  isPassedThrough?: boolean
}

const report = (error: unknown): void => console.error('[dsh-deck]', error)

/**
 * Keeps the page and the host agreed on the shown version. DSH's lists and our events arrive apart, and a slow page
 * can be several changes behind. So no event is acted on by itself: each only makes the page look where it should be.
 */
function follow(dsh: Dsh, app: App, chat: DshChat): void {
  const { mounted } = dsh.sidebarRight
  const { panelInfo } = dsh.layout
  const versionSwitch = new VersionSwitch(dsh, app)
  /** By conversation, the latest version announced since the user opened a chat. */
  const announcedIds = new Map<string, string>()
  let last: LastChat = { id: readStored(LAST_CHAT_KEY) ?? '' }
  let letGoOfLast: Dispose | undefined
  let following: Promise<void> = Promise.resolve()
  let followedId: string | undefined

  /** Where the page should go, if anywhere. */
  function destination(): string | undefined {
    const listing = app.versions(last.id).listing.get()
    const mountedId = mounted.getSnapshot()
    const isStranded = last.wasArchived && panelInfo.getSnapshot().activePanelId === null
    if (!listing || (mountedId ? mountedId !== last.id : !isStranded)) return undefined
    // Only the listing knows of changes that were made while the page was away.
    const missedId = !mountedId && listing.shownId !== last.id ? listing.shownId : undefined
    const shownId = announcedIds.get(listing.conversationId) ?? missedId
    return shownId === mountedId ? undefined : shownId
  }

  async function move(): Promise<void> {
    const toId = destination()
    if (!toId || !versionSwitch.canOpen(toId)) return
    const fromId = last.isPassedThrough ? toId : last.id
    last = { id: (followedId = toId) }
    // A version that was found in a listing has none of its own yet, which the next move would need.
    if (!app.versions(toId).listing.get()) lookAfter(app.versions(toId).reload())
    await versionSwitch.run(fromId, toId).finally(() => (followedId = undefined))
    // Only then, because archiving the version left redraws the sidebar, which would hold up the chat.
    whenIdle(() => {
      if (mounted.getSnapshot() !== toId) return
      // Else the page would return here if the user archived and unarchived it.
      if (!destination()) announcedIds.clear()
      void app.versions(toId).opened(true)
      // DSH could not give its composer the focus while one of our dialogs was open.
      if (document.activeElement === document.body) dsh.conversation.input.for(dsh.sessions.scope(toId)).focus()
    })
  }

  function look(): void {
    if (!last.wasArchived && versionSwitch.isArchived(last.id)) {
      last.wasArchived = true
      lookAfter(app.versions(last.id).reload())
    }
    following = following.then(move).catch(report)
  }

  function lookAfter(loading: Promise<void>): void {
    loading.then(look).catch(report)
  }

  function onMounted(): void {
    const sessionId = mounted.getSnapshot()
    const chatId = sessionId && (dsh.sessions.subagentAddress(sessionId)?.parentSessionId ?? sessionId)
    if (chatId) {
      store(LAST_CHAT_KEY, chatId)
      app.turnDialog.close()
      const isPassedThrough = versionSwitch.isArchived(chatId) && (chatId !== last.id || last.isPassedThrough)
      last = { id: chatId, isPassedThrough }
      // DSH would drop the draft's attachments if the chat were archived while another page covers it.
      const letGoOfEarlier = letGoOfLast
      letGoOfLast = versionSwitch.hold(chatId)
      letGoOfEarlier?.()
    }
    if (sessionId && sessionId === chatId && sessionId !== followedId) {
      announcedIds.clear()
      lookAfter(app.versions(sessionId).opened(false))
    }
    look()
  }

  async function onConnected(): Promise<void> {
    announcedIds.clear()
    await importHouhuiyao(app.api).catch(report)
    if (mounted.getSnapshot() === last.id) await app.versions(last.id).opened(false)
    else if (last.wasArchived) await app.versions(last.id).reload()
  }

  chat.parts.preload = sessionId => versionSwitch.hold(sessionId)
  chat.parts.whenFollowed = () => until([mounted], () => !destination()).then(() => following)
  dsh.effect(() => () => letGoOfLast?.())
  dsh.effect(() => mounted.subscribe(onMounted))
  for (const source of [dsh.sessions.list, dsh.workspaces.list, panelInfo]) dsh.effect(() => source.subscribe(look))
  dsh.effect(() =>
    app.feed.listen(event => {
      if (event.type === 'hello') lookAfter(onConnected())
      if (event.type !== 'version') return
      const { sessionId, conversationId } = event.listing
      app.versions(sessionId).accept(event.listing)
      announcedIds.set(conversationId, sessionId)
      look()
    }),
  )
  onMounted()
}

export function followVersions(dsh: Dsh, app: App, chat: DshChat): void {
  dsh.inject(['sessions', 'workspaces', 'uiWorkspace', 'sidebarRight', 'layout', 'conversation'], scope =>
    follow(scope, app, chat),
  )
}
