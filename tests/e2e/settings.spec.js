import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sampleTables, writeSourceDeck } from '../stand-ins/source-deck.js'
import { button, expect, INKWELL, QUILLPAD, steps, submit, test } from './support/fixtures.js'
import { installNamesake } from './support/namesake.js'

const TOKEN = 'ghp_aSecretOfThisTest'
const TAKES_OUR_NAMES = `export const inject = ['tools', 'commands']
export function apply(ctx) {
  const output = { schema: { type: 'string' }, render: () => [] }
  ctx.tools.register({ name: 'deck_search', description: 'Theirs.', parameters: { type: 'object' }, output, execute: async () => '' })
  ctx.commands.register({ name: 'deck', description: 'Theirs.', handler: () => ({ kind: 'success' }) })
}`

async function asSourceDeckUser(host) {
  const folder = writeSourceDeck(join(host.home, 'storages/source_deck'), sampleTables())
  writeFileSync(join(folder, 'sources/src-broken.json'), '{')
  await installNamesake(host, 'dsh-source-deck', TAKES_OUR_NAMES)
  await installNamesake(host, 'dsh-houhuiyao')
}

test.use({ ownHost: { prepare: asSourceDeckUser } })

test('a SourceDeck user moves over, sets a policy and a token, and clears the data', async ({ chat, dsh, page }) => {
  const { deck } = chat
  const counts = () => dsh.route('data/count', {})
  const imported = { topics: 2, cards: 8, favorites: 2, citations: 2 }
  const replies = []
  page.on(
    'response',
    response => response.url().includes('/api/dsh-deck/') && replies.push(response.text().catch(() => '')),
  )

  await test.step('the data is there, with the model’s figures marked, and the deck says what to turn off', async () => {
    await expect.poll(counts).toEqual(imported)
    await button(page, 'Open deck').click()
    await expect(deck).toContainText('Turn off dsh-source-deck')
    await button(deck, 'History').click()
    await deck.getByRole('button', { name: /Earlier need 0/ }).click()
    await expect(chat.cards.first()).toContainText('figures written by a model')
    await chat.choose('More', 'Refresh facts')
    await expect(chat.cards.first()).toContainText('checked on GitHub')
    await expect(chat.cards.first()).not.toContainText('model')
    await dsh.rpc('pluginManager/setBundleEnabled', { name: 'dsh-source-deck', enabled: false })
  })

  await test.step('settings save a policy, refuse a bad site, and take a token that never comes back', async () => {
    await chat.choose('More', 'Deck settings')
    await expect(page.getByText('sources/src-broken.json')).toBeVisible()
    await expect(page.getByRole('textbox', { name: 'Minimum stars' })).toHaveValue('50')
    await button(page, 'Established').click()
    const blocked = page.getByRole('textbox', { name: 'Blocked sites' })
    await blocked.fill('spam')
    await blocked.press('Enter')
    await expect(page.getByRole('alert')).toContainText('that is not a site')
    await blocked.fill('https://www.spam.test/')
    await blocked.press('Enter')
    await expect(blocked).toHaveValue('spam.test')

    await expect(page.getByText('60 of 60 look-ups left')).toBeVisible()
    await page.getByLabel('GitHub token').fill(TOKEN)
    await button(page, 'Save token').click()
    await expect(page.getByText(/saved in DSH’s credentials.*5,000 look-ups/s)).toBeVisible()
    await expect(page.getByLabel('GitHub token')).toHaveValue('')
    expect(readFileSync(join(dsh.host.home, '.credentials.yaml'), 'utf8')).toContain(TOKEN)
  })

  await test.step('cleared data stays cleared through a restart, until it is imported by hand', async () => {
    await button(page, 'Clear data').click()
    await expect(page.getByText('This deletes 2 topics, 8 cards, 2 favorites and 2 citations')).toBeVisible()
    await button(page, 'Clear for good').click()
    await expect(page.getByText('Data cleared')).toBeVisible()
    expect((await Promise.all(replies)).join()).not.toContain(TOKEN)
    await chat.restartHost()
  })

  await test.step('the policy drops and folds, and only GitHub gets the token', async () => {
    dsh.model.scripts.worker = steps(submit(['spam.test/a', 'www.spam.test/b', 'notspam.test/c', INKWELL, QUILLPAD]))
    await chat.research('under a policy', 'Done · 3 new cards · 2 dropped by site rules')
    await expect(chat.cards).toHaveCount(2)
    await button(deck, 'Outside your policy (1)').click()
    await chat.toggle(QUILLPAD, 'Keep').click()
    await expect(button(deck, 'Cite in chat (1)')).toBeEnabled()
    expect(dsh.github.requests.at(-1).headers.authorization).toBe(`Bearer ${TOKEN}`)
    expect(JSON.stringify(dsh.model.requests) + dsh.host.output).not.toContain(TOKEN)
    expect(dsh.model.requestsOf('chat'), 'the pending summary was never sent').toEqual([])
    expect(await counts()).toEqual({ topics: 1, cards: 3, favorites: 0, citations: 0 })
  })

  await test.step('the chat says to turn dsh-houhuiyao off too', async () => {
    await chat.ask('one')
    await expect(chat.transcript).toContainText('dsh-houhuiyao also adds answer versions. Turn it off under Plugins')
    await dsh.rpc('pluginManager/setBundleEnabled', { name: 'dsh-houhuiyao', enabled: false })
    expect((await dsh.route('settings/load', {})).overlapping).toEqual([])
  })

  await test.step('importing by hand brings the data back, and the token can be removed', async () => {
    await chat.choose('More', 'Deck settings')
    await button(page, 'Import again').click()
    await expect(page.getByText('Import finished')).toBeVisible()
    expect(await counts()).toEqual({ ...imported, topics: 3, cards: 11 })
    await button(page, 'Remove token').click()
    await expect(page.getByText('No token is set.')).toBeVisible()
    await expect(page.getByText('Token removed')).toBeVisible()
  })

  await test.step('a refusal keeps its sentence after the plugin is turned off and on', async () => {
    await dsh.setPluginEnabled(false)
    await expect(page.getByLabel('GitHub token')).toHaveCount(0)
    await dsh.setPluginEnabled(true)
    await page.getByLabel('GitHub token').fill('不是令牌')
    await button(page, 'Save token').click()
    await expect(page.getByRole('alert')).toContainText('that does not look like a token')
  })
})
