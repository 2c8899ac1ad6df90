import type { Deck } from '../deck/deck.ts'
import { isOtherLiveHost } from '../other-hosts.ts'
import { deleteVersion, versionsNeverShown } from '../store/versions.ts'
import type { Log } from './log.ts'
import type { Chats } from './sessions.ts'
import { turnsOf } from './turns.ts'

function lacksItsQuestion(log: Log, turn: number): boolean {
  const last = turnsOf(log).at(-1)
  return !last || last.number < turn || (last.number === turn && last.kind === 'empty')
}

/**
 * A crash can leave a version whose session was created but never asked. It would have no turn to carry its arrows.
 * No page was told of it, so it goes, and repeating its request makes it anew. Call before any version is made.
 */
export async function discardHalfMade({ db }: Deck, { sessions, sidebar }: Chats): Promise<void> {
  for (const { sessionId, turn, origin } of versionsNeverShown(db)) {
    if (isOtherLiveHost(origin?.hostPid)) continue
    const log = await sessions.logOf(sessionId)
    if (!log || !lacksItsQuestion(log, turn)) continue
    const work = await sidebar.archive(sessionId)
    if (work.length === 0) deleteVersion(db, sessionId)
  }
}
