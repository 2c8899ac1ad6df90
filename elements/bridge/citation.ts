import { useLayoutEffect } from 'react'
import { findCitation } from '../../host/contract/citation-text.ts'
import { problemOf } from '../../host/contract/problem.ts'
import { explain } from '../../locale/texts.ts'
import type { App } from '../state/app.ts'
import type { DshChat } from './chat.ts'
import { fillSlot, lit, mountOnPage } from './mount.ts'
import type { Dsh, InputActions, SessionProps } from './port.ts'

const SOURCE = 'deck'

/** Chips in the draft. DSH stores only a chip's id, and asks for its text when the message is sent. */
function mountDraftChips(dsh: Dsh, app: App, chat: DshChat): void {
  const load = (sessionId: string, citationId: string): Promise<{ text: string }> =>
    app.api('citation/load', { sessionId, citationId })

  async function serialize(citationId: string): Promise<string> {
    try {
      // DSH does not say whose draft is being sent. It is the chat on screen.
      return (await load(dsh.sidebarRight.mounted.getSnapshot() ?? '', citationId)).text
    } catch (error) {
      // DSH keeps the draft and shows this message.
      throw new Error(explain(app.text.get(), problemOf(error)), { cause: error })
    }
  }

  function openReference({ sessionId }: { sessionId: string }, { ref }: { ref: string }): boolean {
    void load(sessionId, ref)
      .catch(error => ({ problem: problemOf(error) }))
      .then(app.preview.set)
    return true
  }

  dsh.effect(() =>
    dsh.inputTriggers.registerSource({
      trigger: '@',
      name: SOURCE,
      order: -1,
      candidates: async () => [],
      onPick: () => undefined,
      openReference,
      codec: { serialize },
    }),
  )

  // DSH hands a draft's actions only to slots.
  const actionsBySession = new Map<string, InputActions>()
  fillSlot(dsh, 'conversation.input.right', { id: 'dsh-deck-draft' }, ({ sessionId, inputActions }: SessionProps) => {
    useLayoutEffect(() => void actionsBySession.set(sessionId, inputActions), [sessionId, inputActions])
    return null
  })

  chat.parts.reserveInsertion = sessionId => {
    const actions = actionsBySession.get(sessionId)
    const span = actions?.captureInsertion()
    return ({ id, count, text }) => {
      if (!span || dsh.sidebarRight.mounted.getSnapshot() !== sessionId) return false
      const composer = dsh.conversation.input.for(dsh.sessions.scope(sessionId))
      const chip = {
        source: SOURCE,
        ref: id,
        label: app.text.get().citation.chip(count),
        // DSH pastes a chip as this text, so a cut and pasted citation still reaches the model.
        clipboardText: text,
      }
      // Focus first, or the caret ends up at the start. Collapse the span, or the chip replaces selected text.
      chat.parts.uncoverChat?.()
      composer.focus()
      const isInserted = composer.insertReference(chip, { ...span, start: span.end })
      if (isInserted) actions?.persistDraft()
      return isInserted
    }
  }
}

function mountSentChips(dsh: Dsh): void {
  const id = 'dsh-deck-citation'
  dsh.effect(() =>
    dsh.uiConversation.userText.register({
      id,
      order: 5,
      match(text, from) {
        const found = findCitation(text, from)
        return found && { id, start: found.start, end: found.end, data: {} }
      },
    }),
  )
  fillSlot(dsh, 'conversation.user.text.node', { key: id }, ({ raw }: { raw: string }) =>
    lit('dshd-citation-chip', { citation: raw }),
  )
}

export function mountCitations(dsh: Dsh, app: App, chat: DshChat): void {
  dsh.inject(['inputTriggers', 'conversation', 'sessions', 'sidebarRight'], scope => mountDraftChips(scope, app, chat))
  dsh.inject(['uiConversation'], mountSentChips)
  mountOnPage(dsh, 'dshd-citation-preview')
}
