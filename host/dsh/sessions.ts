import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { DeckError, messageOf } from '../contract/problem.ts'
import type { Log } from '../versions/log.ts'
import type { NewSession, Sessions, StoredSession } from '../versions/sessions.ts'
import { isCompacting } from '../versions/turns.ts'
import { agentOf } from './chats.ts'
import { type Agent, type Observation, optionalService, service } from './port.ts'

/** Reads a session without waking it. Projections are slow to make for one that is not in memory. */
export async function observe<Result>(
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

async function fork(ctx: Context, { id, sourceId, seed, events, model }: NewSession): Promise<Agent> {
  const presets = service(ctx, 'agentPresets')
  const { cwd, presetId } = await observe(ctx, sourceId, 'all', seen => ({
    cwd: seen.header.cwd,
    presetId: seen.projections.values.agentPreset,
  }))
  const { id: agentPreset } = await presets.resolve(presetId ?? undefined)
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

/** DSH accepts seeds that it later refuses to load, and such a session would work only until the next restart. */
async function readBack(ctx: Context, id: string): Promise<void> {
  const stored = await service(ctx, 'sessionPersistence').open(id, 'read')
  await stored.read().finally(() => stored.close())
}

async function create(ctx: Context, spec: NewSession): Promise<void> {
  let agent: Agent | undefined
  try {
    agent = await fork(ctx, spec)
    const prompts = spec.prompts.map(message => ({ ...message, id: randomUUID() }))
    const last = prompts.pop()
    // Injected messages wait for the turn that the last one starts, so that all go in one request.
    for (const prompt of prompts) agent.inject(prompt)
    if (last) agent.followup(last)
    await service(ctx, 'sessions').flush(agent.session)
    // With a question on its way to the model, reading back would hold that up. It then waits for `confirm`.
    if (!last) await readBack(ctx, spec.id)
  } catch (error) {
    // DSH cannot delete a session. This one is ours and broken, so its turn may be stopped.
    if (agent) await service(ctx, 'workspaceRegistry').archiveSession(spec.id, { stopActivity: true })
    throw new DeckError('version-not-made', messageOf(error))
  }
}

export function sessionsOf(ctx: Context): Sessions {
  const liveAgent = (id: string): Agent | undefined => service(ctx, 'agents').get(id)
  const liveLog = (id: string): Log | undefined => liveAgent(id)?.session.snapshotEvents()
  /** A damaged log looks like any other until it is read. */
  const unreadableIds = new Set<string>()
  const unconfirmedIds = new Set<string>()
  const isStored = async (id: string): Promise<boolean> =>
    Boolean(
      await service(ctx, 'sessionPersistence')
        .stat(id)
        .catch(() => undefined),
    )
  return {
    async read(id) {
      try {
        const stored = await observe(ctx, id, 'none', toStoredSession)
        unreadableIds.delete(id)
        return stored
      } catch (error) {
        unreadableIds.add(id)
        throw error
      }
    },
    liveLog,
    exists: async id => liveAgent(id) !== undefined || (!unreadableIds.has(id) && (await isStored(id))),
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
    async create(spec) {
      await create(ctx, spec)
      if (spec.prompts.length > 0) unconfirmedIds.add(spec.id)
    },
    async confirm(id) {
      if (!unconfirmedIds.has(id)) return
      await readBack(ctx, id).catch((error: unknown) => {
        throw new DeckError('version-unreadable', messageOf(error))
      })
      unconfirmedIds.delete(id)
    },
    changedFiles: (id, seq) =>
      optionalService(ctx, 'workspaceChanges')
        ?.summary(id, seq)
        ?.files.map(file => file.path) ?? [],
  }
}
