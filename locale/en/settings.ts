import type { Allowance, DataCounts } from '../../host/contract/settings.ts'
import { count } from './count.ts'

export const settingsTexts = {
  settings: {
    name: 'Deck settings',
    saved: 'Saved',
    versions: 'Answer versions',
    oneRow: 'One sidebar row per conversation',
    oneRowHint:
      'Versions that are not shown wait in DSH’s archive. When this is off, each version that you flip to keeps a row.',
    overlapping: (name: string) =>
      `${name} also adds answer versions. Turn it off under Plugins; its versions are imported.`,
    sourceDeckOn:
      'SourceDeck is still enabled, and uses the same command and tools. Turn off dsh-source-deck under Plugins, then restart DSH.',
  },
  policy: {
    name: 'Source policy',
    intro:
      'Research is told these rules. A card that breaks one is folded away, and a site that you rule out is dropped. What you paste or keep always stays.',
    presetsLabel: 'Presets',
    presets: {
      any: 'Anything',
      maintained: 'Maintained',
      established: 'Established',
      permissive: 'Permissive license',
    },
    labels: {
      minStars: 'Minimum stars',
      pushedWithinMonths: 'Last push within (months)',
      languages: 'Languages',
      licenses: 'Licenses',
      topics: 'GitHub topics (any of)',
      excludeForks: 'Rule out forks',
      excludeArchived: 'Rule out archived repositories',
      preferOfficialDocs: 'Prefer official docs',
      allowedSites: 'Allowed sites',
      blockedSites: 'Blocked sites',
      guidance: 'Your own guidance',
    },
    hints: {
      minStars: 'Any',
      pushedWithinMonths: 'Any',
      languages: 'Any, or such as: TypeScript, Rust',
      licenses: 'Any, or such as: MIT, Apache-2.0',
      topics: 'Any, or such as: markdown, editor',
      allowedSites: 'All',
      blockedSites: 'None, or such as: example.com',
      guidance: 'For example: we ship on Electron, so small bundles matter.',
    },
    allowedHint: 'If you list any, add github.com to get repositories.',
  },
  token: {
    name: 'GitHub token',
    intro: 'Optional. It raises GitHub’s limits and needs no scopes. It goes only to GitHub, and is never shown again.',
    paste: 'Paste a token',
    replace: 'Paste a new token',
    save: 'Save token',
    remove: 'Remove token',
    removed: 'Token removed',
    sources: {
      none: 'No token is set.',
      stored: 'Using the token saved in DSH’s credentials.',
      environment: 'Using DECK_GITHUB_TOKEN from DSH’s environment.',
      envFile: 'Using DECK_GITHUB_TOKEN from a .env file.',
    },
    allowance: (lookUps: Allowance, searches: Allowance, until: string) =>
      `${lookUps.remaining.toLocaleString('en')} of ${count(lookUps.limit, 'look-up')} left until ${until}, and ${searches.remaining} of ${searches.limit} searches this minute.`,
  },
  data: {
    name: 'Data',
    counts: ({ topics, cards, favorites, citations }: DataCounts) =>
      `${count(topics, 'topic')}, ${count(cards, 'card')}, ${count(favorites, 'favorite')} and ${count(citations, 'citation')}`,
    sourceDeck: 'SourceDeck’s data',
    importHint: 'Importing adds what is missing and overwrites nothing. SourceDeck’s files are never changed.',
    lastImport: (when: string, counts: string) => `The last import (${when}) added ${counts}.`,
    unreadable: (n: number) => `${count(n, 'file')} could not be read:`,
    import: 'Import',
    importAgain: 'Import again',
    imported: 'Import finished',
    own: 'The deck’s data',
    clearHint: 'Topics, cards, favorites and citations of all chats.',
    clear: 'Clear data',
    cleared: 'Data cleared',
    confirm: 'Clear the deck’s data?',
    goes: (counts: string) =>
      `This deletes ${counts} for good. Running research stops, and chips in unsent drafts stop working.`,
    stays: 'Your chats and their versions, these settings, the token and SourceDeck’s own files stay.',
    clearForGood: 'Clear for good',
  },
}
