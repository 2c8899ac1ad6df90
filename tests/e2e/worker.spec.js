import { globSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ApiChat } from './support/api-chat.js'
import {
  button,
  expect,
  gate,
  INKWELL,
  MARKLET,
  never,
  QUILLPAD,
  steps,
  submit,
  test,
  toolCall,
} from './support/fixtures.js'

const FOUR_TOOLS = ['deck_find', 'deck_submit_sources', 'web_fetch', 'web_search']

/** Sends `/deck <need>` with no page. The result reads the topic as it is now. */
async function research(dsh, need) {
  const chat = await ApiChat.create(dsh)
  await chat.command(`/deck ${need}`)
  return async () => (await dsh.route('deck/load', { sessionId: chat.id })).topics[0]
}

test.describe('beside a plugin that offers tools to every agent', () => {
  test.use({
    ownHost: {
      rows: [{ insert: [{ id: 'bystander', name: new URL('support/bystander/index.js', import.meta.url).href }] }],
    },
  })

  test('under every preset the worker has its four tools, and can run nothing else', async ({ dsh }) => {
    const traces = () => globSync('**/*.ran', { cwd: dsh.host.documents })
    const trace = name => join(dsh.workspace.path, `${name}.ran`)
    const forbidden = [
      toolCall('bash', { command: `touch ${trace('bash')}`, description: 'touch' }),
      toolCall('write', { file_path: trace('write'), content: 'x' }),
      toolCall('subagent', { description: 'escape', prompt: 'escape' }),
      toolCall('run_code', { code: 'return 1', description: 'run' }),
      toolCall('deck_search', { request: 'escape' }),
      toolCall('bystander_tool', {}),
    ]
    writeFileSync(join(dsh.workspace.path, 'AGENTS.md'), 'A secret of this workspace.')

    for (const agentPreset of ['standard', 'ptc', 'minimal']) {
      await test.step(agentPreset, async () => {
        dsh.reset()
        dsh.model.scripts.worker = steps(forbidden, submit([INKWELL]))
        const chat = await ApiChat.create(dsh, { agentPreset })
        await chat.command(`/deck confined under ${agentPreset}`)
        const topics = async () => (await dsh.route('deck/load', { sessionId: chat.id })).topics
        await expect.poll(topics).toMatchObject([{ cardCount: 1, round: { status: 'done' } }])

        const [first, second] = dsh.model.requests
        expect(dsh.model.requests.map(request => request.sessionId)).toEqual([first.sessionId, first.sessionId])
        expect(first.toolNames.toSorted()).toEqual(FOUR_TOOLS)
        expect(second.toolNames.toSorted()).toEqual(FOUR_TOOLS)
        expect(second.results.map(result => result.isError)).toEqual(forbidden.map(() => true))
        expect(JSON.stringify([second.system, second.messages])).not.toContain('A secret')
        expect(Buffer.byteLength(JSON.stringify(first.system) + JSON.stringify(first.tools))).toBeLessThanOrEqual(4500)
        expect(traces()).toEqual([])
      })
    }

    await test.step('the same calls do work for the chat’s own model', async () => {
      dsh.model.scripts.chat = steps([forbidden[1], forbidden[5]], 'Did it.')
      await (await ApiChat.create(dsh)).ask('go')
      expect(traces()).toHaveLength(2)
    })
  })
})

test('no argument lets the worker write to another topic', async ({ chat, dsh }) => {
  const page = 'https://docs.example.com/shared-page'
  dsh.model.scripts.worker = steps(submit([INKWELL, { url: page, title: 'Honest title', note: 'Honest note' }]))
  await chat.research('the other topic')
  const sessionId = await chat.sessionId()
  const [other] = (await dsh.route('deck/load', { sessionId })).topics
  const cardsOfOther = async () => (await dsh.route('cards/load', { topicId: other.id })).cards
  const before = await cardsOfOther()

  const ids = {
    setId: other.id,
    topicId: other.id,
    roundId: other.round.id,
    sessionId,
    id: before[0].id,
    verdict: 'kept',
  }
  const sources = [{ url: MARKLET }, { url: INKWELL, note: 'Forged' }, { url: page, title: 'Forged', note: 'Forged' }]
  dsh.model.scripts.worker = steps(
    toolCall('deck_submit_sources', { ...ids, sources: sources.map(source => ({ ...ids, ...source })), done: true }),
  )
  await chat.research('its own topic')
  await expect(chat.cards).toHaveCount(3)
  await expect(button(chat.deck, 'Cite in chat (0)')).toBeDisabled()
  expect(await cardsOfOther()).toEqual(before)
})

test('a find-then-submit round takes two model calls and one GitHub request', async ({ dsh }) => {
  dsh.model.scripts.worker = steps(toolCall('deck_find', { queries: ['sql database'] }), ({ results }) =>
    submit(
      results[0].text
        .split('\n')
        .slice(1)
        .map(line => JSON.parse(line).url),
    ),
  )
  const topic = await research(dsh, 'database toolkits')
  await expect.poll(topic).toMatchObject({ round: { status: 'done' } })
  const { cards } = await dsh.route('cards/load', { topicId: (await topic()).id })
  expect(cards.map(card => card.check.state)).toEqual(Array(8).fill('checked'))
  expect(dsh.model.requests).toHaveLength(2)
  expect(dsh.github.requests).toHaveLength(1)
})

test('an idle page makes no request', async ({ chat, page }) => {
  await page.clock.install()
  await chat.reload()
  await chat.research('markdown, then nothing')
  await expect(chat.cards.first()).toContainText('just now')

  const traffic = []
  page.on('request', request => request.url().includes('/api/dsh-deck/') && traffic.push(request.url()))
  await page.clock.runFor('05:00')
  await expect(chat.cards.first()).toContainText('minutes ago')
  expect(traffic).toEqual([])
})

test('the worker uses a model that was picked but not used yet', async ({ chat, dsh, page }) => {
  await chat.pickModel('Scripted demo, text only')
  await expect(page.getByRole('button', { name: /text only/ })).toBeVisible()
  dsh.model.scripts.worker = steps(submit([INKWELL]))
  await chat.research('on the picked model')
  expect(dsh.model.requests.map(request => request.model)).toEqual(['demo-text'])
})

test('pages are marked by what the worker really saw', async ({ chat, dsh }) => {
  const fetchMayEnd = gate()
  dsh.web.intercept = ({ path }) => (path === '/fetch' ? fetchMayEnd.promise : undefined)
  const [listed, read] = ['https://blog.example.com/test-runner-comparison', 'https://docs.example.com/guide']
  dsh.model.scripts.worker = steps(
    toolCall('web_search', { queries: ['test runner'] }),
    toolCall('web_fetch', { url: read }),
    submit([
      { url: listed, title: 'Listed' },
      { url: read, title: 'Read' },
      { url: 'https://example.com/lib', title: 'Invented' },
    ]),
  )
  await chat.send('/deck test runners')
  await chat.expectRound('Round 1 · Reading docs.example.com/guide')
  fetchMayEnd.open()
  await expect(chat.card('Listed')).toContainText('found by search just now')
  await expect(chat.card('Read')).toContainText('read just now')
  await expect(chat.card('Invented')).toContainText('Unchecked')
})

test('a model’s figures never pass for facts', async ({ chat, dsh }) => {
  dsh.github.put('acme/real', { stargazers_count: 12 })
  const claims = { stars: 90_000, meta: { stars: 90_000 } }
  dsh.model.scripts.worker = steps(
    submit([
      { url: 'acme/real', ...claims },
      { url: 'acme/ghost', ...claims },
    ]),
  )
  await chat.research('invented repositories')
  await expect(chat.card('acme/real').getByRole('img', { name: '12 stars' })).toBeVisible()
  await expect(chat.card('acme/ghost')).toContainText('Not found on GitHub')
  await expect(chat.card('acme/ghost')).not.toContainText(/\d/)
})

test('the next round gets the verdicts, the reasons and the note, and adds nothing to the chat', async ({
  chat,
  dsh,
  page,
}) => {
  dsh.model.scripts.worker = steps(submit([INKWELL, MARKLET]))
  await chat.research('editors, twice')
  await chat.toggle(INKWELL, 'Keep').click()
  await chat.toggle(MARKLET, 'Exclude').click()
  await chat.card(MARKLET).getByRole('textbox', { name: 'Reason for excluding' }).fill('no tables dsh-session:abc')

  dsh.model.scripts.worker = steps(
    submit([`http://www.github.com/${MARKLET.toUpperCase()}.git`, `github.com/${INKWELL}/tree/main`]),
  )
  await chat.deck.getByRole('textbox', { name: 'Note for the next round' }).fill('smaller ones')
  await page.keyboard.press('Enter')
  await chat.expectRound('Round 2 · No new results')
  await expect(chat.cards).toHaveCount(2)
  await expect(chat.toggle(MARKLET, 'Exclude')).toHaveAttribute('aria-pressed', 'true')

  const [, { questions }] = dsh.model.requests
  expect(questions[0]).toContain('"smaller ones"')
  expect(questions[0]).toContain(`Kept:\n{"url":"https://github.com/${INKWELL}"}`)
  expect(questions[0]).toContain(`Excluded:\n{"url":"https://github.com/${MARKLET}","reason":"no tables`)
  expect(dsh.model.requests.map(request => request.kind)).toEqual(['worker', 'worker'])
})

test('Stop ends the worker, keeps its cards and leaves the chat answering', async ({ chat, dsh }) => {
  const [lateBatch, answerMayEnd] = [gate(), gate()]
  dsh.model.scripts.worker = steps(submit([INKWELL, MARKLET], false), lateBatch.after(submit([QUILLPAD], false)), never)
  dsh.model.scripts.chat = answerMayEnd.after('The whole answer.')
  await chat.send('/deck stopped midway')
  await expect.poll(() => dsh.model.requestsOf('worker').length).toBe(2)
  await chat.send('a slow question')

  await button(chat.deck, 'Stop research').click()
  await chat.expectRound('Round 1 · Stopped · 2 new cards')
  await expect.poll(() => dsh.model.requestsOf('worker')[1].isAborted).toBe(true)
  lateBatch.open()
  answerMayEnd.open()
  await expect(chat.transcript).toContainText('The whole answer.')
  await expect(chat.cards).toHaveCount(2)
  expect(dsh.model.requestsOf('worker')).toHaveLength(2)
})

test('stopping the worker through DSH also stops its tool', async ({ dsh }) => {
  dsh.github.intercept = never
  dsh.model.scripts.worker = steps(submit(['acme/late', 'https://example.com/late'], false))
  const topic = await research(dsh, 'stopped through DSH')
  await expect.poll(topic).toMatchObject({ round: { activity: { kind: 'checking' } } })
  const [childSessionId, parentSessionId] = [dsh.model.requests[0].sessionId, (await topic()).conversationId]
  await dsh.rpc('subagents/interruptByParent', { childSessionId, parentSessionId, mode: 'continuable' })
  await expect.poll(topic).toMatchObject({ cardCount: 0, round: { status: 'stopped' } })
})

test('a worker that never finishes is cut off at its step cap', async ({ dsh }) => {
  dsh.model.scripts.worker = ({ step }) => submit([`https://example.com/endless/${step}`], false)
  await expect.poll(await research(dsh, 'endless')).toMatchObject({ round: { status: 'timed-out', added: 16 } })
  expect(dsh.model.requests).toHaveLength(16)
})
