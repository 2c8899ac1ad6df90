import * as z from 'zod'
import { LIMITS } from '../contract/limits.ts'
import { DeckError, messageOf, type ProblemCode, problemOf } from '../contract/problem.ts'
import { type RouteInput, type RouteName, type RouteOutput, ROUTES } from '../contract/routes.ts'
import { REQUEST_ID_HEADER } from '../contract/transport.ts'

type Reply<Name extends RouteName> = RouteOutput<Name> extends null ? void : RouteOutput<Name>
export type Handlers<Names extends RouteName = RouteName> = {
  [Name in Names]: (input: RouteInput<Name>) => Reply<Name> | Promise<Reply<Name>>
}

const REFUSED = 409
const STATUS: Partial<Record<ProblemCode, number>> = { 'bad-request': 400, 'request-too-large': 413, unexpected: 500 }

/** DSH resets a connection whose body was left unread, and the refusal can be lost with it. */
const MAX_DISCARDED_BYTES = 32 * LIMITS.requestBytes

async function readJson(request: Request): Promise<unknown> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.byteLength
    if (size <= LIMITS.requestBytes) chunks.push(chunk)
    else if (size > MAX_DISCARDED_BYTES) break
  }
  if (size > LIMITS.requestBytes) throw new DeckError('request-too-large')
  try {
    return JSON.parse(Buffer.concat(chunks).toString())
  } catch (error) {
    throw new DeckError('bad-request', messageOf(error))
  }
}

const MAX_REMEMBERED_REPLIES = 100

/** Remembers the latest replies by request id. A failure is forgotten, so that it can be tried again. */
class Replies {
  readonly #byId = new Map<string, Promise<unknown>>()

  async once(id: string | null, handle: () => Promise<unknown>): Promise<unknown> {
    if (id === null) return handle()
    const reply = this.#byId.get(id) ?? handle()
    this.#byId.set(id, reply)
    for (const old of [...this.#byId.keys()].slice(0, -MAX_REMEMBERED_REPLIES)) this.#byId.delete(old)
    reply.catch(() => this.#byId.delete(id))
    return reply
  }
}

async function respond(name: RouteName, handlers: Handlers, replies: Replies, request: Request): Promise<Response> {
  try {
    const input = ROUTES[name].input.safeParse(await readJson(request))
    if (!input.success) throw new DeckError('bad-request', z.prettifyError(input.error).slice(0, 300))
    const reply = await replies.once(request.headers.get(REQUEST_ID_HEADER), async () =>
      handlers[name](input.data as never),
    )
    return Response.json(reply ?? null)
  } catch (error) {
    const problem = problemOf(error)
    return Response.json(problem, { status: STATUS[problem.code] ?? REFUSED })
  }
}

/** Wraps each handler in the contract: parsed JSON in, JSON or a `Problem` out. */
export function toFetchRoutes(handlers: Handlers): Map<RouteName, (request: Request) => Promise<Response>> {
  const names = Object.keys(ROUTES) as RouteName[]
  const replies = new Replies()
  return new Map(names.map(name => [name, request => respond(name, handlers, replies, request)]))
}
