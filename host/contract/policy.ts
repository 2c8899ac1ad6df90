import type { Policy } from './settings.ts'

export const OPEN_POLICY: Policy = {
  minStars: 0,
  pushedWithinMonths: 0,
  languages: [],
  licenses: [],
  topics: [],
  excludeForks: false,
  excludeArchived: false,
  allowedSites: [],
  blockedSites: [],
  preferOfficialDocs: false,
  guidance: '',
}
