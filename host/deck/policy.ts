import type { Check, PolicyRule } from '../contract/model.ts'
import type { Policy } from '../contract/settings.ts'
import { fold } from '../contract/words.ts'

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

/** "Apache 2.0", "apache-2.0" and "Apache" all name Apache-2.0, and "BSD" names its family. */
function isLicense(wanted: string, license: string): boolean {
  const parts = (name: string): string[] => fold(name).match(/[a-uw-z][a-z]*|[1-9]\d*/g) ?? []
  const actual = parts(license)
  return parts(wanted).every((part, index) => part === actual[index])
}

const isSame = (wanted: string, actual: string): boolean => fold(wanted) === fold(actual)
const isTopic = (wanted: string, topic: string): boolean => isSame(wanted.replaceAll(' ', '-'), topic)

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
    language: language !== null && lacks(policy.languages, name => isSame(name, language)),
    license: license !== null && license !== 'Other' && lacks(policy.licenses, name => isLicense(name, license)),
    topic: lacks(policy.topics, name => topics.some(topic => isTopic(name, topic))),
    fork: fork && policy.excludeForks,
    archived: archived && policy.excludeArchived,
  }
  return [...(Object.keys(isBroken) as (keyof typeof isBroken)[]).filter(rule => isBroken[rule]), ...site]
}
