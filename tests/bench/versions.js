import { ApiChat, echo } from '../e2e/support/api-chat.js'
import { button } from '../e2e/support/chat.js'
import { median, repeat, report, settle, timeUntilPainted } from './measure.js'

const RUNS = 9
const answer = text => ({ selector: '[data-chat-flow-kind=assistant-step]', text })

async function chatOf(dsh, turns, title) {
  const chat = await ApiChat.create(dsh)
  await dsh.rpc('session/rename', { request: { sessionId: chat.id, title } })
  await chat.ask(...Array.from({ length: turns }, (_, index) => `${title} ${index + 1}.`))
  return chat
}

/** From the first key or click of `act` until the stand-in model has the request. Both read this machine's clock. */
async function timeUntilRequest({ page, dsh }, act, reply) {
  await settle(page)
  await page.evaluate(() => {
    window.inputAt = undefined
    for (const type of ['keydown', 'click'])
      addEventListener(type, () => (window.inputAt ??= Date.now()), { capture: true, once: true })
  })
  const requested = new Promise(resolve => (dsh.model.scripts.chat = () => (resolve(Date.now()), reply)))
  await act()
  return (await requested) - (await page.evaluate(() => window.inputAt))
}

async function atLength(chat, turns) {
  const { page, dsh } = chat
  const label = `${turns} turns`
  dsh.model.scripts.chat = echo
  const [own, other] = [await chatOf(dsh, turns, `Own of ${turns}`), await chatOf(dsh, turns, `Other of ${turns}`)]
  const lastAnswerOf = name => answer(`Re: ${name} of ${turns} ${turns}.`)
  await chat.open(own.id)

  const switches = await repeat(RUNS * 2 + 1, index => {
    const name = index % 2 === 0 ? 'Other' : 'Own'
    return timeUntilPainted(page, () => chat.row(`${name} of ${turns}`).click(), lastAnswerOf(name))
  })
  report(`DSH: sidebar switch, ${label}`, switches)

  const branches = await repeat(RUNS, async () => {
    await chat.open(other.id)
    await chat.turn(turns - 1).hover()
    const branch = chat.turn(turns - 1).getByRole('button', { name: /^Branch/ })
    const inBranch = {
      selector: `[data-conversation-session]:not([data-conversation-session="${other.id}"]) [data-turn-tail="${turns - 1}"]`,
    }
    const branching = await timeUntilPainted(page, () => branch.click(), inBranch)
    await chat.type('Once more.')
    return branching + (await timeUntilRequest(chat, () => page.keyboard.press('Enter'), 'Branched.'))
  })
  report(`DSH: Branch, then Send to the model request, ${label}`, branches)

  await chat.open(own.id)
  const regenerations = await repeat(RUNS, async index => {
    const time = await timeUntilRequest(chat, () => chat.press(turns, 'Regenerate'), `Version ${index + 2}.`)
    await chat.expectCounter(turns, `${index + 2}/${index + 2}`)
    return time
  })
  report(`Regenerate to the model request, ${label}`, regenerations, {
    name: 'Branch + Send',
    median: median(branches),
  })

  // Down through every version and up again, so that all but one flip lead to a version that is not loaded.
  const last = RUNS + 2
  const path = [
    ...Array.from({ length: RUNS }, (_, index) => last - 1 - index),
    ...Array.from({ length: RUNS }, (_, index) => 3 + index),
  ]
  const [flips, requestCounts] = [[], []]
  for (const [index, version] of path.entries()) {
    let requests = 0
    const count = () => requests++
    await settle(page)
    page.on('request', count)
    const arrow = button(chat.turn(turns), index < RUNS ? 'Previous version' : 'Next version')
    flips.push(await timeUntilPainted(page, () => arrow.click(), answer(`Version ${version}.`)))
    await settle(page)
    page.off('request', count)
    requestCounts.push(requests)
  }
  report(`Flip, ${label}, at most ${Math.max(...requestCounts)} HTTP requests`, flips, {
    name: 'a switch',
    median: median(switches),
  })
}

export async function benchVersions(chat) {
  for (const turns of [3, 200]) await atLength(chat, turns)
}
