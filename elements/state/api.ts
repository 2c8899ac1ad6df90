import { DeckError, type Problem } from '../../host/contract/problem.ts'
import type { RouteInput, RouteName, RouteOutput } from '../../host/contract/routes.ts'
import { ROUTE_PREFIX } from '../../host/contract/transport.ts'

/** Calls a host route. It rejects with a `DeckError`. */
export type Api = <Name extends RouteName>(name: Name, input: RouteInput<Name>) => Promise<RouteOutput<Name>>

export const callHost: Api = async (name, input) => {
  let response: Response
  let body: unknown
  try {
    const headers = { 'content-type': 'application/json' }
    response = await fetch(ROUTE_PREFIX + name, { method: 'POST', headers, body: JSON.stringify(input) })
    body = await response.json()
  } catch {
    // No answer, or DSH's own plain-text one for a route that is gone.
    throw new DeckError('offline')
  }
  if (response.ok) return body as never
  const { code, detail } = body as Problem
  throw new DeckError(code, detail)
}
