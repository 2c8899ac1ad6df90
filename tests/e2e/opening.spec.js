import { button, expect, gate, INKWELL, MARKLET, steps, submit, test } from './support/fixtures.js'

test('the composer’s button opens the deck and leaves the draft alone', async ({ chat, dsh, page }) => {
  await chat.type('half a thought')
  await button(page, 'Open deck').click()
  await expect(chat.deck.getByRole('heading', { name: 'What do you need?' })).toBeVisible()
  await expect(chat.composer).toHaveText('half a thought')
  await expect(chat.composer).toBeFocused()
  expect(dsh.model.requests).toEqual([])
})

for (const line of ['/deck', '/deck ']) {
  test(`"${line}" only opens the deck`, async ({ chat, dsh }) => {
    await chat.send(line)
    await expect(chat.deck.getByRole('heading', { name: 'What do you need?' })).toBeVisible()
    expect((await dsh.route('deck/load', { sessionId: await chat.sessionId() })).topics).toEqual([])
    expect(dsh.model.requests).toEqual([])
  })
}

test('a need typed into the panel starts a topic, and each topic’s card reopens it', async ({ chat, dsh, page }) => {
  dsh.model.scripts.worker = ({ question }) => submit([question.includes('first need') ? INKWELL : MARKLET])
  await button(page, 'Open deck').click()
  await chat.deck.getByRole('textbox', { name: 'Need' }).fill('first need')
  await page.keyboard.press('Enter')
  await expect(chat.card(INKWELL)).toBeVisible()
  await expect(chat.row('first need')).toBeVisible()

  await button(chat.deck, 'New topic').click()
  await page.keyboard.insertText('second need')
  await button(chat.deck, 'Start research').click()
  await expect(chat.card(MARKLET)).toBeVisible()

  await chat.transcript.getByRole('button', { name: 'first need' }).click()
  await expect(chat.cards).toHaveAccessibleName(INKWELL)
  await button(chat.deck, 'first need').click()
  await chat.deck.getByRole('menuitemradio', { name: 'second need' }).click()
  await expect(chat.cards).toHaveAccessibleName(MARKLET)
})

test('a deck opens only in the chat that asked for it', async ({ chat, dsh, page }) => {
  await chat.send('hello')
  await expect(chat.transcript).toContainText('scripted demo')
  const asker = await chat.sessionId()
  const [commandMayReturn, workerMayEnd] = [gate(), gate()]
  dsh.model.scripts.worker = workerMayEnd.after(submit([INKWELL]))
  await page.route('**/api/commands/execute', async route => {
    const response = await route.fetch()
    await commandMayReturn.promise
    await route.fulfill({ response })
  })
  await chat.send('/deck asked elsewhere')
  await expect.poll(() => dsh.model.requestsOf('worker').length).toBe(1)
  await dsh.rpc('session/rename', { request: { sessionId: asker, title: 'The asking chat' } })

  await chat.newSession()
  const answered = page.waitForResponse('**/api/commands/execute')
  commandMayReturn.open()
  await answered
  workerMayEnd.open()
  await expect
    .poll(async () => (await dsh.route('deck/load', { sessionId: asker })).topics[0].round.status)
    .toBe('done')
  await expect(chat.deck).toHaveCount(0)

  await chat.row('The asking chat').click()
  await expect(chat.card(INKWELL)).toBeVisible()
})

test('the card of a /deck sent during an answer stays visible', async ({ chat, dsh }) => {
  const answerMayEnd = gate()
  dsh.model.scripts.chat = answerMayEnd.after('The long answer.')
  await chat.send('a slow question')
  await expect.poll(() => dsh.model.requestsOf('chat').length).toBe(1)
  await chat.research('charts meanwhile')
  answerMayEnd.open()
  await expect(chat.transcript).toContainText('The long answer.')
  await expect(chat.transcript.getByRole('button', { name: 'charts meanwhile' })).toBeVisible()
  expect(dsh.model.requestsOf('chat')).toHaveLength(1)
})

test('a topic that Branch carried along is read-only until it is copied', async ({ chat, dsh }) => {
  dsh.model.scripts.worker = steps(submit([INKWELL, MARKLET]))
  await chat.research('before the branch')
  await chat.toggle(INKWELL, 'Keep').click()
  await chat.send('hello')
  const original = await chat.sessionId()
  await chat.transcript.getByRole('button', { name: /^Branch/ }).click()
  await expect.poll(() => chat.sessionId()).not.toBe(original)

  await chat.transcript.getByRole('button', { name: 'before the branch' }).click()
  await expect(chat.toggle(MARKLET, 'Keep')).toBeDisabled()
  await button(chat.deck, 'Copy to this chat').click()
  await expect(button(chat.deck, 'Cite in chat (1)')).toBeVisible()
  await chat.toggle(MARKLET, 'Keep').click()
  await expect(button(chat.deck, 'Cite in chat (2)')).toBeVisible()

  const { shownId } = await dsh.route('deck/load', { sessionId: original })
  const { cards } = await dsh.route('cards/load', { topicId: shownId })
  expect(cards.map(card => card.verdict)).toEqual(['kept', 'pending'])
})

test('DSH’s pane shortcuts work while the focus is in the deck', async ({ chat, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'Win32' }))
  await chat.reload()
  await chat.research('shortcuts')
  await chat.cards.first().getByRole('button', { name: 'Keep' }).focus()
  await page.keyboard.press('Control+Alt+W')
  await expect(chat.deck).toHaveCount(0)
})
