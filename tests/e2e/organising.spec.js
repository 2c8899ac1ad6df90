import { findCitation } from '../../host/contract/citation-text.ts'
import { button, expect, gate, INKWELL, MARKLET, QUILLPAD, steps, submit, test } from './support/fixtures.js'

const citedIn = request => findCitation(request.question).content.sources

test('paste, search, keep favourites and manage topics, with no model', async ({ chat, dsh, page }) => {
  const { deck } = chat
  const pasted = dsh.github.put('acme/pasted', { stargazers_count: 10 })

  await test.step('a paste whose reply is lost makes one topic, names a blank chat, and lists what it could not read', async () => {
    await button(page, 'Open deck').click()
    await button(deck, 'Paste links').click()
    await deck.getByRole('textbox', { name: 'Links' }).fill(`看看${pasted}，不错。\r\nmy shortlist`)
    await page.route('**/cards/paste', route => route.fetch().then(() => route.abort()), { times: 1 })
    await page.keyboard.press('Enter')
    await button(deck, 'Try again').click()
    await expect(deck.getByRole('list', { name: 'Could not be read:' })).toHaveText('my shortlist')
    await expect(chat.row('acme/pasted')).toBeVisible()
    expect((await dsh.route('deck/load', { sessionId: await chat.sessionId() })).topics).toHaveLength(1)
  })

  await test.step('a quick search adds to it, and a refresh brings new facts', async () => {
    await chat.choose('More', 'Add cards')
    await button(deck, 'Quick search').click()
    await deck.getByRole('textbox', { name: 'Keywords' }).fill('http client')
    await page.keyboard.press('Enter')
    await expect(chat.cards).toHaveCount(9)
    dsh.github.put('acme/pasted', { stargazers_count: 20 })
    await chat.choose('More', 'Refresh facts')
    await expect(chat.card('acme/pasted').getByRole('img', { name: '20 stars' })).toBeVisible()
  })

  await test.step('a key makes a favourite, and a renamed topic can be deleted and brought back', async () => {
    await chat.card('acme/pasted').getByText('last push').click()
    await page.keyboard.press('f')
    await chat.choose('More', 'Rename topic')
    await deck.getByRole('textbox', { name: 'Topic name' }).fill('Clients to try')
    await page.keyboard.press('Enter')
    await expect(deck.getByRole('heading', { name: 'Clients to try' })).toBeVisible()
    await chat.choose('More', 'Delete topic')
    await expect(deck.getByRole('textbox', { name: 'Keywords' })).toBeVisible()
    await button(deck, 'Undo').click()
    await expect(chat.toggle('acme/pasted', 'Favorite')).toHaveAttribute('aria-pressed', 'true')
    await expect(chat.composer).toHaveText('')
  })

  await test.step('another chat reads the topic from history, and uses the favourite', async () => {
    await chat.newSession()
    await button(page, 'Open deck').click()
    await button(deck, 'History').click()
    await deck.getByRole('searchbox', { name: 'Search topics' }).fill('TRY clients pasted')
    await expect(deck.getByRole('listitem')).toHaveCount(1)
    await deck.getByRole('button', { name: /Clients to try/ }).click()
    await expect(chat.toggle('acme/pasted', 'Keep')).toBeDisabled()
    await button(deck, 'Favorites').click()
    await chat.toggle('acme/pasted', 'Add to topic').click()
    await expect(deck).toContainText('1 card added.')
    await chat.toggle('acme/pasted', 'Cite in chat').click()
    await expect(chat.draftChip).toBeVisible()
    await button(deck, 'Back').click()
    await expect(chat.cards).toHaveCount(1)
    await expect(chat.toggle('acme/pasted', 'Keep')).toBeEnabled()
  })
  expect(dsh.model.requests).toEqual([])
})

test('while a round runs, cards can be screened, compared, cited by @deck and summed up once', async ({
  chat,
  dsh,
  page,
}) => {
  const lateBatch = gate()
  dsh.model.scripts.worker = steps(submit([INKWELL, MARKLET], false), lateBatch.after(submit([QUILLPAD])))
  await chat.send('/deck editors to sum up')
  await chat.toggle(INKWELL, 'Keep').click()
  await chat.toggle(MARKLET, 'Exclude').click()
  await chat.toggle(INKWELL, 'Compare').click()
  await expect(button(chat.deck, 'Compare 1 card')).toBeVisible()

  await test.step('@deck offers the kept card, and then that citation', async () => {
    await chat.type('@deck')
    await page.getByRole('option', { name: new RegExp(`^${INKWELL}`) }).click()
    await chat.ask('is it good?')
    expect(citedIn(dsh.model.requestsOf('chat')[0])).toMatchObject([{ title: INKWELL, stars: 12_400 }])
    await button(chat.deck, 'Undo last verdict').click()
    await chat.toggle(MARKLET, 'Keep').click()
    await chat.type('@资料台')
    await page.getByRole('option', { name: /^editors to sum up.*1 source/ }).click()
    await chat.draftChip.click()
    await expect(page.getByText(/^[\d,]+ stars · /)).toHaveText(['12,400 stars · TypeScript · MIT'])
    await page.keyboard.press('Escape')
  })

  await test.step('a summary whose reply is lost is not sent again, and leaves the draft alone', async () => {
    await page.route('**/summary/send', route => route.fetch().then(() => route.abort()), { times: 1 })
    await chat.choose('More', 'Send summary')
    await button(chat.deck, 'Try again').click()
    await expect(chat.deck).toContainText('This summary has been sent already.')
    await chat.expectTurn(3)
    await expect(chat.draftChip).toBeVisible()
    const [, summary, ...more] = dsh.model.requestsOf('chat')
    expect([citedIn(summary).map(source => source.userVerdict), more]).toEqual([['kept', 'kept'], []])
  })

  await test.step('once its turn is deleted, it can be sent again', async () => {
    await chat.delete(3, 'Delete question and answer', '2/2')
    await chat.choose('More', 'Send summary')
    await chat.expectTurn(4)
  })

  await expect(button(chat.deck, 'Stop research')).toBeVisible()
  lateBatch.open()
  await chat.expectRound('Round 1 · Done · 3 new cards')
})
