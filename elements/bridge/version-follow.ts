import { problemOf } from '../../host/contract/problem.ts'
import type { VersionListing } from '../../host/contract/versions.ts'
import type { App } from '../state/app.ts'
import { importHouhuiyao } from '../state/houhuiyao.ts'
import { trace } from '../state/trace.ts'
import type { Place } from '../state/versions.ts'
import type { DshChat } from './chat.ts'
import { whenIdle } from './idle.ts'
import type { Dsh } from './port.ts'
import { VersionSwitch } from './version-switch.ts'

const LAST_CHAT_KEY = 'dsh-deck:last-chat'

/** Keeps the page and the host agreed on the shown version. The tab that asked and all others follow the same event. */
function follow(dsh: Dsh, app: App, chat: DshChat): void {
  const { mounted } = dsh.sidebarRight
  const versionSwitch = new VersionSwitch(dsh, app)
  let following: Promise<void> = Promise.resolve()
  let followedId: string | undefined
  let lastChatId = localStorage.getItem(LAST_CHAT_KEY)

  const chatOnScreen = (): string | undefined => {
    const sessionId = mounted.getSnapshot()
    return sessionId && !dsh.sessions.subagentAddress(sessionId) ? sessionId : undefined
  }

  async function switchTo(fromId: string, toId: string, place: Place | undefined): Promise<void> {
    followedId = toId
    await versionSwitch.run(fromId, toId, place).finally(() => (followedId = undefined))
    // Only then, because archiving the version left redraws the sidebar, which would hold up the chat.
    whenIdle(() => {
      if (mounted.getSnapshot() !== toId) return
      void app.versions(toId).opened(true)
      // DSH could not give its composer the focus while one of our dialogs was open.
      if (document.activeElement === document.body) dsh.conversation.input.for(dsh.sessions.scope(toId)).focus()
    })
  }

  async function goTo({ sessionId: toId, conversationId }: VersionListing): Promise<void> {
    const fromId = chatOnScreen()
    if (!fromId || fromId === toId) return
    const from = app.versions(fromId)
    if (from.listing.get()?.conversationId !== conversationId) return
    await switchTo(fromId, toId, from.place)
  }

  /** DSH shows its start screen when the chat that a page had was archived while the page could not follow. */
  async function catchUp(): Promise<void> {
    const isArchived = (id: string): boolean => dsh.workspaces.list.getSnapshot().archivedSessionIds.includes(id)
    const fromId = lastChatId
    if (!fromId || mounted.getSnapshot() || !isArchived(fromId)) return
    lastChatId = null
    const { shownId } = await app.api('version/load', { sessionId: fromId })
    if (mounted.getSnapshot() || isArchived(shownId)) return
    await switchTo(fromId, shownId, undefined)
  }

  function enqueue(move: () => Promise<void>): void {
    following = following.then(move).catch(error => console.error('[dsh-deck]', error))
  }

  function onMounted(): void {
    const sessionId = chatOnScreen()
    if (!sessionId) return
    localStorage.setItem(LAST_CHAT_KEY, (lastChatId = sessionId))
    app.turnDialog.close()
    if (sessionId !== followedId) void app.versions(sessionId).opened(false)
  }

  async function onConnected(): Promise<void> {
    await importHouhuiyao(app.api, localStorage).catch(error => trace('import failed', problemOf(error)))
    const sessionId = chatOnScreen()
    if (sessionId) await app.versions(sessionId).opened(false)
  }

  chat.parts.preload = sessionId => versionSwitch.preload(sessionId)
  chat.parts.whenFollowed = () => following
  dsh.effect(() => mounted.subscribe(onMounted))
  for (const store of [mounted, dsh.workspaces.list]) dsh.effect(() => store.subscribe(() => enqueue(catchUp)))
  dsh.effect(() =>
    app.feed.listen(event => {
      if (event.type === 'hello') void onConnected()
      if (event.type !== 'version') return
      app.versions(event.listing.sessionId).accept(event.listing)
      enqueue(() => goTo(event.listing))
    }),
  )
  onMounted()
  enqueue(catchUp)
}

export function followVersions(dsh: Dsh, app: App, chat: DshChat): void {
  dsh.inject(['sessions', 'workspaces', 'uiWorkspace', 'sidebarRight', 'conversation'], scope =>
    follow(scope, app, chat),
  )
}
