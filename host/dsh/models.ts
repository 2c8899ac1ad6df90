import type { Context } from '@deepseek-ai/cordis'
import { DeckError } from '../contract/problem.ts'
import type { Models } from '../versions/sessions.ts'
import { service } from './port.ts'

export function modelsOf(ctx: Context): Models {
  return {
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
