import { STREAM_DESCRIPTOR } from '../../host/contract/transport.ts'
import type { App } from '../state/app.ts'
import type { Dsh } from './port.ts'

const RECONNECT_MS = 1000

async function listen({ remote }: Dsh, { feed }: App, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      for await (const event of remote.deck.watch(signal)) feed.receive(event)
    } catch {
      // A lost socket and an unloaded sidecar both end here, and both are shown and retried below.
    }
    feed.isConnected.set(false)
    await new Promise(resolve => setTimeout(resolve, RECONNECT_MS))
  }
}

export function connectStream(dsh: Dsh, app: App): void {
  dsh.inject(['remote'], scope => void scope.remote.$mount({ package: 'dsh-deck', descriptors: [STREAM_DESCRIPTOR] }))
  dsh.inject(['remote', 'remote.deck'], scope =>
    scope.effect(() => {
      const stop = new AbortController()
      void listen(scope, app, stop.signal)
      return () => stop.abort()
    }),
  )
}

/** Follows DSH's language, and tells the host, which words the `/deck` command. */
export function followLanguage(dsh: Dsh, app: App): void {
  const adopt = (): void => app.language.set(dsh.locale.getSnapshot().active === 'zh' ? 'zh' : 'en')
  // If this fails the host is away, and its next `hello` sends it again.
  const tellHost = (): void => void app.api('language/set', { language: app.language.get() }).catch(() => {})
  adopt()
  dsh.effect(() => dsh.locale.subscribe(adopt))
  dsh.effect(() => app.language.listen(tellHost))
  dsh.effect(() => app.feed.listen(event => event.type === 'hello' && tellHost()))
}
