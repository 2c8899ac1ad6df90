// Another plugin, which stands in for a bad disk: it holds back or fails one real call of the deck's to DSH.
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

  function interceptOnce([name, method], instead) {
    const service = ctx.get(name)[Symbol.for('cordis.original')] ?? ctx.get(name)
    const original = service[method]
    service[method] = function (...args) {
      if (!isDeck(3)) return original.apply(this, args)
      service[method] = original
      return instead(() => original.apply(this, args))
    }
  }

  const routes = {
    hold(call) {
      reached = Promise.withResolvers()
      released = Promise.withResolvers()
      interceptOnce(call, proceed => proceed().finally(() => (reached.resolve(), released.promise)))
    },
    fail: call => interceptOnce(call, () => Promise.reject(new Error('The disk failed'))),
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
