import { useLayoutEffect } from 'react'
import { findCitation } from '../../host/contract/citation-text.ts'
import type { Citation, Offer } from '../../host/contract/model.ts'
import { problemOf } from '../../host/contract/problem.ts'
import { explain } from '../../locale/texts.ts'
import { chipLabel } from '../citation/label.ts'
import type { App } from '../state/app.ts'
import type { DshChat } from './chat.ts'
import { fillSlot, lit, mountOnPage } from './mount.ts'
import type { Candidate, Dsh, InputActions, Reference, SessionProps } from './port.ts'

const SOURCE = 'deck'
/** Any other `@` word is left to DSH's files and chats. What follows ours narrows the offers. */
const DECK_QUERY = /^(?:deck|dec$|资料台|资料$)[:：/]?(.*)/i

function toChip(app: App, { id, text }: Citation): Reference {
  // DSH pastes a chip as its clipboard text, so a cut and pasted citation still reaches the model.
  return { source: SOURCE, ref: id, label: chipLabel(app.text.get(), text), clipboardText: text }
}

async function offer(app: App, sessionId: string, typed: string): Promise<Candidate[]> {
  const query = DECK_QUERY.exec(typed)?.[1]
  const offers = query === undefined ? [] : await app.api('citation/offers', { sessionId, query })
  const { citation: text } = app.text.get()
  return offers.map(offer => ({
    name: offer.title,
    description: offer.cards && offer.count === 1 ? offer.cards.topicTitle : text.sources(offer.count),
    section: offer.cards ? text.keptCards : text.earlier,
    value: JSON.stringify(offer),
  }))
}

/** Chips in the draft. DSH stores only a chip's id, and asks for its text when the message is sent. */
function mountDraftChips(dsh: Dsh, app: App, chat: DshChat): void {
  /** A pick must answer at once, so its citation is stored just after its chip appears. */
  let storing: Promise<unknown> = Promise.resolve()

  async function load(sessionId: string, citationId: string): Promise<Citation> {
    await storing
    return app.api('citation/load', { sessionId, citationId })
  }

  function pick(sessionId: string, { cards, ...citation }: Offer): { insert: Reference } {
    // If storing fails, the chip cannot be resolved, and says so when it is clicked or sent.
    if (cards)
      storing = Promise.allSettled([storing, app.api('citation/create', { sessionId, id: citation.id, ...cards })])
    return { insert: toChip(app, citation) }
  }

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
      candidates: ({ sessionId }, { query }) => offer(app, sessionId, query),
      onPick: ({ session, candidate }) => pick(session.sessionId, JSON.parse(candidate.value)),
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
    return citation => {
      if (!span || dsh.sidebarRight.mounted.getSnapshot() !== sessionId) return false
      const composer = dsh.conversation.input.for(dsh.sessions.scope(sessionId))
      // Focus first, or the caret ends up at the start. Collapse the span, or the chip replaces selected text.
      chat.parts.uncoverChat?.()
      composer.focus()
      const isInserted = composer.insertReference(toChip(app, citation), { ...span, start: span.end })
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
