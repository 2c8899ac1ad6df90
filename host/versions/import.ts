import type { RouteInput } from '../contract/routes.ts'
import type { Deck } from '../deck/deck.ts'
import { conversationOf, insertVersion, markShown, type NewVersion } from '../store/versions.ts'
import { Conversation } from './conversation.ts'
import type { Chats, StoredSession } from './sessions.ts'
import { turnsOf } from './turns.ts'

/**
 * The first turn that a fork does not share with its parent. The inherited count alone does not tell: a version
 * that kept only its question counts the made-up end of that turn as inherited.
 */
export function partingTurn(child: StoredSession, parent: StoredSession | undefined): number | undefined {
  const inherited = child.log.slice(0, child.inheritedCount)
  const differs =
    parent && inherited.find(({ seq, type, time }) => type !== parent.log[seq]?.type || time !== parent.log[seq].time)
  const number = turnsOf(child.log).find(turn => turn.endSeq >= (differs?.seq ?? child.inheritedCount))?.number
  return !parent || turnsOf(parent.log).some(turn => turn.number === number) ? number : undefined
}

/**
 * Takes over the versions that dsh-houhuiyao kept in a browser. A session joins only if its real parent is in the
 * same group. Nothing is archived, and importing again changes nothing. Returns how many versions were added.
 */
export async function importVersions(
  deck: Deck,
  chats: Chats,
  { groups, viewedIds }: RouteInput<'version/import'>,
): Promise<number> {
  const { db } = deck
  const { sessions, sidebar } = chats
  const isKnown = (sessionId: string): boolean => conversationOf(db, sessionId) !== sessionId
  const read = (id: string): Promise<StoredSession | undefined> => sessions.read(id).catch(() => undefined)

  const found = new Map<string, NewVersion>()
  for (const group of groups) {
    for (const sessionId of new Set(group)) {
      const child = isKnown(sessionId) ? undefined : await read(sessionId)
      if (!child?.parentId || child.isSubagent || !group.includes(child.parentId)) continue
      const turn = partingTurn(child, await read(child.parentId))
      if (turn) found.set(sessionId, { sessionId, sourceId: child.parentId, turn, createdAt: child.createdAt })
    }
  }

  const imported = db.transaction(() => {
    // Asked again, because another tab may have imported meanwhile.
    const added = [...found.values()]
      .filter(version => !isKnown(version.sessionId))
      .sort((a, b) => a.createdAt - b.createdAt)
    for (const version of added) insertVersion(db, version)
    // Flips return to the viewed ones, and a conversation shows one that has a sidebar row.
    const viewed = new Set(viewedIds)
    const rank = (id: string): number => (viewed.has(id) ? 1 : 0) + (sidebar.isArchived(id) ? 0 : 2)
    const ids = new Set(added.flatMap(version => [version.sourceId, version.sessionId]))
    for (const id of [...ids].sort((a, b) => rank(a) - rank(b))) markShown(db, id, null)
    return added
  })

  // Each of these has kept its own permissions until now. The latest change among them holds for all.
  for (const id of new Set(imported.map(version => conversationOf(db, version.sessionId)))) {
    const conversation = new Conversation(deck, chats, id)
    for (const { sessionId } of conversation.versions)
      await conversation.settings((await sessions.logOf(sessionId)) ?? [])
  }
  return imported.length
}
