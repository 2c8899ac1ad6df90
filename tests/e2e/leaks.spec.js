import { readdirSync, readlinkSync } from 'node:fs'
import { ChatPage } from './support/chat.js'
import { button, expect, INKWELL, never, steps, submit, test } from './support/fixtures.js'
import { isThorough } from './support/sample.js'

const [OPENINGS, RELOADS] = isThorough ? [200, 20] : [6, 2]

function trackIntervals() {
  const { setInterval: set, clearInterval: clear } = window
  window.intervals = new Set()
  window.setInterval = (...args) => {
    const id = set(...args)
    if (new Error().stack.includes('dsh-deck')) window.intervals.add(id)
    return id
  }
  window.clearInterval = id => (window.intervals.delete(id), clear(id))
}

/** What of ours is alive in the page after a garbage collection. */
async function census(cdp) {
  const objectGroup = 'census'
  const find = async expression => (await cdp.send('Runtime.evaluate', { expression, objectGroup })).result.objectId
  const { objects } = await cdp.send('Runtime.queryObjects', {
    prototypeObjectId: await find('HTMLElement.prototype'),
    objectGroup,
  })
  const { result } = await cdp.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    returnByValue: true,
    functionDeclaration: `function () {
      const ours = this.filter(element => Object.hasOwn(element, 'renderOptions') && element.localName.startsWith('dshd'))
      return { elements: ours.length, intervals: intervals.size }
    }`,
  })
  const { listeners } = await cdp.send('DOMDebugger.getEventListeners', { objectId: await find('document') })
  await cdp.send('Runtime.releaseObjectGroup', { objectGroup })
  return { ...result.value, listeners: listeners.filter(({ type }) => type === 'context-request').length }
}

function openDatabases({ pid }) {
  const targets = readdirSync(`/proc/${pid}/fd`).flatMap(fd => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`)
    } catch {
      return []
    }
  })
  return targets.filter(target => target.endsWith('deck.sqlite')).length
}

test('opening the panel and reloading the plugin again and again leaves nothing behind', async ({
  chat,
  dsh,
  page,
  context,
}) => {
  test.setTimeout(60_000 + 1000 * OPENINGS + 10_000 * RELOADS)
  const frames = []
  page.on('websocket', socket => socket.on('framereceived', ({ payload }) => frames.push(String(payload))))
  await page.addInitScript(trackIntervals)
  await chat.reload()
  const cdp = await context.newCDPSession(page)
  dsh.model.scripts.worker = steps(submit([INKWELL], false), never)
  await chat.send('/deck opened again and again')
  await expect(chat.card(INKWELL)).toBeVisible()
  const once = await census(cdp)
  expect(once).toMatchObject({ intervals: 2, listeners: 1 })
  async function expectNoMore() {
    // React keeps its last tree, and so one closed panel.
    await expect.poll(async () => (await census(cdp)).elements).toBeLessThanOrEqual(3 * once.elements)
    await expect.poll(async () => (await census(cdp)).intervals).toBeLessThanOrEqual(once.intervals)
    expect((await census(cdp)).listeners).toBe(1)
  }
  async function openPanel() {
    await button(page, 'Open deck').last().click()
    await expect(chat.card(INKWELL)).toBeVisible()
  }

  for (let count = 0; count < OPENINGS; count++) {
    await page.getByRole('button', { name: /^Close/ }).click()
    await expect(chat.deck).toHaveCount(0)
    await openPanel()
  }
  await expectNoMore()

  for (let count = 0; count < RELOADS; count++) {
    await dsh.setPluginEnabled(false)
    await expect(button(page, 'Open deck')).toHaveCount(0)
    await dsh.setPluginEnabled(true)
    await openPanel()
  }
  await expectNoMore()
  if (process.platform === 'linux') expect(openDatabases(dsh.host)).toBe(1)

  const [{ id: topicId }] = (await dsh.route('deck/load', { sessionId: await chat.sessionId() })).topics
  for (const title of ['On one stream', 'The end']) await dsh.route('topic/rename', { topicId, title })
  await expect(chat.deck.getByRole('heading', { name: 'The end' })).toBeVisible()
  expect(frames.filter(frame => frame.includes('On one stream'))).toHaveLength(1)
})

test('five tabs, as many as DSH holds without the plugin, all follow a change', async ({ chat, dsh, context }) => {
  test.skip(!isThorough, 'Each tab takes seconds to load.')
  dsh.model.scripts.worker = steps(submit([INKWELL]))
  await chat.research('five tabs')
  const tabs = [chat]
  while (tabs.length < 5) {
    tabs.push(new ChatPage(await context.newPage(), dsh))
    await tabs.at(-1).open(await chat.sessionId())
  }
  await tabs.at(-1).toggle(INKWELL, 'Keep').click()
  for (const tab of tabs) await expect(tab.toggle(INKWELL, 'Keep')).toHaveAttribute('aria-pressed', 'true')
})
