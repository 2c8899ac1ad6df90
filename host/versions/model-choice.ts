import { DeckError } from '../contract/problem.ts'
import type { ModelChoice, ModelRef, TurnAction } from '../contract/versions.ts'
import { is, type Message, type ModelSelection } from './log.ts'
import type { Plan } from './plan.ts'
import type { Chats, Models } from './sessions.ts'

const hasImage = (message: Message): boolean => message.content.some(block => block.type === 'image')

/** A model whose provider is gone goes by its id. */
export async function modelName(models: Models, model: ModelRef | undefined): Promise<string | null> {
  if (!model) return null
  return (await models.describe(model).catch(() => undefined))?.name ?? model.model
}

export async function listModels({ sessions, models }: Chats, sessionId: string): Promise<ModelChoice[]> {
  const [{ model: current }, all] = await Promise.all([sessions.setupOf(sessionId), models.list()])
  return all.map(choice => ({
    ...choice,
    isCurrent: choice.provider === current.provider && choice.model === current.model,
  }))
}

/** The chat's own model, or the one that the action names, at the chat's effort if that model has it. */
export async function chooseModel(
  models: Models,
  current: ModelSelection,
  action: TurnAction,
  plan: Plan,
): Promise<ModelSelection> {
  if (action.kind !== 'regenerate' && action.kind !== 'edit') return current
  const other = action.kind === 'regenerate' ? action.model : undefined
  const { name, seesImages, efforts } = await models.describe(other ?? current)

  // DSH would replace each image by a note, and say nothing. A change of model also costs the earlier images.
  const earlier = other ? plan.seed.flatMap(event => (is(event, 'user/message') ? event.data : [])) : []
  if (!seesImages && !action.mayDropImages && [...plan.prompts, ...earlier].some(hasImage)) {
    throw new DeckError('images-unseen', name)
  }
  if (!other) return current
  return efforts.includes(current.reasoningEffort ?? '') ? { ...current, ...other } : other
}
