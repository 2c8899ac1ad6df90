import { once } from 'node:events'
import type { Context } from '@deepseek-ai/cordis'
import { DeckError } from '../contract/problem.ts'
import type { WorkerEnd, WorkerSpec } from '../research/worker.ts'
import { agentOf } from './chats.ts'
import { confine, WORKER_PLUGINS } from './confinement.ts'
import { type Activation, service } from './port.ts'
import { WorkerEvents } from './worker-events.ts'

const PROVIDER = 'spawn'

async function start(ctx: Context, spec: WorkerSpec, events: WorkerEvents): Promise<Activation> {
  const subagents = service(ctx, 'subagents')
  if (!subagents.getProvider(PROVIDER)) throw new DeckError('service-missing', 'subagent-spawn-in-process')
  service(ctx, 'web')
  const parent = await agentOf(ctx, spec.parentSessionId)
  // A child would otherwise ignore a model that the user picked but has not used yet.
  const picked = service(ctx, 'sessionProjections').stateOf(parent.session, 'modelSelection').pending

  // The preset exists only during the start. It stays out of the user's picker, and without it DSH refuses to
  // resume the worker later, when nothing would confine it.
  const preset = `deck-${spec.id.slice(-8)}`
  const removePreset = await service(ctx, 'agentPresets').register({ id: preset, plugins: WORKER_PLUGINS })
  // On the root, so that unloading the plugin during the start cannot leave the worker unconfined.
  const stopListening = ctx.root.on('agent/created', ({ agent }) => {
    if (agent.id !== spec.id) return
    confine(agent, spec)
    events.listenTo(agent)
  })
  try {
    return await subagents.startActivation({
      provider: PROVIDER,
      label: spec.label,
      childId: spec.id,
      signal: spec.signal,
      // Any other delivery wakes the chat's model when the worker ends.
      delivery: 'caller',
      request: {
        parent,
        prompt: [{ type: 'text', text: spec.prompt }],
        agentPreset: preset,
        agentOptions: picked ?? undefined,
      },
    })
  } finally {
    stopListening()
    await removePreset()
  }
}

export async function runSubagent(ctx: Context, spec: WorkerSpec): Promise<WorkerEnd> {
  const events = new WorkerEvents(spec)
  // DSH's own signal cancels only the start.
  const stopped = once(spec.signal, 'abort').then(() => ({ stopReason: 'aborted' }))
  const activation = await start(ctx, spec, events)
  try {
    const { stopReason } = await Promise.race([activation.result, stopped])
    return events.endFor(stopReason)
  } finally {
    await activation.dispose()
  }
}
