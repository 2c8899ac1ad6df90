/** Made-up turns and versions for the gallery and the element tests. */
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
    kinds: {},
    forks: [fork],
    fresh: null,
    otherRowsBusyWith: [],
    ...overrides,
  }
}

export interface VersionScene {
  details?: TurnDetails
}

export function versionRoutes({ details = TURN_DETAILS }: VersionScene): SampleRoutes {
  return { 'turn/load': () => details, 'models/load': () => MODELS }
}
