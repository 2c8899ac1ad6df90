// Another plugin, which stands in for a slow disk: it holds back the answer to one real call of DSH's until it is told.
// It also counts the deck's timers and listeners. `Probe` in client.js drives it.
export const inject = ['connection']

const DECK = new URL('../../../lib/', import.meta.url).href
const isDeck = frames =>
  new Error().stack
    .split('\n')
    .slice(3, 3 + frames)
    .some(frame => frame.includes(DECK))

/** Each entry tells whether one thing that the deck set up is still there. */
function trackDeck({ events }) {
  const tracked = { timers: [], listeners: [] }
  for (const name of ['setTimeout', 'setInterval']) {
    const start = globalThis[name]
    globalThis[name] = Object.defineProperties((...args) => {
      const timer = start(...args)
      if (isDeck(1)) tracked.timers.push(() => !timer._destroyed)
      return timer
    }, Object.getOwnPropertyDescriptors(start))
  }
  const { register } = events
  events.register = function (label, hooks, callback, options) {
    if (isDeck(3)) tracked.listeners.push(() => hooks.some(hook => hook.callback === callback))
    return register.call(this, label, hooks, callback, options)
  }
  return tracked
}

export function apply(ctx) {
  const { timers, listeners } = trackDeck(ctx)
  const countAlive = things => things.filter(isAlive => isAlive()).length
  let reached, released

  const routes = {
    hold([name, method]) {
      const service = ctx.get(name)[Symbol.for('cordis.original')] ?? ctx.get(name)
      const original = service[method]
      reached = Promise.withResolvers()
      released = Promise.withResolvers()
      service[method] = function (...args) {
        if (!isDeck(3)) return original.apply(this, args)
        service[method] = original
        return original.apply(this, args).finally(() => (reached.resolve(), released.promise))
      }
    },
    reached: () => reached.promise,
    release: () => released.resolve(),
    census: () => ({ timers: countAlive(timers), listeners: countAlive(listeners) }),
  }
  for (const [name, handle] of Object.entries(routes)) {
    const fetch = async request => Response.json((await handle(await request.json())) ?? null)
    ctx.effect(() =>
      ctx.connection.fetch.register({ path: `/api/probe/${name}`, methods: ['POST'], requestBody: 'buffered', fetch }),
    )
  }
}
