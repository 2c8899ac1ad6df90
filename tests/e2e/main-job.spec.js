import { findCitation } from '../../host/contract/citation-text.ts'
import { button, expect, gate, INKWELL, MARKLET, QUILLPAD, steps, submit, test, toolCall } from './support/fixtures.js'

const NEED = 'markdown editors for a desktop app'

test('research, screen, cite, send, and find it all again after a restart', async ({ chat, dsh, page }) => {
  const [searchMayEnd, workerMayEnd] = [gate(), gate()]
  dsh.github.intercept = searchMayEnd.after(undefined)
  dsh.model.scripts.chat = ({ question }) => (question.includes('2 + 2') ? 'It is four.' : 'Take the first.')
  dsh.model.scripts.worker = steps(
    toolCall('deck_find', { queries: ['markdown editor'] }),
    submit([{ url: INKWELL, note: 'Edits in place.' }, MARKLET], false),
    workerMayEnd.after(submit([QUILLPAD])),
  )
  const chatCard = chat.transcript.getByRole('button', { name: NEED })

  await test.step('/deck opens the deck and leaves a card, without calling the chat’s model', async () => {
    await chat.send(`/deck ${NEED}`)
    await expect(chat.deck).toContainText(NEED)
    await button(page, 'Collapse right sidebar').click()
    await expect(chat.deck).not.toBeInViewport()
    await chatCard.click()
    await expect(chat.deck).toBeInViewport()
    await expect(chat.transcript.getByText('Completed in')).toBeHidden()
    expect(dsh.model.requests.map(request => request.kind)).toEqual(['worker'])
  })

  await test.step('cards arrive with checked facts while the chat answers something else', async () => {
    await chat.expectRound('Round 1 · Searching GitHub for “markdown editor”')
    searchMayEnd.open()
    await expect(chat.cards).toHaveCount(2)
    const card = chat.card(INKWELL)
    for (const text of [
      '12.4K',
      'last push 3 days ago',
      'TypeScript · MIT',
      'Edits in place.',
      'checked on GitHub just now',
    ]) {
      await expect(card).toContainText(text)
    }
    await expect(card.locator('img')).toHaveCSS('opacity', '1')

    await chat.send('What is 2 + 2?')
    await expect(chat.transcript).toContainText('It is four.')
    await expect(button(chat.deck, 'Stop research')).toBeVisible()
    workerMayEnd.open()
    await chat.expectRound('Round 1 · Done · 3 new cards')
    await expect(chatCard).toContainText('Done · 3 cards')
  })

  await test.step('citing adds a chip to the draft, and the model gets the two sources', async () => {
    await chat.type('Look at ')
    await chat.attach()
    await chat.toggle(QUILLPAD, 'Exclude').click()
    await chat.keepAndCite(INKWELL, MARKLET)
    await page.keyboard.insertText('and pick one.')
    await page.keyboard.press('Enter')
    await expect(chat.transcript).toContainText('Take the first.')

    // The end of the round woke nobody: these are the two messages that the user sent.
    const [first, second, ...others] = dsh.model.requestsOf('chat')
    expect(first.questions).toEqual(['What is 2 + 2?'])
    expect(others).toEqual([])
    const { start, end, content } = findCitation(second.question)
    expect([second.question.slice(0, start), second.question.slice(end)]).toEqual(['Look at ', ' and pick one.'])
    expect(content.sources).toMatchObject([
      { title: INKWELL, url: `https://github.com/${INKWELL}`, stars: 12400, license: 'MIT', note: 'Edits in place.' },
      { title: MARKLET, stars: 3100, language: 'Rust' },
    ])
    expect(JSON.stringify(second.messages)).toContain('"type":"image"')
    await expect(button(chat.transcript, 'Deck · 2 sources')).toBeVisible()
    await expect(chat.transcript).not.toContainText('deck-citation')
  })

  await test.step('the topic, the verdicts and an unsent chip survive a restart', async () => {
    await button(chat.deck, 'Cite in chat (2)').click()
    await expect(chat.draftChip).toBeVisible()
    await chat.restartHost()
    await expect(chat.deck).toContainText(NEED)
    await expect(chat.toggle(INKWELL, 'Keep')).toHaveAttribute('aria-pressed', 'true')
    await expect(chat.toggle(MARKLET, 'Keep')).toHaveAttribute('aria-pressed', 'true')
    await expect(chat.toggle(QUILLPAD, 'Exclude')).toHaveAttribute('aria-pressed', 'true')
    await expect(chat.draftChip).toBeVisible()
    await chat.send('again')
    await expect.poll(() => dsh.model.requestsOf('chat').length).toBe(3)
    expect(findCitation(dsh.model.requestsOf('chat')[2].question).content.sources).toHaveLength(2)
  })
})

test('a chat that began with /deck stays in the sidebar, and a crash ends its round visibly', async ({ chat, dsh }) => {
  dsh.model.scripts.worker = steps(submit([INKWELL], false), gate().after())
  await chat.send('/deck editors that outlive a crash')
  await expect(chat.cards).toHaveCount(1)
  await chat.newSession()
  await expect(chat.row('editors that outlive a crash')).toBeVisible()

  await chat.restartHost('SIGKILL')
  await chat.row('editors that outlive a crash').click()
  await chat.transcript.getByRole('button', { name: 'editors that outlive a crash' }).click()
  await chat.expectRound('Round 1 · Interrupted · 1 new card')

  dsh.model.scripts.worker = steps(submit([MARKLET]))
  await button(chat.deck, 'Try again').click()
  await chat.expectRound('Round 2 · Done · 1 new card')
  await expect(chat.cards).toHaveCount(2)
  expect(dsh.model.requestsOf('chat')).toEqual([])
})
