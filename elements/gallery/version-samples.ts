/** Made-up turns and versions for the gallery and the element tests. */
import type { Comparison, Piece, VersionSummary } from '../../host/contract/comparison.ts'
import type { ModelChoice, QuestionPart, TurnDetails, VersionListing } from '../../host/contract/versions.ts'
import { CITATION, type SampleRoutes, SESSION } from './samples.ts'

export const PARTS = {
  image: { kind: 'image', name: 'screenshot.png', attachment: {} },
  file: { kind: 'file', name: 'a-report-with-a-very-long-name-indeed.pdf', attachment: {} },
  citation: { kind: 'citation', text: CITATION },
} satisfies Record<string, QuestionPart>

export const TURN_DETAILS: TurnDetails = {
  questions: [{ seq: 7, text: 'Which of these suits us?', parts: Object.values(PARTS) }],
  laterTurns: 2,
  isCompacted: false,
}

export const MODELS: ModelChoice[] = ['Sample model', 'Another model'].map((name, index) => ({
  provider: 'sample',
  providerName: 'Sample',
  model: name,
  name,
  isCurrent: index === 0,
}))

/** Turn 1 at version 2 of 3. */
export function sampleListing(overrides: Partial<VersionListing> = {}): VersionListing {
  const fork = {
    turn: 1,
    position: 2,
    count: 3,
    previousId: 'first',
    nextId: 'third',
    model: 'Sample model',
    startSeq: 0,
  }
  return {
    sessionId: SESSION,
    conversationId: SESSION,
    shownId: SESSION,
    lastTurn: 1,
    isCompacting: false,
    kinds: {},
    forks: [fork],
    fresh: null,
    otherRowsBusyWith: [],
    ...overrides,
  }
}

const summary = (sessionId: string, position: number, more: Partial<VersionSummary>): VersionSummary => ({
  sessionId,
  position,
  model: 'Sample model',
  time: Date.now() - (4 - position) * 600_000,
  outcome: 'answered',
  answer: '',
  question: '',
  ...more,
})

export const SUMMARIES = {
  usual: [
    summary('first', 1, { answer: 'Use inkwell: it is small and has no dependencies.' }),
    summary(SESSION, 2, { answer: 'Use marklet: it is small and works offline.', model: 'Another model' }),
    summary('third', 3, { answer: '两个都可以，取决于是否需要离线使用。' }),
  ],
  unfinished: [
    summary('first', 1, { outcome: 'failed', question: 'Which of these suits us?' }),
    summary(SESSION, 2, { outcome: 'deleted', model: null }),
    summary('third', 3, { outcome: 'stopped', question: 'Which is smaller?', answer: 'That depends on' }),
  ],
}

const same = (text: string, isCode = false): Piece => ({ text, isCode })
const removed = (text: string, isCode = false): Piece => ({ text, isCode, change: 'removed' })
const added = (text: string, isCode = false): Piece => ({ text, isCode, change: 'added' })

export const COMPARISON: Comparison = {
  question: [[same('Which of these suits us?\n\n')]],
  attachments: [[same('sample_labs/inkwell\n')], [removed('screenshot.png\n')]],
  answer: [
    [same('Use '), removed('inkwell'), added('marklet'), same(': it is small.\n\n')],
    [same('它'), removed('没有依赖'), added('可以离线使用'), same('，适合桌面应用。\n\n')],
    [same('```js\n', true), same('mount(node, {\n', true)],
    [removed('  theme: "light",\n', true), added('  offline: true,\n', true)],
    [same('})\n', true), same('```\n\n', true)],
    [added('Both have a permissive licence.\n\n')],
  ],
  isCut: false,
}

export const ONE_SIDE_DELETED: Comparison = {
  question: [[removed('Which of these suits us?\n\n')]],
  attachments: [],
  answer: [],
  isCut: false,
}

export interface VersionScene {
  details?: TurnDetails
  summaries?: VersionSummary[]
  comparison?: Comparison
}

export function versionRoutes({
  details = TURN_DETAILS,
  summaries = SUMMARIES.usual,
  comparison = COMPARISON,
}: VersionScene): SampleRoutes {
  return {
    'turn/load': () => details,
    'turn/versions': () => summaries,
    'turn/compare': () => comparison,
    'models/load': () => MODELS,
  }
}
