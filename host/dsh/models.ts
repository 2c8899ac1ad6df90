import type { Context } from '@deepseek-ai/cordis'
import { DeckError } from '../contract/problem.ts'
import { is } from '../versions/log.ts'
import type { Models } from '../versions/sessions.ts'
import { service } from './port.ts'
import { observe } from './sessions.ts'

export function modelsOf(ctx: Context): Models {
  return {
    currentOf: sessionId =>
      observe(ctx, sessionId, 'all', ({ events, projections }) => {
        const next = projections.values.modelSelection.next ?? service(ctx, 'agentDefaultModel').currentSelection()
        const header = events.findLast(event => is(event, 'request/header'))?.data.header
        // An effort that the provider filled in is not the user's choice.
        const isFilledIn =
          header?.adapterDefaults?.reasoningEffort &&
          header.config.model === next.model &&
          header.config.reasoningEffort === next.reasoningEffort
        return isFilledIn ? { provider: next.provider, model: next.model } : next
      }),
    async describe({ provider, model }) {
      const llm = service(ctx, 'llm')
      try {
        const { name, inputModalities, reasoning } = await llm.resolveModelInfo(provider, model)
        return {
          name,
          seesImages: inputModalities?.includes('image') ?? true,
          efforts: reasoning?.efforts.map(effort => effort.id) ?? [],
        }
      } catch {
        throw new DeckError('model-unavailable', `${provider}/${model}`)
      }
    },
    async list() {
      const { groups } = await service(ctx, 'sessionController').modelCatalog()
      return groups.flatMap(group =>
        group.models.map(({ id, name }) => ({ provider: group.id, providerName: group.name, model: id, name })),
      )
    },
  }
}
