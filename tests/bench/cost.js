import { expect } from '@playwright/test'
import { chatsOf, storeMuch } from './inputs.js'
import { median, repeat, report, settle, timeUntilPainted } from './measure.js'

const TURNS = 200
const TITLES = ['Long one', 'Long two']

/** Switches between two long chats, in a page that was loaded with or without the plugin. */
async function timeOpenings(chat, firstId, isEnabled) {
  await chat.dsh.setPluginEnabled(isEnabled)
  await chat.open(firstId)
  return repeat(5, async index => {
    const title = TITLES[(index + 1) % 2]
    await settle(chat.page)
    const lastAnswer = { selector: '[data-chat-flow-kind=assistant-step]', text: `Re: ${title} ${TURNS}.` }
    return timeUntilPainted(chat.page, () => chat.row(title).click(), lastAnswer)
  })
}

/** What the plugin costs DSH, with 20,000 cards stored. */
export async function benchCost(chat) {
  const { dsh, page } = chat
  await storeMuch(dsh)
  const [{ id }] = await chatsOf(dsh, TURNS, TITLES)
  const pairs = await repeat(5, async () => [await timeOpenings(chat, id, true), await timeOpenings(chat, id, false)])
  const [ours, native] = [0, 1].map(side => pairs.flatMap(pair => pair[side]))
  report(`DSH without the plugin: open a ${TURNS}-turn chat`, native)
  report(`With the plugin: open a ${TURNS}-turn chat`, ours, { name: 'without', median: median(native) })

  await page.goto('about:blank')
  dsh.host.env.DECK_BENCH_GITHUB = dsh.github.url
  dsh.host.rows.push({ insert: [{ id: 'timed', name: new URL('timed-plugin/index.js', import.meta.url).href }] })
  const starts = await repeat(5, async () => {
    await dsh.restart()
    await expect.poll(() => dsh.host.output).toContain('applied in')
    return /loaded in (?<load>\S+) ms, applied in (?<apply>\S+)/.exec(dsh.host.output).groups
  })
  const timesOf = step => starts.map(start => Number(start[step]))
  report('Loading the module, at a cold start', timesOf('load'))
  report('`apply`, at a cold start', timesOf('apply'))
}
