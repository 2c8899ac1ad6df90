import { DeckError } from '../contract/problem.ts'
import type { RouteInput } from '../contract/routes.ts'
import type { Deck } from '../deck/deck.ts'
import { newId } from '../store/database.ts'
import { deleteVersion, insertVersion } from '../store/versions.ts'
import type { Conversation } from './conversation.ts'
import { chooseModel } from './model-choice.ts'
import { describeLeftBehind, planAction } from './plan.ts'
import { commandsCutOff } from './seeds.ts'
import type { Chats } from './sessions.ts'
import { settingsMissingFrom } from './shared-settings.ts'
import { hasOpenTurn, turnsOf } from './turns.ts'

/** Stores a version, creates its session and sends its questions. Returns the session's id. */
export async function makeVersion(
  { db }: Deck,
  { sessions, models }: Chats,
  conversation: Conversation,
  { requestId, sessionId: sourceId, turn, action }: RouteInput<'version/make'>,
): Promise<string> {
  const { log, isSubagent } = await sessions.read(sourceId)
  if (isSubagent) throw new DeckError('action-unavailable')
  if (sessions.isBusy(sourceId) || hasOpenTurn(log)) throw new DeckError('chat-busy')

  const turns = turnsOf(log)
  const plan = planAction(log, turns, turn, action)
  const { seed, prompts } = plan
  const setup = await sessions.setupOf(sourceId)
  const model = await chooseModel(models, setup.model, action, plan)
  const events = [
    ...commandsCutOff(log, seed),
    ...settingsMissingFrom(seed, await conversation.settings(log)),
    ...log
      .slice(seed.length)
      .filter(event => event.type === 'working-directory/change')
      .slice(-1),
  ]
  const origin = {
    hostPid: process.pid,
    isDeletion: prompts.length === 0,
    lastTurn: seed.length === log.length ? (turns.at(-1)?.number ?? turn) : turn,
    leftBehind: describeLeftBehind(plan, seq => sessions.changedFiles(sourceId, seq)),
  }

  // Stored first: after a crash, a version without a session drops out, where a session without one would be lost.
  const id = newId('session')
  db.transaction(() => insertVersion(db, { sessionId: id, sourceId, turn, createdAt: Date.now(), requestId, origin }))
  try {
    await sessions.create({ ...setup, id, sourceId, seed, events, model, prompts })
  } catch (error) {
    deleteVersion(db, id)
    throw error
  }
  return id
}
