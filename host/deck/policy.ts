import type { Check, PolicyRule } from '../contract/model.ts'
import type { Policy } from '../contract/settings.ts'
import { fold, wordsOf } from '../contract/words.ts'

const MONTH_MS = (365.25 / 12) * 24 * 60 * 60 * 1000

/** An address as site rules are written: its host without `www.`, then its path. */
export function siteOf({ hostname, pathname }: URL): string {
  return (hostname.replace(/^www\.|\.$/g, '') + pathname.replace(/\/+$/, '')).toLowerCase()
}

function isOn(site: string, url: URL): boolean {
  const [host, ...path] = site.split('/')
  const [ownHost = '', ...ownPath] = siteOf(url).split('/')
  return `.${ownHost}`.endsWith(`.${host}`) && path.every((segment, index) => segment === ownPath[index])
}

export function isSiteWanted({ allowedSites, blockedSites }: Policy, address: string): boolean {
  const url = allowedSites.length + blockedSites.length > 0 && URL.parse(address)
  if (!url) return true
  if (blockedSites.some(site => isOn(site, url))) return false
  return allowedSites.length === 0 || allowedSites.some(site => isOn(site, url))
}

/** The parts that tell licences apart: "Apache License 2.0" and "apache-2" have the same, and so have "GPLv3" and "GPL-3.0". */
export const licenseParts = (name: string): string[] =>
  fold(name)
    .replace(/\b(?:the|gnu|licen[cs]e|version|only)\b|v(?=\d)|\.0\b/g, ' ')
    .match(/[a-z]+|\d+/g) ?? []

/** "BSD" names its family. */
function isLicense(wanted: string, license: string): boolean {
  const actual = licenseParts(license)
  return licenseParts(wanted).every((part, index) => part === actual[index])
}

const LANGUAGE_NAMES = new Map(
  Object.entries({ golang: 'go', ts: 'typescript', js: 'javascript', py: 'python', cpp: 'c++', csharp: 'c#' }),
)

/** An entry may be one name with a space in it, or several names with only spaces between them. */
const isLanguage = (wanted: string, language: string): boolean =>
  [fold(wanted), ...wordsOf(wanted)].some(name => (LANGUAGE_NAMES.get(name) ?? name) === fold(language))

const isTopic = (wanted: string, topic: string): boolean => {
  const words = wordsOf(wanted.replaceAll('#', ' '))
  return wanted.includes('#') ? words.includes(topic) : words.join('-') === topic
}

/** Unknown facts fail no rule. Age is taken at the check, since nothing is known of the time after it. */
export function brokenRules(policy: Policy, address: string, check: Check): PolicyRule[] {
  const site: PolicyRule[] = isSiteWanted(policy, address) ? [] : ['site']
  if (check.state !== 'checked') return site
  const { stars, pushedAt, language, license, topics, fork, archived } = check.facts
  const lacks = (wanted: string[], matches: (name: string) => boolean): boolean =>
    wanted.length > 0 && !wanted.some(matches)
  const isBroken = {
    stars: stars < policy.minStars,
    recency: policy.pushedWithinMonths > 0 && check.at - (pushedAt ?? check.at) > policy.pushedWithinMonths * MONTH_MS,
    language: language !== null && lacks(policy.languages, name => isLanguage(name, language)),
    license: license !== null && license !== 'Other' && lacks(policy.licenses, name => isLicense(name, license)),
    topic: lacks(policy.topics, name => topics.some(topic => isTopic(name, topic))),
    fork: fork && policy.excludeForks,
    archived: archived && policy.excludeArchived,
  }
  return [...(Object.keys(isBroken) as (keyof typeof isBroken)[]).filter(rule => isBroken[rule]), ...site]
}
