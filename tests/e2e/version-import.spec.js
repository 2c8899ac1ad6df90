import { ApiChat, echo } from './support/api-chat.js'
import { expect, test } from './support/fixtures.js'

/** Makes a version as dsh-houhuiyao does: DSH's own fork at the end of the turn before, then the question. */
async function forkAndAsk(source, turn, question) {
  const endBefore = () => source.storedEvents().find(event => event.type === 'turn/end' && event.data.turn === turn - 1)
  await expect.poll(endBefore).toBeDefined()
  const { sessionId } = await source.dsh.rpc('session/fork', {
    request: { sessionId: source.id, atSeq: endBefore().seq },
  })
  const version = new ApiChat(source.dsh, sessionId)
  await version.ask(question)
  return version
}

test('dsh-houhuiyao’s versions are imported, checked against real parents', async ({ chat, dsh, page }) => {
  dsh.model.scripts.chat = echo
  const name = 'dsh-houhuiyao'
  const [first, stranger] = [await ApiChat.create(dsh), await ApiChat.create(dsh)]
  await dsh.rpc('session/rename', { request: { sessionId: first.id, title: `From ${name}` } })
  await stranger.ask('unrelated', 'chat')
  await first.ask('one', 'two')
  const second = await forkAndAsk(first, 2, 'two again')
  await second.ask('three')
  const third = await forkAndAsk(second, 3, 'three again')

  await third.command('/permission read-only')

  // One list can mix turns, and can name sessions that are gone or unrelated.
  const key = `${first.id}#9`
  const stored = {
    [`${name}:versions`]: JSON.stringify({
      [key]: [first.id, second.id, stranger.id, 'session-gone', 7],
      broken: 'x',
    }),
    [`${name}:member`]: JSON.stringify({ [third.id]: key }),
    [`${name}:viewed`]: JSON.stringify({ [key]: third.id }),
  }
  await page.evaluate(
    stored => Object.entries(stored).forEach(([key, value]) => localStorage.setItem(key, value)),
    stored,
  )
  await chat.open(second.id)

  await chat.expectCounter(2, '2/2')
  await chat.expectCounter(3, '1/2')
  await expect(page.getByRole('button', { name: /Read Only/i })).toBeVisible()
  expect((await stranger.listing()).forks).toEqual([])
  await expect(chat.row(`From ${name}`)).toHaveCount(3)
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored)
  await chat.press(2, 'Previous version', '1/2')
  await chat.press(2, 'Next version', '2/2')
  await chat.expectSession(second.id)
  await page.evaluate(stored => Object.keys(stored).forEach(key => localStorage.removeItem(key)), stored)
})
