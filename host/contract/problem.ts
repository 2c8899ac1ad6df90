export const PROBLEM_CODES = [
  'bad-request',
  'request-too-large',
  'need-too-long',
  'topic-missing',
  'topic-deleted',
  'topic-read-only',
  'topic-submitted',
  'topic-full',
  'card-missing',
  'too-many-links',
  'no-links',
  'query-too-long',
  'query-rejected',
  'nothing-found',
  'too-many-compared',
  'too-many-criteria',
  'criterion-too-long',
  'criterion-missing',
  'nothing-to-fill',
  'nothing-judged',
  'summary-not-sent',
  'not-copied',
  'bad-site',
  'bad-license',
  'bad-number',
  'policy-too-long',
  'token-malformed',
  'token-refused',
  'source-deck-absent',
  'source-deck-failed',
  'citation-missing',
  'citation-foreign',
  'citation-too-large',
  'draft-changed',
  'round-running',
  'too-many-rounds',
  'chat-unavailable',
  'chat-busy',
  'turn-missing',
  'turn-compacted',
  'action-unavailable',
  'question-empty',
  'images-unseen',
  'model-unavailable',
  'version-gone',
  'version-not-made',
  'version-unreadable',
  'settings-not-carried',
  'service-missing',
  'worker-not-started',
  'model-auth',
  'model-failed',
  'model-idle',
  'search-failed',
  'github-down',
  'github-limited',
  'github-token',
  'store-unusable',
  'store-newer',
  'offline',
  'unexpected',
] as const

export type ProblemCode = (typeof PROBLEM_CODES)[number]

/** Something that went wrong. The code picks a sentence in the reader's language; the detail names the cause. */
export interface Problem {
  code: ProblemCode
  detail: string
}

export class DeckError extends Error {
  override readonly name = 'DeckError'
  readonly problem: Problem

  constructor(code: ProblemCode, detail = '') {
    super(detail ? `${code}: ${detail}` : code)
    this.problem = { code, detail }
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function problemOf(error: unknown, fallback: ProblemCode = 'unexpected'): Problem {
  // Not `instanceof`: once the plugin is turned off and on, the page's elements still have the first load's class.
  const isOurs = error instanceof Error && error.name === 'DeckError'
  return isOurs ? (error as DeckError).problem : { code: fallback, detail: messageOf(error) }
}
