/** Made-up cards and topics for the gallery and the element tests. */
import { writeCitation } from '../../host/contract/citation-text.ts'
import type { Card, Cell, Check, Facts, Round, Topic } from '../../host/contract/model.ts'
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
    origin: 'model',
    claims: null,
    release: null,
    brokenRules: [],
    isFavorite: false,
    isCompared: false,
    cells: {},
    ...words,
    ...overrides,
  }
}

export const CARDS = {
  kept: sampleCard('inkwell', { verdict: 'kept', isFavorite: true, pictures: ['/assets/icon.svg'] }),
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
  'outside the policy': sampleCard('nibble', {
    check: checked({ stars: 12, fork: true }),
    brokenRules: ['stars', 'fork'],
  }),
  'pasted page': sampleCard('guide', {
    kind: 'page',
    origin: 'user',
    title: 'A guide',
    note: '',
    check: { state: 'unchecked' },
  }),
  'imported figures': sampleCard('draftly', {
    check: { state: 'unchecked' },
    claims: { stars: 90_000, license: 'MIT' },
  }),
  'imported, with no address': sampleCard('tip', {
    kind: 'text',
    url: '',
    title: 'An idea',
    check: { state: 'unchecked' },
  }),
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
    kind: 'cards' as const,
    dropped: 0,
    tokens: 8400,
    transcript: { parentId: SESSION, workerId: 'worker' },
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
  const state = { cardCount: 6, createdAt: NOW - DAY, isSubmitted: false, isDeleted: false, criteria: [] }
  return { ...names, ...state, round: { ...done, status: 'done', ...round }, ...overrides }
}

export const ROUNDS = {
  running: { status: 'running', activity: { kind: 'finding', subject: 'markdown editor' }, endedAt: null },
  done: {},
  'sites dropped': { dropped: 2 },
  'cells filled': { kind: 'cells' },
  'nothing new': { status: 'nothing-new', added: 0 },
  stopped: { status: 'stopped' },
  'timed out': { status: 'timed-out' },
  interrupted: { status: 'interrupted', endedAt: null },
  failed: { status: 'failed', added: 0, problem: { code: 'model-auth', detail: 'Invalid API key' } },
} satisfies Record<string, Partial<Round>>

export const CELLS = {
  quoted: {
    finding: {
      answer: 'yes',
      sentence: 'Tables come as a plugin.',
      evidence: { quotation: 'Edit tables in place with the table plugin.', url: 'https://example.com/docs/tables' },
    },
    userAnswer: null,
  },
  opinion: { finding: { answer: 'partly', sentence: '表格只能以纯文本编辑。', evidence: null }, userAnswer: null },
  overruled: { finding: { answer: 'yes', sentence: 'It says so.', evidence: null }, userAnswer: 'no' },
  unknown: { finding: { answer: 'unknown', sentence: 'Its docs do not say.', evidence: null }, userAnswer: null },
} satisfies Record<string, Cell>

export const CRITERIA = [
  { id: 'tables', name: 'supports tables' },
  { id: 'offline', name: 'works offline' },
]

export const COMPARED: Card[] = [
  {
    ...CARDS.kept,
    check: checked({ openIssues: 212 }),
    release: { at: NOW, latest: { tag: 'v4.2.0', publishedAt: NOW - 20 * DAY } },
    cells: { tables: CELLS.quoted, offline: CELLS.overruled },
  },
  { ...CARDS.archived, release: { at: NOW, latest: null }, cells: { tables: CELLS.opinion } },
  CARDS.waiting,
].map(card => ({ ...card, isCompared: true }))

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
