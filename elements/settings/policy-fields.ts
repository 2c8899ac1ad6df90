/** How a policy's rules are typed, and its presets. */
import { DeckError } from '../../host/contract/problem.ts'
import type { Policy } from '../../host/contract/settings.ts'

export type TypedRule = { [Name in keyof Policy]: Policy[Name] extends boolean ? never : Name }[keyof Policy]

const ANY = { minStars: 0, pushedWithinMonths: 0, licenses: [], excludeForks: false, excludeArchived: false }
const MAINTAINED = { ...ANY, pushedWithinMonths: 12, excludeForks: true, excludeArchived: true }

/** A preset leaves alone what only the user can know: sites, guidance and, unless it is `any`, languages and topics. */
export const PRESETS = {
  any: { ...ANY, languages: [], topics: [] },
  maintained: MAINTAINED,
  established: { ...MAINTAINED, minStars: 1000 },
  permissive: { ...MAINTAINED, licenses: ['MIT', 'Apache-2.0', 'BSD', 'ISC'] },
} satisfies Record<string, Partial<Policy>>

const MULTIPLES: Record<string, number> = { k: 1000, 千: 1000, 万: 10_000 }

/** Reads `1000`, `1,000`, `1k` and `1.5万`. `1.000` and `1,5` mean different things to different people. */
function readCount(typed: string): number {
  const text = typed.normalize('NFKC').toLowerCase().replace(/\s/g, '')
  const [, whole, fraction, multiple = ''] =
    /^(?:(\d*|\d{1,3}(?:,\d{3})+)|(\d+(?:\.\d+)?)([k千万]))\+?$/.exec(text) ?? []
  const count = Math.round(Number(whole?.replaceAll(',', '') ?? fraction) * (MULTIPLES[multiple] ?? 1))
  if (!Number.isSafeInteger(count)) throw new DeckError('bad-number', typed)
  return count
}

export function readRule(current: Policy[TypedRule], typed: string): Policy[TypedRule] {
  if (typeof current === 'number') return readCount(typed)
  return typeof current === 'string' ? typed : typed.split(/[,，、;；\t\r\n]/).filter(entry => entry.trim())
}

export function writeRule(value: Policy[TypedRule]): string {
  return Array.isArray(value) ? value.join(', ') : String(value || '')
}
