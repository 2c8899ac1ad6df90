import { ROUTES } from '../../host/contract/routes.ts'
import { ChatPage } from './support/chat.js'
import { expect, INKWELL, steps, submit, test } from './support/fixtures.js'

test('every route refuses a stranger, malformed input and an oversized body', async ({ dsh }) => {
  for (const name of Object.keys(ROUTES)) {
    const path = `dsh-deck/${name}`
    expect((await fetch(`${dsh.origin}/api/${path}`, { method: 'POST', body: '{}' })).status, name).toBe(401)
    for (const body of ['{', '', 'null', '{"sessionId":7}']) {
      expect(await (await dsh.post(path, body)).json(), name).toMatchObject({ code: 'bad-request' })
    }
    expect(await dsh.route(name, 'x'.repeat(1024 * 1024)), name).toMatchObject({ code: 'request-too-large' })
  }
})

test('replies are what the contract says, and a second tab follows the first', async ({ chat, dsh, context }) => {
  const replies = []
  chat.page.on('response', response => {
    const name = response.url().split('/api/dsh-deck/')[1]
    if (name) replies.push(response.json().then(body => ROUTES[name].output.parse(body)))
  })
  dsh.model.scripts.worker = steps(submit([INKWELL, 'acme/missing', 'https://example.com/page']))
  await chat.research('two tabs')
  const second = new ChatPage(await context.newPage(), dsh)
  await second.open(await chat.sessionId())
  await expect(second.cards).toHaveCount(3)

  await chat.keepAndCite(INKWELL)
  await expect(second.toggle(INKWELL, 'Keep')).toHaveAttribute('aria-pressed', 'true')
  expect((await Promise.all(replies)).length).toBeGreaterThanOrEqual(4)
})
