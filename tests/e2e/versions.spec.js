import { join } from 'node:path'
import { PNG } from 'pngjs'
import { findCitation } from '../../host/contract/citation-text.ts'
import { ApiChat, archivedIds, dialogueOf, echo } from './support/api-chat.js'
import {
  button,
  expect,
  gate,
  INKWELL,
  MARKLET,
  modelError,
  steps,
  submit,
  test,
  toolCall,
} from './support/fixtures.js'
import { isThorough } from './support/sample.js'

const chatRequests = dsh => dsh.model.requestsOf('chat')
const lastRequest = dsh => chatRequests(dsh).at(-1)
const imagesIn = ({ messages }) =>
  messages.flatMap(message => message.content).flatMap(block => block.source?.data ?? [])

const GREEN_PIXEL = PNG.sync.write({ width: 1, height: 1, data: Buffer.from([0, 255, 0, 255]) })

async function askAll(chat, ...questions) {
  await new ApiChat(chat.dsh, await chat.sessionId()).ask(...questions)
  await chat.expectTurn(questions.length)
}

test.beforeEach(({ dsh }) => {
  dsh.model.scripts.chat = echo
})

test('regenerating keeps the old answer, and each version its own later turns', async ({ chat, dsh, page }) => {
  const logged = []
  page.on('console', message => message.text().includes('[dsh-deck]') && logged.push(message.text()))
  const answers = ['Answer A', 'Answer B', 'Under B']
  dsh.model.scripts.chat = () => answers.shift()
  await chat.ask('one')
  await expect(chat.turn(1).locator('[data-clock]').getByRole('button', { name: 'Regenerate' })).toBeVisible()
  await chat.press(1, 'Regenerate', '2/2')
  await chat.ask('follow-up')

  await page.mouse.move(0, 0)
  await expect(chat.turn(1).locator('[data-clock]')).toHaveCSS('opacity', '1')
  await chat.press(1, 'Previous version', '1/2')
  await expect(chat.transcript).toContainText('Answer A')
  await expect(chat.transcript).not.toContainText(/Answer B|follow-up/)
  expect(logged).toEqual([])

  await page.evaluate(() => localStorage.setItem('dsh-deck:debug', '1'))
  await chat.press(1, 'Next version', '2/2')
  await expect(chat.transcript).toContainText(/Answer B.*follow-up.*Under B/s)
  expect(logged.splice(0).join()).toMatch(/flip.*opened/)

  await page.evaluate(() => (localStorage.removeItem('dsh-deck:debug'), history.replaceState(null, '', '?deck-debug')))
  await chat.press(1, 'Previous version', '1/2')
  expect(logged.join()).toMatch(/flip.*opened/)
})

test('text that was edited away is never sent again', async ({ chat, dsh, page }) => {
  await askAll(chat, 'one', 'two')
  await chat.edit(2, 'three', '2/2')
  await button(chat.transcript.locator('[data-chat-flow-kind=user]').last(), 'Edit question').click()
  await expect(chat.editor).toHaveValue('three')
  await expect(chat.editor).toBeFocused()
  await chat.editor.fill('four')
  await page.keyboard.press('ControlOrMeta+Enter')
  await chat.expectCounter(2, '3/3')
  await new ApiChat(dsh, await chat.sessionId()).ask('five')

  const sent = [['one'], ['one', 'two'], ['one', 'three'], ['one', 'four'], ['one', 'four', 'five']]
  expect(chatRequests(dsh).map(request => request.questions)).toEqual(sent)
})

test('images and citations survive regenerate and edit, once each', async ({ chat, dsh, page }) => {
  dsh.model.scripts.chat = () => 'Red.'
  dsh.model.scripts.worker = steps(submit([INKWELL]))
  await chat.research('with attachments')
  await chat.attach()
  await chat.keepAndCite(INKWELL)
  await chat.ask('what colour?')
  await chat.press(2, 'Regenerate', '2/2')
  await chat.press(2, 'Edit question')
  await expect(chat.editor).toHaveValue('what colour?')
  for (const name of ['Remove pixel.png', `Remove Deck · ${INKWELL}`]) await expect(button(page, name)).toBeVisible()
  await chat.editor.fill('which shade?')
  await button(page, 'Save and resend').click()
  await chat.expectCounter(2, '3/3')

  const [first, ...again] = chatRequests(dsh)
  const citation = first.question.slice(0, findCitation(first.question).end)
  expect(imagesIn(first)).toHaveLength(1)
  expect(again.map(imagesIn)).toEqual([imagesIn(first), imagesIn(first)])
  expect(again.map(request => request.question)).toEqual([`${citation} what colour?`, `${citation} which shade?`])

  const [sessionId, comparedIds] = [first.sessionId, [first.sessionId, again[1].sessionId]]
  const { question, attachments } = await dsh.route('turn/compare', { sessionId, turn: 2, comparedIds })
  expect(question.flat().map(piece => piece.text.trim())).toEqual(['what colour?', 'which shade?'])
  expect(attachments.flat()).toEqual([`pixel.png\n`, `${INKWELL}\n`].map(text => ({ text, isCode: false })))
})

test('a draft of two images and a file comes along on a flip, is sent again, and can lose one image', async ({
  chat,
  dsh,
  page,
}) => {
  dsh.model.scripts.chat = () => 'Colours.'
  await askAll(chat, 'one')
  await chat.attach('red.png')
  await chat.attach('green.png', GREEN_PIXEL)
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'report.txt', mimeType: 'text/plain', buffer: Buffer.from('text') })
  await chat.press(1, 'Regenerate', '2/2')
  await chat.press(1, 'Previous version', '1/2')
  await button(page, 'Send message').click()
  await chat.press(2, 'Regenerate', '2/2')
  await chat.press(2, 'Edit question')
  await button(page, 'Remove red.png').click()
  await button(page, 'Save and resend').click()
  await chat.expectCounter(2, '3/3')

  const requests = chatRequests(dsh).slice(2)
  const [red, green] = imagesIn(requests[0])
  expect(red).not.toBe(green)
  expect(requests.map(imagesIn)).toEqual([[red, green], [red, green], [green]])
  expect(requests.map(({ questions }) => questions.filter(text => text.includes('report.txt')).length)).toEqual([
    1, 1, 1,
  ])
  await chat.press(2, 'Previous version', '2/3')
  await expect(chat.transcript.getByRole('img', { name: /\.png/ })).toHaveCount(2)
})

test('regenerate uses the chat’s model, or one from the menu, and warns before images are lost', async ({
  chat,
  dsh,
}) => {
  const defaultModel = async () => (await dsh.rpc('session/modelCatalog')).default
  const before = await defaultModel()
  await chat.attach()
  await chat.ask('what colour?')

  await chat.press(1, 'Use another model')
  await chat.turn(1).getByRole('menuitemradio', { name: 'Scripted demo, text only' }).click()
  await expect(chat.turn(1).getByText('This model cannot see images')).toBeVisible()
  expect(chatRequests(dsh)).toHaveLength(1)
  await chat.press(1, 'Send without images', '2/2')
  await expect(chat.turn(1)).toContainText('Answered by Scripted demo, text only')
  expect(await defaultModel()).toEqual(before)

  await chat.ask('two')
  await chat.press(2, 'Regenerate', '2/2')
  expect(chatRequests(dsh).map(request => request.model)).toEqual(['demo', 'demo-text', 'demo-text', 'demo-text'])

  await chat.press(1, 'Previous version', '1/2')
  await expect(chat.turn(1)).toContainText('Answered by Scripted demo (not a real model)')
})

test('regenerate uses a model and effort that were picked but not used yet', async ({ dsh }) => {
  const chat = await ApiChat.create(dsh)
  const { body: usual } = await chat.ask('one')
  const selection = { provider: 'deepseek-official', model: 'demo-text', reasoningEffort: 'max' }
  await dsh.rpc('session/selectModel', { request: { sessionId: chat.id, ...selection } })
  const version = await chat.make(1, 'regenerate')
  await version.ask('two')

  expect(usual.output_config.effort).not.toBe('max')
  expect(version.requests.map(({ body }) => [body.model, body.output_config.effort])).toEqual([
    ['demo-text', 'max'],
    ['demo-text', 'max'],
  ])
})

test('an unfinished edit survives a close, a change of theme and a failed resend', async ({ chat, dsh, page }) => {
  await chat.ask('old words')
  await page.setViewportSize({ width: 420, height: 320 })
  await chat.press(1, 'Edit question')
  await chat.editor.fill('new words\n'.repeat(40))
  await expect(button(page, 'Save and resend')).toBeInViewport({ ratio: 1 })
  await page.setViewportSize({ width: 1536, height: 860 })
  await chat.editor.fill('new words')
  await page.keyboard.press('Escape')
  await chat.pickModel('Scripted demo, text only')
  await chat.press(1, 'Edit question')
  await expect(chat.editor).toHaveValue('new words')
  await page.mouse.click(5, 5)
  await expect(chat.editor).toBeHidden()
  await chat.press(1, 'Edit question')
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.evaluate(() => dispatchEvent(new Event('blur')))
  await expect(chat.editor).toHaveValue('new words')

  await page.route('**/version/make', route => route.abort(), { times: 1 })
  await button(page, 'Save and resend').click()
  await expect(page.getByText('The deck cannot reach DSH')).toBeVisible()
  await expect(chat.editor).toHaveValue('new words')
  await expect(chat.transcript).toContainText('Re: old words')
  await button(page, 'Save and resend').click()
  await chat.expectCounter(1, '2/2')
  expect(lastRequest(dsh).questions).toContain('new words')
})

test('turns around a failed one can each be regenerated, and say which turns and files stayed behind', async ({
  chat,
  dsh,
}) => {
  const write = steps(toolCall('write', { file_path: join(dsh.workspace.path, 'notes.md'), content: 'x' }), 'Written.')
  const scripts = { one: write, two: () => modelError(400, 'refused'), three: echo }
  dsh.model.scripts.chat = request => scripts[request.question](request)
  await askAll(chat, 'one', 'two', 'three')
  dsh.model.scripts.chat = echo
  for (const turn of [3, 2, 1]) await chat.press(turn, 'Regenerate', '2/2')
  await expect(chat.turn(1)).toContainText(
    '1 later turn stayed with the version that you came from. Files were not rolled back: notes.md.',
  )
  expect(
    chatRequests(dsh)
      .slice(4)
      .map(request => request.questions),
  ).toEqual([['one', 'two', 'three'], ['one', 'two'], ['one']])
})

test('deleting a middle turn keeps the later ones, and the versions among them', async ({ chat, dsh }) => {
  await askAll(chat, 'one', 'two', 'three', 'four')
  const shown = async () => new ApiChat(dsh, await chat.sessionId())
  const third = await (await (await shown()).make(4, 'regenerate')).make(4, 'regenerate')
  await third.ask('five')
  await chat.expectTurn(5)

  await chat.delete(2, 'Delete question and answer', '2/2')
  await expect(chat.turn(2)).toContainText('Turn deleted')
  await expect(chat.transcript.getByText('Completed in').filter({ visible: true })).toHaveCount(4)
  await (await shown()).ask('six')
  expect(lastRequest(dsh).questions).toEqual(['one', 'three', 'four', 'five', 'six'])
  await expect(button(chat.turn(2), 'Undo')).toHaveCount(0)

  await chat.press(2, 'Previous version', '1/2')
  await chat.expectCounter(4, '3/3')
  await chat.press(2, 'Next version', '2/2')
  await expect(chat.transcript).toContainText('Re: six')
  await chat.delete(4, 'Delete question and answer', '2/2')
  await (await shown()).ask('seven')
  expect(lastRequest(dsh).questions).toEqual(['one', 'three', 'five', 'six', 'seven'])
})

test('the delete dialog says what calls the model, and deleting the only turn can be undone', async ({
  chat,
  dsh,
  page,
}) => {
  await chat.ask('one')
  await chat.press(1, 'Delete turn')
  await expect(button(page, 'Delete answer and regenerate')).toHaveAccessibleDescription('Calls the model.')
  await expect(button(page, 'Delete answer only')).toHaveAccessibleDescription('No model call.')
  await expect(page.getByText('the text stays in DSH’s logs')).toBeVisible()
  await button(page, 'Cancel').click()

  await chat.delete(1, 'Delete question and answer', '2/2')
  await chat.press(1, 'Undo', '1/2')
  await chat.delete(1, 'Delete answer only', '3/3')
  await expect(chat.turn(1)).toContainText('No answer')
  await expect(chat.transcript).not.toContainText('Re: one')
  expect(chatRequests(dsh)).toHaveLength(1)
  await chat.delete(1, 'Delete answer and regenerate', '4/4')
  expect(chatRequests(dsh).map(dialogueOf)).toEqual([['one'], ['one']])
})

test('the deck, a running round and the draft stay through regenerate, edit and flip', async ({ chat, dsh, page }) => {
  dsh.model.scripts.title = () => 'With a deck'
  dsh.model.scripts.chat = () => 'Fine.'
  const workerMayEnd = gate()
  dsh.model.scripts.worker = steps(submit([INKWELL], false), workerMayEnd.after(submit([MARKLET])))
  await chat.ask('one')
  await chat.send('/deck across versions')
  await chat.keepAndCite(INKWELL)
  await chat.type('my draft')
  await chat.attach()

  await chat.press(1, 'Regenerate', '2/2')
  await expect(chat.transcript.getByRole('button', { name: 'across versions' })).toContainText('Researching')
  await expect(chat.turn(1)).toContainText('until its background work ends')
  await expect(chat.row('With a deck')).toHaveCount(2)
  await chat.edit(1, 'other', '3/3')
  workerMayEnd.open()
  await expect(chat.card(MARKLET)).toBeVisible()
  await expect(chat.row('With a deck')).toHaveCount(1)
  await expect(chat.turn(1)).not.toContainText('background work')

  await chat.press(1, 'Previous version', '2/3')
  await expect(chat.toggle(INKWELL, 'Keep')).toHaveAttribute('aria-pressed', 'true')
  dsh.model.scripts.worker = steps(submit(['https://example.com/more']))
  await button(chat.deck, 'Continue research').click()
  await chat.expectRound('Round 2 · Done')
  await button(page, 'Collapse right sidebar').click()
  await chat.press(1, 'Previous version', '1/3')
  await expect(button(page, 'Open right sidebar')).toBeVisible()

  await chat.ask('')
  expect(findCitation(lastRequest(dsh).question).content.sources).toMatchObject([{ title: INKWELL }])
  expect(lastRequest(dsh).question).toMatch(/my draft$/)
  expect(imagesIn(lastRequest(dsh))).toHaveLength(1)
})

test('the deck stays scrolled through a flip, beyond the cards that are drawn at first', async ({ chat, dsh }) => {
  const names = Array.from({ length: 40 }, (_, index) => `scrolled/lib${index}`)
  dsh.model.scripts.worker = steps(submit(names.map(name => dsh.github.put(name))))
  await chat.ask('one')
  await chat.research('many cards')
  await expect(async () => {
    await chat.cards.last().scrollIntoViewIfNeeded()
    expect(await chat.cards.count()).toBeGreaterThan(24)
  }).toPass()
  await chat.card(names[22]).evaluate(card => card.scrollIntoView())
  await chat.press(1, 'Regenerate', '2/2')
  await expect(chat.card(names[22])).toBeInViewport()
  await chat.card(names[4]).evaluate(card => card.scrollIntoView())
  await chat.press(1, 'Previous version', '1/2')
  await expect(chat.card(names[4])).toBeInViewport()
})

test('with "one row" turned off, flips and deleting an answer archive nothing', async ({ chat, dsh, page }) => {
  dsh.model.scripts.title = () => 'Many rows'
  const rows = chat.row('Many rows')
  const first = new ApiChat(dsh, await chat.sessionId())
  await first.ask('one')
  await button(page, 'Plugins').click()
  await button(page, 'View Deck').click()
  await page.getByRole('switch', { name: 'One sidebar row per conversation' }).uncheck()
  try {
    await expect(page.getByText('Saved', { exact: true })).toBeVisible()
    const second = await first.make(1, 'regenerate')
    expect(await archivedIds(dsh)).toContain(first.id)
    await second.flipTo(first)
    await (await first.make(1, 'delete-answer')).ask('two')
    await expect(rows).toHaveCount(3)
  } finally {
    await dsh.route('settings/save', { oneRowPerConversation: true })
  }
})

test('in a window of 320 px, a turn’s controls stay inside it', async ({ chat, page }) => {
  await chat.ask('narrow')
  await chat.press(1, 'Regenerate', '2/2')
  await page.setViewportSize({ width: 320, height: 700 })
  for (const control of await chat.turn(1).getByRole('button').all())
    await expect(control).toBeInViewport({ ratio: 0.95 })
})

test('in a long chat, a turn outside the loaded window takes each action and stays in view', async ({
  chat,
  dsh,
  page,
}) => {
  test.setTimeout(180_000)
  const [length, turn] = isThorough ? [200, 160] : [40, 8]
  const questions = Array.from({ length }, (_, index) => `q${index + 1}`)
  const long = await ApiChat.create(dsh)
  for (const question of questions) await long.prompt(question)
  await expect.poll(() => long.requests.length, { timeout: 120_000 }).toBe(length)
  await long.whenEnded(length)

  const before = questions.slice(0, turn - 1)
  expect((await long.make(turn, 'regenerate')).requests[0].questions).toEqual([...before, `q${turn}`])
  expect((await (await long.make(turn, 'delete-turn')).ask('next')).questions).toEqual([
    ...questions.toSpliced(turn - 1, 1),
    'next',
  ])
  expect(dialogueOf(await (await long.make(turn, 'delete-answer')).ask('next'))).not.toContain(`Re: q${turn}`)
  const edited = await long.edit(turn, 'edited')
  expect(edited.requests[0].questions).toEqual([...before, 'edited'])

  await chat.open(edited.id)
  await chat.expectCounter(turn, '5/5')
  const top = async () => Math.round((await button(chat.turn(turn), 'Previous version').boundingBox()).y)
  const topBefore = await top()
  await button(chat.turn(turn), 'Previous version').focus()
  for (const counter of ['4/5', '3/5', '2/5', '1/5']) {
    await page.keyboard.press('Enter')
    await chat.expectCounter(turn, counter)
    await expect(button(chat.turn(turn), 'Previous version')).toBeFocused()
  }
  await expect.poll(async () => Math.abs((await top()) - topBefore)).toBeLessThanOrEqual(2)
  await expect(chat.transcript).toContainText(`Re: q${length}`)
})
