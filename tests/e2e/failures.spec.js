import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { rateLimited } from '../stand-ins/github.js'
import {
  button,
  expect,
  INKWELL,
  MARKLET,
  modelError,
  never,
  steps,
  submit,
  test,
  toolCall,
} from './support/fixtures.js'

async function expectChatWorks(chat) {
  await chat.send('still there?')
  await expect(chat.transcript).toContainText('This is the scripted demo')
}

for (const [status, advice] of [
  [400, 'Try again, or pick another model'],
  [401, 'Check it under Settings → Models'],
]) {
  test(`a model error ${status} says what to do and keeps the cards`, async ({ chat, dsh }) => {
    dsh.model.scripts.worker = steps(submit([INKWELL], false), modelError(status, 'the provider’s own words'))
    await chat.research(`model error ${status}`, 'Failed · 1 new card')
    await expect(chat.deck.getByRole('alert')).toContainText(advice)
    await expect(chat.deck.getByRole('alert')).toContainText('the provider’s own words')
    await expect(chat.card(INKWELL)).toBeVisible()
    await expectChatWorks(chat)

    dsh.model.scripts.worker = steps(submit([MARKLET]))
    await button(chat.deck, 'Try again').click()
    await chat.expectRound('Round 2 · Done')
    await expect(chat.cards).toHaveCount(2)
  })
}

test('with GitHub down, checked cards stay and new ones wait', async ({ chat, dsh }) => {
  dsh.github.put('acme/late', { stargazers_count: 77 })
  dsh.model.scripts.worker = steps(submit([INKWELL], false), () => {
    dsh.github.intercept = () => ({ status: 503, body: '<h1>Unavailable</h1>' })
    return submit(['acme/late'])
  })
  await chat.research('GitHub goes down')
  await expect(chat.deck).toContainText('1 card not checked yet')
  await expect(chat.deck.getByText('GitHub could not be reached. Check your network or proxy')).toBeVisible()
  await expect(chat.card(INKWELL)).toContainText('12.4K')
  await expect(chat.card('acme/late')).toContainText(/Waiting for GitHub · retries at \d\d:\d\d/)
  await expectChatWorks(chat)

  dsh.github.reset()
  await button(chat.deck, 'Check now').click()
  await expect(chat.card('acme/late')).toContainText('77')
  await expect(chat.deck).not.toContainText('not checked yet')
})

test('cards that hit a rate limit are checked by themselves once it resets', async ({ chat, dsh }) => {
  dsh.github.put('acme/limited', { stargazers_count: 55 })
  dsh.github.intercept = () => rateLimited(Date.now())
  dsh.model.scripts.worker = steps(submit(['acme/limited']))
  await chat.research('rate limited')
  await expect(chat.card('acme/limited')).toContainText('Waiting for GitHub')
  await expect(chat.deck.getByText('GitHub’s request limit is used up')).toBeVisible()
  dsh.github.reset()
  await expect(chat.card('acme/limited')).toContainText('55')
})

test('"nothing found" and "search failed" read differently', async ({ chat, dsh }) => {
  const searchThenEnd = tool => steps(toolCall(tool, { queries: ['anything'] }), submit([]))
  dsh.github.intercept = () => ({ body: { items: [] } })
  dsh.model.scripts.worker = searchThenEnd('deck_find')
  await chat.research('finds nothing', 'No new results')
  await expect(chat.deck.getByRole('alert')).toHaveCount(0)

  dsh.github.intercept = () => ({ status: 500 })
  await chat.research('GitHub fails', 'Failed')
  await expect(chat.deck.getByRole('alert')).toContainText('GitHub could not be reached')

  dsh.web.intercept = () => ({ status: 400 })
  dsh.model.scripts.worker = searchThenEnd('web_search')
  await chat.research('the web fails', 'Failed')
  await expect(chat.deck.getByRole('alert')).toContainText('The web search failed')
})

test('a need past the limit is refused with its text kept', async ({ chat, dsh }) => {
  await chat.send(`/deck ${'long '.repeat(2001)}end`)
  await expect(chat.transcript.getByText('longer than 10,000 characters')).toBeVisible()
  await expect(chat.transcript.getByRole('note')).toContainText('long long end')
  expect(dsh.model.requests).toEqual([])
})

test('turning the plugin off ends its worker, and turning it on brings the deck back', async ({ chat, dsh }) => {
  dsh.model.scripts.worker = steps(submit([INKWELL], false), never)
  await chat.send('/deck switched off')
  await expect.poll(() => dsh.model.requests.length).toBe(2)
  await dsh.setPluginEnabled(false)
  await expect.poll(() => dsh.model.requests[1].isAborted).toBe(true)
  await expect(chat.transcript).toContainText('Researching in the deck: switched off')

  await dsh.setPluginEnabled(true)
  await chat.transcript.getByRole('button', { name: 'switched off Deck' }).click()
  await chat.expectRound('Round 1 · Interrupted · 1 new card')
  await expect(chat.card(INKWELL)).toBeVisible()
})

test('a missing DSH service is named, and the cards and the chat go on working', async ({ chat, dsh }) => {
  dsh.model.scripts.worker = steps(submit([INKWELL]))
  await chat.research('before the service went')
  const { entryId: id } = (await dsh.rpc('pluginManager/listPlugins')).find(plugin =>
    plugin.moduleName.endsWith('spawn-in-process'),
  )
  await dsh.rpc('pluginManager/setPluginEnabled', { id, enabled: false })
  try {
    await button(chat.deck, 'Continue research').click()
    await chat.expectRound('Round 2 · Failed')
    await expect(chat.deck.getByRole('alert')).toContainText('Enable it under Plugins or in your profile')
    await expect(chat.deck.getByRole('alert')).toContainText('subagent-spawn-in-process')
    await chat.keepAndCite(INKWELL)
    await expectChatWorks(chat)
  } finally {
    await dsh.rpc('pluginManager/setPluginEnabled', { id, enabled: true })
  }
})

test.describe('with a short time limit and a token', () => {
  test.use({ ownHost: { config: { researchTimeoutMs: 6000 }, env: { DECK_GITHUB_TOKEN: 'ghp_secret' } } })

  test('a silent model times out, and only GitHub sees the token', async ({ chat, dsh }) => {
    dsh.model.scripts.worker = steps(submit([INKWELL], false), never)
    await chat.research('too slow', 'Timed out')
    await expect.poll(() => dsh.model.requests.at(-1).isAborted).toBe(true)

    dsh.github.intercept = () => ({ status: 401, body: { message: 'Bad credentials' } })
    dsh.model.scripts.worker = steps(submit([MARKLET], false), submit([]))
    await button(chat.deck, 'Try again').click()
    await expect(chat.deck.getByText('GitHub refused the token')).toBeVisible()
    expect(dsh.github.requests.at(-1).headers.authorization).toBe('Bearer ghp_secret')
    expect(JSON.stringify([dsh.model.requests, dsh.host.output, await chat.deck.ariaSnapshot()])).not.toContain(
      'ghp_secret',
    )
  })
})

test('a damaged database is named and left alone, and the deck starts once it is moved away', async ({
  chat,
  dsh,
  page,
}) => {
  const junk = 'not a database '.repeat(100)
  await dsh.setPluginEnabled(false)
  await expect(button(page, 'Open deck')).toBeHidden()
  rmSync(dirname(dsh.databaseFile), { recursive: true, force: true })
  mkdirSync(dirname(dsh.databaseFile))
  writeFileSync(dsh.databaseFile, junk)
  try {
    await dsh.setPluginEnabled(true)
    await button(page, 'Open deck').click()
    await expect(chat.deck.getByRole('alert')).toContainText(dsh.databaseFile)
    await expectChatWorks(chat)
    expect(readFileSync(dsh.databaseFile, 'utf8')).toBe(junk)
  } finally {
    rmSync(dsh.databaseFile)
  }
  await button(chat.deck, 'Try again').click()
  await expect(chat.deck.getByRole('heading', { name: 'What do you need?' })).toBeVisible()
})
