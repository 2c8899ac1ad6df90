/** Relative, because Desktop serves the page from a scheme of its own. */
export const ROUTE_PREFIX = 'api/dsh-deck/'

/** A request that repeats an earlier one's id gets that one's reply, and does nothing. */
export const REQUEST_ID_HEADER = 'x-deck-request'

/** Both halves describe the event stream to DSH's Remote layer with this. */
export const STREAM_DESCRIPTOR = {
  id: 'dsh-deck#deck/watch',
  service: 'deck',
  namespace: 'deck',
  method: 'watch',
  mode: 'stream',
  invocation: { kind: 'direct' },
  parameters: [],
  cancellation: { parameter: 'signal' },
  result: { mode: 'src-json' },
} as const
