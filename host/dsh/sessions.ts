import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { DeckError, messageOf, problemOf } from '../contract/problem.ts'
import { is, type Log, type Message } from '../versions/log.ts'
import type { NewSession, Sessions, SessionSetup, StoredSession } from '../versions/sessions.ts'
import { isCompacting } from '../versions/turns.ts'
import { agentOf } from './chats.ts'
import { type Agent, type Observation, optionalService, service } from './port.ts'

/** DSH may compact the chat before it logs a question, and the page should not sit through that. */
const MAX_WAIT_FOR_QUESTION_MS = 3000
/** After this a log gets another chance, since the error may have been a passing one. */
const UNREADABLE_FOR_MS = 5 * 60_000

/** Reads a session without waking it. Projections are slow to make for one that is not in memory. */
async function observe<Result>(
  ctx: Context,
  id: string,
  projectionMode: 'all' | 'none',
  take: (seen: Observation) => Result,
): Promise<Result> {
  const seen = await service(ctx, 'sessionQuery')
    .observeSession(id, { projectionMode })
    .catch((error: unknown) => {
      throw new DeckError('chat-unavailable', messageOf(error))
    })
  try {
    return take(seen)
  } finally {
    seen[Symbol.dispose]()
  }
}

function toStoredSession({ events, header, inheritedEventCount }: Observation): StoredSession {
  return {
    log: events,
    createdAt: header.createdAt,
    parentId: header.parentSession,
    inheritedCount: inheritedEventCount,
    isSubagent: header.origin === 'subagent',
  }
}

function toSetup(ctx: Context, { events, header: { cwd }, projections: { values } }: Observation): SessionSetup {
  const next = values.modelSelection.next ?? service(ctx, 'agentDefaultModel').currentSelection()
  const request = events.findLast(event => is(event, 'request/header'))?.data.header
  // An effort that the provider filled in is not the user's choice.
  const isFilledIn =
    request?.adapterDefaults?.reasoningEffort &&
    request.config.model === next.model &&
    request.config.reasoningEffort === next.reasoningEffort
  const model = isFilledIn ? { provider: next.provider, model: next.model } : next
  return { cwd, presetId: values.agentPreset ?? undefined, model }
}

async function fork(ctx: Context, { id, sourceId, seed, events, cwd, presetId, model }: NewSession): Promise<Agent> {
  const presets = service(ctx, 'agentPresets')
  const { id: agentPreset } = await presets.resolve(presetId)
  const workspace = service(ctx, 'workspaceRegistry')
    .list()
    .find(({ sessionIds }) => sessionIds.includes(sourceId))
  const endOfSeed = {
    type: 'session/end-seed',
    seq: seed.length,
    time: seed.at(-1)?.time ?? Date.now(),
    data: { inherited: true },
  }
  // On the root, because an agent ends with the context that made it.
  const { agent } = await service(ctx.root, 'agents').create({
    sessionId: id,
    seed: [...seed, endOfSeed],
    inheritedEventCount: seed.length,
    meta: { cwd, parentSession: sourceId, isSeeded: true, agentPreset },
    agentOptions: model,
    async setup(agentCtx, child) {
      await presets.mount(agentCtx, agentPreset)
      // A question is queued before its turn starts, so the seed still has the old one waiting.
      child.inbox.clear()
      for (const { type, data } of [...events, { type: 'model/selection', data: model }])
        child.session.append(type, data)
      // Last, because a failure after it would leave a dead id in the workspace.
      await workspace?.attachSession(id)
    },
  })
  return agent
}

/** Resolves once the questions are in the log. While they are only queued, a crash would lose them. */
async function ask(agent: Agent, prompts: Message[]): Promise<void> {
  const messages = prompts.map(message => ({ ...message, id: randomUUID() }))
  const last = messages.pop()
  if (!last) return
  const { promise: logged, resolve } = Promise.withResolvers<void>()
  // On the agent's context, because ours takes no listener once the plugin is being unloaded.
  const stopListening = agent.ctx.on(
    'session/event',
    (_, event) => is(event, 'user/message') && event.data.id === last.id && resolve(),
  )
  const timer = setTimeout(resolve, MAX_WAIT_FOR_QUESTION_MS)
  try {
    // Injected messages wait for the turn that the last one starts, so that all go in one request.
    for (const message of messages) agent.inject(message)
    agent.followup(last)
    await Promise.race([logged, agent.whenIdle()])
  } finally {
    clearTimeout(timer)
    stopListening()
  }
}

export function sessionsOf(ctx: Context): Sessions {
  const liveAgent = (id: string): Agent | undefined => service(ctx, 'agents').get(id)
  const liveLog = (id: string): Log | undefined => liveAgent(id)?.session.snapshotEvents()
  /** A damaged log looks like any other until it is read. */
  const failedAtById = new Map<string, number>()
  const isUnreadable = (id: string): boolean => Date.now() - (failedAtById.get(id) ?? 0) < UNREADABLE_FOR_MS
  const unconfirmedIds = new Set<string>()
  const isStored = async (id: string): Promise<boolean> =>
    Boolean(
      await service(ctx, 'sessionPersistence')
        .stat(id)
        .catch(() => undefined),
    )

  async function read(id: string): Promise<StoredSession> {
    try {
      const stored = await observe(ctx, id, 'none', toStoredSession)
      failedAtById.delete(id)
      return stored
    } catch (error) {
      failedAtById.set(id, Date.now())
      throw error
    }
  }

  /** DSH accepts seeds that it later refuses to load, and such a session would work only until the next restart. */
  async function confirm(id: string): Promise<void> {
    if (!unconfirmedIds.has(id)) return
    try {
      const stored = await service(ctx, 'sessionPersistence').open(id, 'read')
      await stored.read().finally(() => stored.close())
    } catch (error) {
      throw new DeckError('version-unreadable', messageOf(error))
    }
    unconfirmedIds.delete(id)
  }

  async function create(spec: NewSession): Promise<void> {
    let agent: Agent | undefined
    try {
      agent = await fork(ctx, spec)
      unconfirmedIds.add(spec.id)
      await ask(agent, spec.prompts)
      await service(ctx, 'sessions').flush(agent.session)
      // Reading back would hold up a question on its way to the model, so then it waits until a row is to be hidden.
      if (spec.prompts.length === 0) await confirm(spec.id)
    } catch (error) {
      // DSH cannot delete a session. This one is ours and broken, so its turn may be stopped.
      if (agent) await service(ctx, 'workspaceRegistry').archiveSession(spec.id, { stopActivity: true })
      throw new DeckError('version-not-made', problemOf(error).detail)
    }
  }

  return {
    read,
    create,
    confirm,
    logOf: async id => liveLog(id) ?? (await read(id).catch(() => undefined))?.log,
    setupOf: id => observe(ctx, id, 'all', seen => toSetup(ctx, seen)),
    liveLog,
    exists: async id => liveAgent(id) !== undefined || (!isUnreadable(id) && (await isStored(id))),
    isBusy(id) {
      const agent = liveAgent(id)
      return (
        agent !== undefined &&
        (agent.status === 'running' || agent.inbox.nextTurn.length > 0 || isCompacting(agent.session.snapshotEvents()))
      )
    },
    async append(id, eventsFor) {
      const { session } = await agentOf(ctx, id)
      for (const { type, data } of eventsFor(session.snapshotEvents())) session.append(type, data)
      await service(ctx, 'sessions').flush(session)
    },
    changedFiles: (id, seq) =>
      optionalService(ctx, 'workspaceChanges')
        ?.summary(id, seq)
        ?.files.map(file => file.path) ?? [],
  }
}
