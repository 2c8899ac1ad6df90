import { createElement, type ReactElement } from 'react'
import { ICON_PATHS } from '../controls/icon-paths.ts'
import type { App } from '../state/app.ts'
import type { DshChat } from './chat.ts'
import { fillSlot, lit } from './mount.ts'
import type { Dsh, PaneProps, SessionProps } from './port.ts'

export const TAB = 'dsh-deck'

function GuideIcon(): ReactElement {
  const stroke = { fill: 'none', stroke: 'currentColor', strokeLinecap: 'round', strokeLinejoin: 'round' }
  const style = { color: 'var(--dsw-alias-state-business-primary)' }
  const path = createElement('path', { d: ICON_PATHS.deck, ...stroke })
  return createElement('svg', { viewBox: '0 0 16 16', width: 22, height: 22, style, 'aria-hidden': true }, path)
}

/** The deck's tab in the right sidebar, the composer's button that opens it, and the places that it leads to. */
export function mountPane(dsh: Dsh, app: App, chat: DshChat): void {
  dsh.inject(['pluginNavigation'], ({ pluginNavigation }) => {
    chat.parts.openSettings = () => pluginNavigation.openBundle('dsh-deck')
  })
  dsh.inject(['uiWorkspace'], ({ uiWorkspace }) => {
    chat.parts.openTranscript = ({ parentId, workerId }) =>
      uiWorkspace.openSession({ parentSessionId: parentId, childSessionId: workerId, mode: 'continuable' })
  })
  dsh.inject(['sidebarRight', 'sidebarRightTabs', 'sessions'], scope => {
    const { sidebarRight, sidebarRightTabs, sessions } = scope
    const title = (): string => app.text.get().name
    const guide = [{ id: TAB, order: 30, title, description: () => app.text.get().tagline, icon: GuideIcon }]
    scope.effect(() => sidebarRightTabs.register({ id: TAB, kind: TAB, title, keepMounted: true, guide }))

    const fullscreenBySession = new Map<string | undefined, boolean>()
    fillSlot(scope, 'sidebar.right.pane.tab', { key: TAB }, ({ sessionId, useTabInfo }: PaneProps) => {
      fullscreenBySession.set(sessionId, useTabInfo().sidebar.fullscreen)
      return lit('dshd-panel', { sessionId })
    })
    // In a narrow window the pane covers the draft that a citation goes into.
    chat.parts.uncoverChat = () => {
      if (fullscreenBySession.get(sidebarRight.mounted.getSnapshot()) && sidebarRight.isExpanded())
        sidebarRight.toggleExpanded()
    }

    fillSlot(scope, 'sidebar.right.pane.tab.title', { key: TAB }, () => lit('dshd-tab-title'))
    fillSlot(scope, 'conversation.input.right', { id: TAB }, ({ sessionId }: SessionProps) =>
      sessions.subagentAddress(sessionId) ? null : lit('dshd-open-button', { sessionId }),
    )

    // The user may have left a chat before its command was answered. Its deck then opens when they return.
    const wanted = new Set<string | undefined>()
    const openIfWanted = (): void => {
      if (wanted.delete(sidebarRight.mounted.getSnapshot())) sidebarRight.openTab(TAB)
    }
    scope.effect(() => sidebarRight.mounted.subscribe(() => queueMicrotask(openIfWanted)))
    chat.parts.openPanel = sessionId => {
      wanted.add(sessionId)
      openIfWanted()
    }
  })
}
