/** What the reader chose. It lives in the URL alone, so that a link or a reload shows the same page. */
import type { Example } from './example.ts'
import { EXAMPLES } from './examples.ts'

/** The first value of each is its default. */
export const SWITCHES = {
  theme: { label: 'Theme', values: ['light', 'dark'] },
  language: { label: 'Language', values: ['en', 'zh'] },
  width: { label: 'Width', values: ['420', '320', '640', '900'] },
  state: { label: 'State', values: ['rest', 'hover', 'focus'] },
} as const

export type SwitchName = keyof typeof SWITCHES
type ValueOf<Name extends SwitchName> = (typeof SWITCHES)[Name]['values'][number]

export function chosen<Name extends SwitchName>(name: Name): ValueOf<Name> {
  const values: readonly ValueOf<Name>[] = SWITCHES[name].values
  const asked = new URLSearchParams(location.search).get(name)
  return values.find(value => value === asked) ?? SWITCHES[name].values[0]
}

export function choose(name: SwitchName, value: string): void {
  const url = new URL(location.href)
  url.searchParams.set(name, value)
  history.replaceState(null, '', url)
}

export function chosenTag(): string | undefined {
  return Object.keys(EXAMPLES).find(tag => `#${tag}` === location.hash)
}

/** The examples of the chosen element, or of all. */
export function chosenExamples(): [tag: string, examples: Record<string, Example>][] {
  return Object.entries(EXAMPLES).filter(([tag]) => tag === (chosenTag() ?? tag))
}

export const withChoices = (path: string): string => path + location.search + location.hash
