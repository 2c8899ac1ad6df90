import { test as base, expect } from '@playwright/test'
import { toolCall } from '../../stand-ins/model.js'
import { ChatPage } from './chat.js'
import { TestDsh } from './dsh.js'

export { expect }
export { modelError, steps, toolCall } from '../../stand-ins/model.js'
export { button } from './chat.js'

export const INKWELL = 'sample_labs/inkwell'
export const MARKLET = 'sample_works/marklet'
export const QUILLPAD = 'sample_forge/quillpad'

export const submit = (sources, done = true) =>
  toolCall('deck_submit_sources', { sources: sources.map(source => (source.url ? source : { url: source })), done })

/** Holds a scripted reply back until the test calls `open`. */
export function gate() {
  const { promise, resolve } = Promise.withResolvers()
  return { open: () => resolve(), after: reply => () => promise.then(() => reply), promise }
}

export const never = () => new Promise(() => {})

export const test = base.extend({
  /** Options for `TestDsh.start`, for a test that cannot share its host. */
  ownHost: [undefined, { option: true }],

  sharedDsh: [
    async ({}, use) => {
      let starting
      await use(() => (starting ??= TestDsh.start()))
      await (await starting)?.close()
    },
    { scope: 'worker' },
  ],

  async dsh({ ownHost, sharedDsh }, use) {
    const dsh = await (ownHost ? TestDsh.start(ownHost) : sharedDsh())
    dsh.reset()
    await use(dsh)
    const { isRunning, output } = dsh.host
    if (ownHost) await dsh.close()
    expect(isRunning, `DSH is still running\n${output}`).toBe(true)
  },

  async chat({ page, dsh }, use) {
    const errors = []
    page.on('pageerror', error => errors.push(error.stack))
    const chat = new ChatPage(page, dsh)
    await chat.open()
    await use(chat)
    expect(errors, 'uncaught errors in the page').toEqual([])
  },
})
