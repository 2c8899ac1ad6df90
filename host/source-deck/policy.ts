import type { Policy } from '../contract/settings.ts'
import { readSite } from '../deck/policy-input.ts'
import { definedOnly } from './lists.ts'
import type { RecordIn } from './records.ts'

const sitesOf = (domains?: string[]): string[] | undefined =>
  domains && [...new Set(domains.flatMap(domain => readSite(domain) ?? []))]

/** Only the rules that the record sets. */
export function rulesOf({ params }: RecordIn<'scope_policies'>): Partial<Policy> {
  const { updatedWithinMonths, domainsAllow, domainsBlock, ...sameNames } = params
  return definedOnly({
    ...sameNames,
    pushedWithinMonths: updatedWithinMonths,
    allowedSites: sitesOf(domainsAllow),
    blockedSites: sitesOf(domainsBlock),
  })
}
