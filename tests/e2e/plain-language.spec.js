import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { ApiChat, archivedIds } from './support/api-chat.js'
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

const topicsOf = async ({ dsh, id }) => (await dsh.route('deck/load', { sessionId: id })).topics
const onceEachTurn =
  (...calls) =>
  ({ isAfterTool }) =>
    isAfterTool ? 'Told the deck.' : calls
const search = (request, note) => toolCall('deck_search', { request, note })

test('asking in words opens the deck at once and leaves a card, and regenerating reopens the same topic', async ({
  chat,
  dsh,
}) => {
  const research = gate()
  dsh.model.scripts.chat = onceEachTurn(search('four Markdown editors', 'We use Electron.'))
  dsh.model.scripts.worker = steps(research.after(submit([INKWELL])))
  await chat.ask('use the deck to find four Markdown editors')
  const card = chat.transcript.getByRole('button', { name: /four Markdown editors/ })
  await expect(card).toContainText('Researching')
  await expect(button(chat.deck, 'Stop research')).toBeVisible()
  research.open()
  await chat.toggle(INKWELL, 'Keep').click()
  expect(dsh.model.requestsOf('worker')[0].question).toContain('"We use Electron."')

  await button(chat.deck, 'History').click()
  dsh.model.scripts.chat = onceEachTurn(search('Four  markdown editors.'))
  await chat.press(1, 'Regenerate', '2/2')
  await expect(card).toContainText('Done · 1 card')
  await expect(chat.toggle(INKWELL, 'Keep')).toHaveAttribute('aria-pressed', 'true')
  expect(dsh.model.requestsOf('worker')).toHaveLength(1)
  await expect(chat.turn(1)).not.toContainText('not rolled back')

  await test.step('the round shows its time and tokens, and links to its transcript', async () => {
    await expect(chat.deck).toContainText(/0:\d\d · 120 tokens/)
    await button(chat.deck, 'Transcript').click()
    await expect(chat.transcript).toContainText('We use Electron.')
  })
})

test('the way back from a transcript leads to the shown version, also if an archived one ran the round', async ({
  chat,
  dsh,
  page,
}) => {
  dsh.model.scripts.chat = () => 'Fine.'
  dsh.model.scripts.title = () => 'With a transcript'
  await chat.ask('one')
  await chat.research('markdown editors')
  const first = await chat.sessionId()
  await chat.press(1, 'Regenerate', '2/2')
  await expect.poll(() => archivedIds(dsh)).toContain(first)
  await chat.type('my draft')

  for (const prepare of [() => {}, () => chat.reload()]) {
    await prepare()
    await button(chat.deck, 'Transcript').click()
    await button(page, 'With a transcript').click()
    await chat.expectCounter(1, '2/2')
    await expect(chat.composer).toHaveText('my draft')
    await expect(chat.card(INKWELL)).toBeVisible()
  }

  await button(chat.deck, 'Transcript').click()
  await expect(button(page, 'With a transcript')).toBeVisible()
  await button(page, 'Plugins').click()
  await button(page, 'View Deck').click()
  await expect(page.getByRole('switch', { name: 'One sidebar row per conversation' })).toBeVisible()
})

test('a call from code leaves a card too, and opens no other chat’s deck', async ({ chat, dsh }) => {
  const other = await ApiChat.create(dsh, { agentPreset: 'ptc' })
  // The script below is ours, and many machines have no sandbox for DSH to run it in.
  await other.command('/permission danger-full-access')
  const code = `return await tools.deck_search({ request: 'charts from code' })`
  dsh.model.scripts.chat = onceEachTurn(toolCall('run_code', { code, description: 'Ask the deck' }))
  dsh.model.scripts.title = () => 'Asked from code'
  await other.ask('用资料台找图表库')
  await expect(chat.row('Asked from code')).toBeVisible()
  await expect(chat.deck).toHaveCount(0)
  await chat.row('Asked from code').click()
  await expect(chat.transcript.getByRole('button', { name: /charts from code/ })).toBeVisible()
  await expect(chat.deck.getByRole('heading', { name: 'charts from code' })).toBeVisible()
})

test('asking again researches a need that came to nothing, and another need gets its own topic', async ({ dsh }) => {
  const chat = await ApiChat.create(dsh)
  dsh.model.scripts.chat = request => onceEachTurn(search(request.question))(request)
  dsh.model.scripts.worker = () => modelError(400, 'No.')
  await chat.ask('editors')
  await expect.poll(() => topicsOf(chat)).toMatchObject([{ round: { status: 'failed' } }])
  dsh.model.scripts.worker = steps(submit([INKWELL]))
  await chat.ask('editors', 'charts')
  await expect
    .poll(() => topicsOf(chat))
    .toMatchObject([
      { cardCount: 1, round: { number: 2 } },
      { title: 'charts', cardCount: 1 },
    ])
  expect((await chat.ask('x'.repeat(10_001))).results.at(-1)).toMatchObject({
    isError: true,
    text: expect.stringContaining('10,000 characters'),
  })
})

test('the chat’s own sources go into one topic of their own, also when regenerated, and never into a running round', async ({
  dsh,
}) => {
  const chat = await ApiChat.create(dsh)
  const research = gate()
  dsh.model.scripts.worker = steps(research.after(submit([])))
  await chat.command('/deck still running')
  const [{ id: topicId, round }] = await topicsOf(chat)
  const own = url => toolCall('deck_submit_sources', { topicId, roundId: round.id, sources: [{ url, stars: 9 }] })
  dsh.model.scripts.chat = onceEachTurn(own(INKWELL), own(MARKLET))
  await chat.ask('put those two in the deck')
  const regenerated = await chat.make(2, 'regenerate')
  await expect.poll(() => regenerated.storedEvents().filter(event => event.data.meta?.deck).length).toBe(1)
  expect(await topicsOf(chat)).toMatchObject([
    { cardCount: 0, round: { status: 'running' } },
    { title: 'put those two in the deck', cardCount: 2, round: null },
  ])
  research.open()
})

test('a subagent can use neither tool', async ({ dsh }) => {
  const chat = await ApiChat.create(dsh)
  const delegate = toolCall('subagent', { description: 'try', prompt: 'as a subagent' })
  dsh.model.scripts.chat = request =>
    onceEachTurn(...(request.sessionId === chat.id ? [delegate] : [search('from below'), submit([INKWELL])]))(request)
  await chat.ask('delegate')
  const answered = () => dsh.model.requests.find(request => request.sessionId !== chat.id && request.isAfterTool)
  await expect.poll(answered).toBeDefined()
  expect(answered().results).toMatchObject(
    Array(2).fill({ isError: true, text: expect.stringContaining('Only the main chat') }),
  )
  expect(await topicsOf({ dsh, id: answered().sessionId })).toEqual([])
  expect(await topicsOf(chat)).toEqual([])
})

test('the plugin adds at most 1.5 KB to a chat request', async ({ dsh }) => {
  async function sizes() {
    const bytes = []
    for (const agentPreset of ['standard', 'ptc']) {
      const chat = await ApiChat.create(dsh, { agentPreset })
      await chat.prompt('hello')
      await chat.whenRequested(1)
      const { system, tools, messages } = chat.requests[0]
      bytes.push(Buffer.byteLength(JSON.stringify([system, tools, messages])))
    }
    return bytes
  }
  const withPlugin = await sizes()
  await dsh.setPluginEnabled(false)
  const without = await sizes().finally(() => dsh.setPluginEnabled(true))
  for (const [index, size] of withPlugin.entries()) {
    expect(size - without[index]).toBeGreaterThan(500)
    expect(size - without[index]).toBeLessThanOrEqual(1500)
  }
})

test('the phrase check is skipped without an endpoint, and with one names what its model got wrong', async ({
  dsh,
}) => {
  const check = env =>
    promisify(execFile)(process.execPath, ['scripts/tasks/check-model.mjs'], { env: { ...process.env, ...env } }).catch(
      error => error,
    )
  expect((await check({ DECK_MODEL_URL: '' })).stdout).toContain('Skipped')
  if (!isThorough) return

  const usual = dsh.model.scripts.chat
  dsh.model.scripts.chat = request =>
    (request.question.includes('slide deck') ? onceEachTurn(search('slides')) : usual)(request)
  const { code, stdout } = await check({
    DECK_MODEL_URL: dsh.host.env.DEEPSEEK_BASE_URL,
    DECK_MODEL_KEY: 'key',
    DECK_MODEL: 'any',
  })
  expect(stdout.match(/^WRONG.*/gm)).toEqual(['WRONG  called   Outline a slide deck about our architecture'])
  expect([code, stdout.trim().split('\n').at(-1)]).toEqual([1, 'any: 13 passed, 1 failed'])
})
