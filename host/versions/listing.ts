import type { VersionListing } from '../contract/versions.ts'
import type { Version } from '../store/versions.ts'
import { modelName } from './model-choice.ts'
import type { Chats } from './sessions.ts'
import { forksOf } from './tree.ts'
import { isCompacting, turnsOf } from './turns.ts'

export async function listVersion(
  { sessions, models }: Chats,
  versions: Version[],
  sessionId: string,
): Promise<Omit<VersionListing, 'conversationId' | 'shownId'>> {
  const { log, isSubagent } = await sessions.read(sessionId)
  // A subagent's transcript is not the user's to rewrite, so none of its turns is listed.
  const turns = isSubagent ? [] : turnsOf(log)
  const lastTurn = turns.at(-1)?.number ?? 0
  const existing = await Promise.all(versions.map(version => sessions.exists(version.sessionId)))
  const goneIds = new Set(versions.filter((_, index) => !existing[index]).map(version => version.sessionId))

  const forks = forksOf(versions, sessionId, goneIds).map(async fork => {
    const turn = turns.find(turn => turn.number === fork.turn)
    return { ...fork, model: await modelName(models, turn?.model), startSeq: turn?.startSeq ?? log.length }
  })
  const { origin, turn = 0, sourceId } = versions.find(version => version.sessionId === sessionId) ?? {}
  const undoId = origin?.isDeletion && sourceId && !goneIds.has(sourceId) ? sourceId : null
  return {
    sessionId,
    lastTurn,
    isCompacting: isCompacting(sessions.liveLog(sessionId) ?? []),
    kinds: Object.fromEntries(turns.filter(turn => turn.kind !== 'asked').map(turn => [turn.number, turn.kind])),
    forks: await Promise.all(forks),
    fresh: origin && lastTurn <= origin.lastTurn ? { turn, leftBehind: origin.leftBehind, undoId } : null,
    otherRowsBusyWith: [...new Set(versions.flatMap(version => version.hidingAfter ?? []))],
  }
}
