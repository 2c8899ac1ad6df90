import { randomInt } from 'node:crypto'
import { expect } from '@playwright/test'
import { button } from '../e2e/support/chat.js'
import { steps, toolCall } from '../stand-ins/model.js'
import { randomWords, storeMuch } from './inputs.js'
import { median, repeat, report, timeOneFrame, timeUntilPainted } from './measure.js'

const DAY_MS = 86_400_000

async function firstCard(chat) {
  const { page, dsh } = chat
  const timeInNewChat = async (line, painted) => {
    await chat.newSession()
    await chat.type(line)
    return timeUntilPainted(page, () => page.keyboard.press('Enter'), painted)
  }
  dsh.model.scripts.chat = () => 'The answer.'
  dsh.model.scripts.worker = steps(
    toolCall('deck_find', { queries: ['markdown'] }),
    toolCall('deck_submit_sources', { sources: ['sample_labs/inkwell', 'sample_works/marklet'], done: true }),
  )
  await chat.open()
  await chat.send('hello')
  await expect(chat.transcript).toContainText('The answer.')
  const pairs = await repeat(11, async index => [
    await timeInNewChat(`question ${index}`, { selector: '[data-chat-flow-kind=assistant-step]', text: 'The answer.' }),
    await timeInNewChat(`/deck need ${index}`, { selector: 'article', text: 'checked on GitHub' }),
  ])
  const [answers, cards] = [0, 1].map(side => pairs.map(pair => pair[side]))
  report('DSH: send to answer', answers)
  report('`/deck <need>` to the first checked card', cards, { name: 'send to answer', median: median(answers) })
}

async function screening(chat, size) {
  const { page, dsh } = chat
  const sources = Array.from({ length: size }, (_, index) => ({
    url: dsh.github.put(`bench${size}/lib${index}`, {
      description: randomWords(12),
      stargazers_count: randomInt(100_000),
      pushed_at: new Date(Date.now() - randomInt(1000) * DAY_MS).toISOString(),
    }),
    note: randomWords(20),
  }))
  const batches = Object.values(Object.groupBy(sources, (_, index) => Math.floor(index / 50)))
  dsh.model.scripts.worker = steps(batches.map(sources => toolCall('deck_submit_sources', { sources })))
  await chat.open()
  await chat.research(`${size} cards`)
  const label = `${size.toLocaleString('en')} cards`

  const keep = index => button(chat.cards.nth(index % 6), 'Keep')
  report(`Keep, ${label}: one frame`, await repeat(40, index => timeOneFrame(keep(index), element => element.click())))

  const filter = chat.deck.getByRole('searchbox')
  const type = (field, value) => Object.assign(field, { value }).dispatchEvent(new Event('input'))
  report(
    `Filter, ${label}: one frame`,
    await repeat(40, index => timeOneFrame(filter, type, `${randomWords(2)} lib${index % 9}`)),
  )
  await filter.fill('')

  const orders = ['Stars', 'Name', 'Last push', 'Arrival']
  const sortings = await repeat(40, async index => {
    await button(chat.deck, 'Sort').click()
    return timeOneFrame(page.getByRole('menuitemradio', { name: orders[index % 4] }), item => item.click())
  })
  report(`Sort, ${label}: one frame`, sortings)

  const cite = chat.deck.getByRole('button', { name: /^Cite in chat/ })
  const citations = await repeat(11, async () => {
    await chat.composer.fill('')
    return timeUntilPainted(page, () => cite.click(), { selector: '[data-composer-chip]' })
  })
  report(`Cite to chip, ${label}`, citations)

  const offers = await repeat(11, async () => {
    await chat.composer.fill('@de')
    return timeUntilPainted(page, () => page.keyboard.press('c'), { selector: '[role=option]', text: 'lib' })
  })
  report(`\`@deck\` to its offers, ${label}`, offers)
  await chat.composer.fill('')

  const exports = await repeat(11, async () => {
    await button(chat.deck, 'Export').click()
    const copy = page.getByRole('menuitem', { name: 'Copy as Markdown' })
    return timeUntilPainted(page, () => copy.click(), { selector: '.passing' })
  })
  report(`Copy as Markdown, ${label}`, exports)
  await returning(chat, label)
}

async function returning(chat, label) {
  const { page } = chat
  const times = await repeat(11, async () => {
    await page.getByRole('button', { name: /^Close/ }).click()
    // Long enough for the page to let go of the topic.
    await page.waitForTimeout(2500)
    return timeUntilPainted(page, () => button(page, 'Open deck').first().click(), { selector: 'article' })
  })
  report(`Back to the panel, ${label}`, times)
}

async function collecting(chat) {
  const { page, deck, dsh } = chat
  async function timeNewTopic(mode, typed, text) {
    await button(deck, 'New topic').click()
    await button(deck, mode).click()
    await deck.getByRole('textbox').fill(typed)
    return timeUntilPainted(page, () => page.keyboard.press('Enter'), { selector: 'article', text })
  }
  for (const size of [5, 200]) {
    const pastes = await repeat(7, run => {
      const lines = Array.from(
        { length: size },
        (_, index) => `- ${randomWords(4)} ${dsh.github.put(`run${run}of${size}/lib${index}`)}，`,
      )
      return timeNewTopic('Paste links', lines.join('\n'), `run${run}of${size}`)
    })
    report(`Paste ${size} links, to checked cards`, pastes)
  }
  report('Quick search, to checked cards', await repeat(7, () => timeNewTopic('Quick search', 'chart', 'plotwise')))

  for (let index = 0; index < 6; index++) await button(chat.cards.nth(index), 'Compare').click()
  const timePage = async (opener, painted) => {
    const time = await timeUntilPainted(page, () => button(deck, opener).click(), painted)
    await button(deck, 'Back').click()
    return time
  }
  await button(deck, 'Compare 6 cards').click()
  await deck
    .getByRole('textbox')
    .fill(Array.from({ length: 12 }, (_, index) => `${randomWords(3)} ${index}`).join('\n'))
  await page.keyboard.press('Enter')
  dsh.model.reset()
  await button(deck, 'Research empty cells').click()
  await chat.expectRound('· Done · 72 cells filled')
  await button(deck, 'Back').click()
  report(
    'Open a comparison of 6 cards by 12 criteria',
    await repeat(11, () => timePage('Compare 6 cards', { selector: 'blockquote' })),
  )
  report(
    'Open History, 1,000 topics',
    await repeat(11, () => timePage('History', { selector: 'li', text: 'Earlier need' })),
  )
}

export async function benchDeck(chat) {
  await chat.page.context().grantPermissions(['clipboard-write'])
  await firstCard(chat)
  for (const size of [2000, 200]) await screening(chat, size)
  report('Import 1,000 topics and 20,000 cards from SourceDeck', [await storeMuch(chat.dsh)])
  await returning(chat, '200 cards and 1,000 other topics')
  await collecting(chat)
}
