/** What the host refuses past. docs/reference.md states each one. */
export const LIMITS = {
  needChars: 10_000,
  reasonChars: 500,
  sourcesPerSubmission: 50,
  cardsPerTopic: 5_000,
  cardsPerCitation: 100,
  requestBytes: 1024 * 1024,
  roundsPerConversation: 3,
} as const
