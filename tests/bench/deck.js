import { expect } from '@playwright/test'
import { button } from '../e2e/support/chat.js'
import { steps, toolCall } from '../stand-ins/model.js'
import { median, repeat, report, timeOneFrame, timeUntilPainted } from './measure.js'

const WORDS = 'fast small offline typed async native plugin stream table parser 编辑器 轻量'.split(' ')
const randomWords = count =>
  Array.from({ length: count }, () => WORDS[Math.floor(Math.random() * WORDS.length)]).join(' ')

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
    url: dsh.github.put(`bench${size}/lib${index}`, { description: randomWords(12), stargazers_count: index }),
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

  const cite = chat.deck.getByRole('button', { name: /^Cite in chat/ })
  const citations = await repeat(11, async () => {
    await chat.composer.fill('')
    return timeUntilPainted(page, () => cite.click(), { selector: '[data-composer-chip]' })
  })
  report(`Cite to chip, ${label}`, citations)

  const reopenings = await repeat(11, async () => {
    await chat.reload()
    await chat.deck.waitFor()
    await page.getByRole('button', { name: /^Close/ }).click()
    await chat.reload()
    return timeUntilPainted(page, () => button(page, 'Open deck').first().click(), { selector: 'article' })
  })
  report(`Open the panel after a reload, ${label}`, reopenings)
}

export async function benchDeck(chat) {
  await firstCard(chat)
  for (const size of [200, 2000]) await screening(chat, size)
}
