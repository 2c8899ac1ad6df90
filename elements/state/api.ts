import { DeckError, type Problem } from '../../host/contract/problem.ts'
import type { RouteInput, RouteName, RouteOutput } from '../../host/contract/routes.ts'
import { REQUEST_ID_HEADER, ROUTE_PREFIX } from '../../host/contract/transport.ts'

/** Calls a host route. It rejects with a `DeckError`. */
export type Api = <Name extends RouteName>(name: Name, input: RouteInput<Name>) => Promise<RouteOutput<Name>>

/** `randomUUID` is missing when DSH is served over plain HTTP to another machine. */
export const newRequestId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-')

/** Sent twice, these would make two topics. */
const MAKES_TOPIC: RouteName[] = ['research/start', 'cards/paste', 'cards/search', 'cards/adopt', 'topic/copy']

/** A request that got no answer may have worked. The same one is sent again under the same id. */
const unanswered = new Map<string, string>()

export const callHost: Api = async (name, input) => {
  const json = JSON.stringify(input)
  const id = MAKES_TOPIC.includes(name) && (unanswered.get(name + json) ?? newRequestId())
  if (id) unanswered.set(name + json, id)
  let response: Response
  let body: unknown
  try {
    const headers = { 'content-type': 'application/json', ...(id && { [REQUEST_ID_HEADER]: id }) }
    response = await fetch(ROUTE_PREFIX + name, { method: 'POST', headers, body: json })
    body = await response.json()
  } catch {
    // No answer, or DSH's own plain-text one for a route that is gone.
    throw new DeckError('offline')
  }
  unanswered.delete(name + json)
  if (response.ok) return body as never
  const { code, detail } = body as Problem
  throw new DeckError(code, detail)
}
