import type { Language } from '../host/contract/model.ts'
import type { Problem } from '../host/contract/problem.ts'
import { en, type Text } from './en.ts'
import { zh } from './zh.ts'

export type { Text }

export const TEXTS: Record<Language, Text> = { en, zh }

/** A problem as one line, for places that take only a string. */
export function explain(text: Text, { code, detail }: Problem): string {
  return detail ? text.withDetail(text.problems[code], detail) : text.problems[code]
}
