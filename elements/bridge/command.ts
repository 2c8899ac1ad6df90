import type { App } from '../state/app.ts'
import { fillSlot, lit } from './mount.ts'
import type { ChatNodeDefinition, Dsh, LogEvent, SessionProps } from './port.ts'

const KIND = 'dsh-deck-topic'

interface CommandState {
  seq: number
  commandId: string
  need: string
  refusal: string
}

/** What our tools leave on their result, whether the model called them itself or from code. */
function cardOf({ meta }: LogEvent['data']): { commandId: string; title: string } | undefined {
  const { deck } = (meta ?? {}) as { deck?: { commandId: string; title: string } }
  return deck?.commandId ? deck : undefined
}

/** A node of our own, because DSH folds a tool's card away, and a command's that was sent during a turn. */
const commandNode: ChatNodeDefinition<CommandState> = {
  kind: KIND,
  target: 'chat',
  match({ type, seq, data }) {
    if (cardOf(data)) return { id: String(seq), role: 'start' }
    if (type === 'command/run' && data.name === 'deck') return { id: String(data.commandId), role: 'start' }
    // Only the start names the command, so another command's failure is matched too. It has no state to draw.
    return type === 'command/done' && data.kind === 'error' ? { id: String(data.commandId), role: 'update' } : null
  },
  start: (_context, { event: { seq, data } }) => ({
    seq,
    commandId: String(cardOf(data)?.commandId ?? data.commandId),
    need: String(cardOf(data)?.title ?? data.args ?? '').trim(),
    refusal: '',
  }),
  update: ({ state }, { event }) => ({ ...state, refusal: String(event.data.text) }),
  buildViewNode({ key, id, state, start }) {
    if (!state?.need) return null
    const place = { anchorSeq: state.seq, location: start.location, groupTree: 'turn', visibility: 'visible' }
    return { key, id, kind: KIND, target: 'chat', data: state, ...place }
  },
}

/** `/deck` in the page: opening the panel, and the card that it or a tool leaves in the chat. */
export function mountCommand(dsh: Dsh, app: App): void {
  dsh.inject(['commandUi'], scope => {
    const run = ({ sessionId }: { sessionId: string }): void => app.deck(sessionId).reveal()
    scope.effect(() => scope.commandUi.decorate({ name: 'deck', available: () => true, ui: { kind: 'action', run } }))
    scope.on('command/executed', (sessionId, name, { kind }) => {
      if (name === 'deck' && kind === 'success') run({ sessionId })
    })
  })
  dsh.inject(['uiConversation'], scope => {
    scope.effect(() => scope.uiConversation.events.register(commandNode))
    fillSlot(scope, 'conversation.chat.commandview', { key: 'deck' }, () => null)
    fillSlot(
      scope,
      'conversation.chat.node',
      { key: KIND },
      ({ sessionId, node }: SessionProps & { node: { data: CommandState } }) => {
        const { commandId, need, refusal } = node.data
        return lit('dshd-chat-card', { sessionId, commandId, need, refusal })
      },
    )
  })
}
