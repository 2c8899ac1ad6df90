import { LIMITS } from '../contract/limits.ts'
import { DeckError } from '../contract/problem.ts'
import type { Policy } from '../contract/settings.ts'
import { writePolicy } from '../store/settings.ts'
import type { Deck } from './deck.ts'
import { licenseParts, siteOf } from './policy.ts'
import { shorten } from './text.ts'

/** Reads a site rule from a host, an address or a pattern such as `*.example.com`. */
export function readSite(text: string): string | undefined {
  const bare = text
    .normalize('NFKC')
    .trim()
    .replace(/^(?:https?:\/\/)?\*?\.?|\/?\*$/gi, '')
  const url = URL.parse(`https://${bare}`)
  return url && /^[\w-]+(?:\.[\w-]+)+\.?$/.test(url.hostname) ? siteOf(url) : undefined
}

function requireSite(text: string): string {
  const site = readSite(text)
  if (!site) throw new DeckError('bad-site', shorten(text, 100))
  return site
}

function requireLicense(text: string): string {
  if (licenseParts(text).length === 0) throw new DeckError('bad-license', text)
  return text
}

function tidyList(name: string, typed: string[]): string[] {
  const split = (separator: RegExp): string[] =>
    typed
      .flatMap(entry => entry.split(separator))
      .map(entry => shorten(entry, 200))
      .filter(Boolean)
  if (name.endsWith('Sites')) return [...new Set(split(/\s/).map(requireSite))]
  return [...new Set(name === 'licenses' ? split(/[- ]or[- ]later|\/|\bor\b|或/i).map(requireLicense) : split(/\//))]
}

/** Changes the rules that are named, and leaves the others. */
export function savePolicy({ db, changes }: Deck, typed: Partial<Policy>): void {
  const rules = Object.entries(typed).map(([name, value]) => {
    const tidy = Array.isArray(value) ? tidyList(name, value) : value
    const limit = Array.isArray(tidy) ? LIMITS.policyEntries : LIMITS.guidanceChars
    if ((Array.isArray(tidy) || typeof tidy === 'string') && tidy.length > limit) throw new DeckError('policy-too-long')
    return [name, tidy]
  })
  writePolicy(db, Object.fromEntries(rules))
  changes.publish({ type: 'everything' })
}
