import { ApiChat, echo } from './support/api-chat.js'
import { ChatPage } from './support/chat.js'
import { button, expect, test } from './support/fixtures.js'

test.beforeEach(({ dsh }) => {
  dsh.model.scripts.chat = echo
})

/** Stops the page's scripts during `change`, so that all its news reaches the page at once. */
async function whileFrozen(page, change) {
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('Debugger.enable')
  const paused = new Promise(resolve => devTools.once('Debugger.paused', resolve))
  const resumed = devTools.send('Runtime.evaluate', { expression: 'debugger' })
  await paused
  const result = await change()
  await devTools.send('Debugger.resume')
  await resumed
  await devTools.detach()
  return result
}

test('another tab follows, and does not pull the first one back', async ({ chat, dsh, context }) => {
  const first = new ApiChat(dsh, await chat.sessionId())
  await first.ask('one')
  // It opens on the chat that this browser last showed.
  await using page = await context.newPage()
  const other = new ChatPage(page, dsh)
  await other.reload()
  await other.expectTurn(1)
  await chat.edit(1, 'two', '2/2')
  await other.expectCounter(1, '2/2')
  await other.press(1, 'Previous version', '1/2')
  await chat.expectCounter(1, '1/2')
  await expect(chat.transcript).toContainText('Re: one')
})

test('a page that was away during a change comes back on the shown version, with its draft', async ({
  chat,
  dsh,
  page,
}) => {
  await chat.ask('one')
  const first = new ApiChat(dsh, await chat.sessionId())
  await chat.type('my draft')
  await chat.attach()
  await button(page, 'Plugins').click()
  const second = await first.edit(1, 'two')
  await chat.expectCounter(1, '2/2')
  await expect(chat.composer).toHaveText('my draft')
  await expect(page.getByRole('img', { name: 'pixel.png' })).toBeVisible()

  await page.goto('about:blank')
  const third = await second.edit(1, 'three')
  await chat.reload()
  await chat.expectCounter(1, '3/3')
  await expect(chat.composer).toHaveText('my draft')

  const asked = page.waitForResponse('**/version/load')
  await dsh.rpc('workspace/archiveSession', { request: { sessionId: third.id } })
  await asked
  await expect(chat.turn(1)).toHaveCount(0)
})

test('a page that falls several changes behind ends on the shown version, with its draft', async ({
  chat,
  dsh,
  page,
}) => {
  await chat.ask('one')
  await chat.type('my draft')
  const first = new ApiChat(dsh, await chat.sessionId())
  const second = await whileFrozen(page, async () => {
    const second = await first.edit(1, 'two')
    const fourth = await (await second.edit(1, 'three')).edit(1, 'four')
    return fourth.flipTo(second)
  })
  await chat.expectCounter(1, '2/4')
  await expect(chat.composer).toHaveText('my draft')

  await whileFrozen(page, async () => (await second.edit(1, 'five')).flipTo(second))
  await chat.expectCounter(1, '2/5')
  await expect(chat.composer).toHaveText('my draft')
  await chat.press(1, 'Previous version', '1/5')
})

test('versions work while the browser’s storage is full', async ({ chat, page }) => {
  await chat.ask('one')
  await page.evaluate(() => {
    localStorage.removeItem('dsh-deck:last-chat')
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler ${count}`, 'x'.repeat(size))
      } catch {
        size /= 2
      }
    }
  })
  await chat.newSession()
  await chat.ask('two')
  await chat.press(1, 'Regenerate', '2/2')
  await chat.press(1, 'Previous version', '1/2')
  await page.evaluate(() => localStorage.clear())
})
