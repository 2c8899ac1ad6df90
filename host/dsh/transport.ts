import type { Context } from '@deepseek-ai/cordis'
import type { Changes } from '../changes.ts'
import { ROUTE_PREFIX, STREAM_DESCRIPTOR } from '../contract/transport.ts'
import { service } from './port.ts'

/** DSH checks the login and the origin before a route is called. */
export function serveRoutes(ctx: Context, routes: Map<string, (request: Request) => Promise<Response>>): void {
  ctx.inject(['connection'], scope => {
    for (const [name, fetch] of routes) {
      // Streaming, because DSH would buffer 300 MB before our own limit could apply.
      const route = { path: `/${ROUTE_PREFIX}${name}`, methods: ['POST'], requestBody: 'streaming' as const, fetch }
      scope.effect(() => service(scope, 'connection').fetch.register(route))
    }
  })
}

/** The stream rides DSH's own WebSocket. A connection of ours would use up one of the browser's six per tab. */
export function serveStream(ctx: Context, changes: Changes): void {
  ctx.inject(['typert'], scope => {
    const { service: key, namespace } = STREAM_DESCRIPTOR
    const remote = { watch: (signal: AbortSignal) => changes.watch(signal) }
    scope.provide(key, Object.assign(remote, { typertRemote: { service: remote, serviceKey: key, namespace } }))
    service(scope, 'typert').register({
      package: 'dsh-deck',
      face: 'host',
      schemas: [],
      model: { services: [], events: [], objects: [] },
      invocations: [STREAM_DESCRIPTOR],
    })
    scope.effect(() => () => changes.close())
  })
}
