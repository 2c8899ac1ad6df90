import type { TurnAction, TurnKind } from './versions.ts'

/** What can be done to each kind of turn. DSH blocks a goal round that is sent again. */
export const ACTIONS_BY_KIND: Record<TurnKind, TurnAction['kind'][]> = {
  asked: ['regenerate', 'edit', 'delete-turn', 'delete-answer'],
  unanswered: ['regenerate', 'edit', 'delete-turn'],
  triggered: ['regenerate', 'delete-turn'],
  goal: ['delete-turn'],
  empty: ['delete-turn'],
  deleted: [],
  placeholder: [],
}
