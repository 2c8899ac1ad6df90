/** Made-up cards and topics for the gallery and the element tests. */
import { writeCitation } from '../../host/contract/citation-text.ts'
import type { Card, Check, Facts, Round, Topic } from '../../host/contract/model.ts'
import type { RouteInput, RouteName, RouteOutput } from '../../host/contract/routes.ts'

export type SampleRoutes = { [Name in RouteName]?: (input: RouteInput<Name>) => RouteOutput<Name> }

export const SESSION = 'sample-chat'
const NOW = Date.now()
const DAY = 24 * 60 * 60 * 1000

export function checked(facts: Partial<Facts> = {}): Check {
  const usual = {
    githubId: 1,
    fullName: '',
    description: null,
    stars: 12_400,
    pushedAt: NOW - 3 * DAY,
    language: 'TypeScript',
    license: 'MIT',
  }
  return {
    state: 'checked',
    at: NOW,
    facts: { ...usual, archived: false, fork: false, topics: [], avatarUrl: null, ...facts },
  }
}

export function sampleCard(name: string, overrides: Partial<Card> = {}): Card {
  const title = `sample_labs/${name}`
  const words = {
    title,
    note: 'Edits in place, with tables as a plugin. Slow on very large files.',
    snippet: '',
    reason: '',
  }
  const url = `https://example.com/${title}`
  return {
    id: name,
    topicId: 'editors',
    kind: 'repository',
    url,
    pictures: [],
    check: checked(),
    verdict: 'pending',
    ...words,
    ...overrides,
  }
}

export const CARDS = {
  kept: sampleCard('inkwell', { verdict: 'kept', pictures: ['/assets/icon.svg'] }),
  checked: sampleCard('marklet', {
    check: checked({ stars: 3100, language: 'Rust' }),
    note: '体积小，对输入法友好；表格只是纯文本。',
  }),
  archived: sampleCard('oldmark', { check: checked({ archived: true, pushedAt: NOW - 1500 * DAY }) }),
  excluded: sampleCard('heavydoc', { verdict: 'excluded', reason: 'needs a server' }),
  waiting: sampleCard('quillpad', {
    check: { state: 'waiting', retryAt: NOW + 60_000, problem: { code: 'github-limited', detail: '' } },
  }),
  'not found': sampleCard('ghost', { check: { state: 'not-found', at: NOW } }),
  'page that was read': sampleCard('article', {
    kind: 'page',
    title: 'Choosing a Markdown editor',
    snippet: 'All six open a 1 MB file in under a second.',
    check: { state: 'seen', at: NOW, how: 'read' },
  }),
  'unchecked page': sampleCard('rumour', { kind: 'page', title: 'example.com/lib', check: { state: 'unchecked' } }),
  'long text, broken picture': sampleCard('a-very-long-repository-name-that-goes-on-and-on-and-on', {
    note: 'unbroken'.repeat(20),
    pictures: ['data:,'],
    check: checked({ stars: 0, pushedAt: null, language: null, license: null }),
  }),
}

export function sampleTopic(round: Partial<Round> = {}, overrides: Partial<Topic> = {}): Topic {
  const done = {
    id: 'round',
    number: 1,
    note: '',
    activity: null,
    problem: null,
    added: 6,
    startedAt: NOW - 12_000,
    endedAt: NOW,
  }
  const names = {
    id: 'editors',
    conversationId: SESSION,
    commandId: 'command',
    title: 'Markdown editors for a desktop app',
  }
  return { ...names, cardCount: 6, round: { ...done, status: 'done', ...round }, ...overrides }
}

export const ROUNDS = {
  running: { status: 'running', activity: { kind: 'finding', subject: 'markdown editor' }, endedAt: null },
  done: {},
  'nothing new': { status: 'nothing-new', added: 0 },
  stopped: { status: 'stopped' },
  'timed out': { status: 'timed-out' },
  interrupted: { status: 'interrupted', endedAt: null },
  failed: { status: 'failed', added: 0, problem: { code: 'model-auth', detail: 'Invalid API key' } },
} satisfies Record<string, Partial<Round>>

export const CITATION = writeCitation({
  topic: sampleTopic().title,
  sources: [CARDS.kept, CARDS.checked].map(({ title, url, note }) => ({
    title,
    url,
    note,
    check: 'sample',
    stars: 12_400,
    license: 'MIT',
  })),
})
