import { button } from '../e2e/support/chat.js'
import { chatsOf } from './inputs.js'
import { median, repeat, report, settle, timeUntilPainted } from './measure.js'

const RUNS = 15
const answer = text => ({ selector: '[data-chat-flow-kind=assistant-step]', text })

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

function compare(pairs, nativeMeasure, ourMeasure, name) {
  const native = pairs.map(pair => pair.native)
  report(nativeMeasure, native)
  report(
    ourMeasure,
    pairs.map(pair => pair.ours),
    { name, median: median(native) },
  )
}

async function atLength(chat, turns) {
  const { page, dsh } = chat
  const label = `${turns.toLocaleString('en')} turns`
  await page.goto('about:blank')
  const [own, other] = await chatsOf(dsh, turns, [`Own of ${turns}`, `Other of ${turns}`])

  // Ours and DSH's own take turns, so that both meet the same machine load and the same number of sessions.
  const branchIds = []
  const asked = await repeat(RUNS, async index => {
    await chat.open(other.id)
    await chat.turn(turns - 1).hover()
    const branch = chat.turn(turns - 1).getByRole('button', { name: /^Branch/ })
    const inBranch = {
      selector: `[data-conversation-session]:not([data-conversation-session="${other.id}"]) [data-turn-tail="${turns - 1}"]`,
    }
    const branching = await timeUntilPainted(page, () => branch.click(), inBranch)
    branchIds.push(await chat.sessionId())
    await chat.type('Once more.')
    const native = branching + (await timeUntilRequest(chat, () => page.keyboard.press('Enter'), 'Branched.'))

    await chat.open((await own.listing()).shownId)
    await chat.expectTurn(turns)
    const ours = await timeUntilRequest(chat, () => chat.press(turns, 'Regenerate'), `Version ${index + 2}.`)
    await chat.expectCounter(turns, `${index + 2}/${index + 2}`)
    return { native, ours }
  })
  compare(
    asked,
    `DSH: Branch, then Send to the model request, ${label}`,
    `Regenerate to the model request, ${label}`,
    'Branch + Send',
  )

  // The branches would push the two rows out of the sidebar.
  for (const sessionId of branchIds) await dsh.rpc('workspace/archiveSession', { request: { sessionId } })
  let mostRequests = 0
  const moved = await repeat(RUNS, async index => {
    const shown = answer(index === RUNS ? `Re: Own of ${turns} ${turns}.` : `Version ${RUNS + 1 - index}.`)
    let requests = 0
    const count = () => (mostRequests = Math.max(mostRequests, ++requests))
    await settle(page)
    page.on('request', count)
    const ours = await timeUntilPainted(page, () => button(chat.turn(turns), 'Previous version').click(), shown)
    await settle(page)
    page.off('request', count)
    await chat.row(`Other of ${turns}`).click()
    await settle(page)
    return { ours, native: await timeUntilPainted(page, () => chat.row(`Own of ${turns}`).click(), shown) }
  })
  compare(moved, `DSH: sidebar switch, ${label}`, `Flip, ${label}, at most ${mostRequests} HTTP requests`, 'a switch')

  const counter = () => chat.turn(turns).getByRole('button', { name: /^\d+\/\d+$/ })
  const lookedAt = await repeat(RUNS, async index => {
    const list = await timeUntilPainted(page, () => counter().click(), { selector: '.version' })
    const compare = chat
      .turn(turns)
      .getByRole('button', { name: /^Compare with/ })
      .nth(index)
    const differences = await timeUntilPainted(page, () => compare.click(), { selector: 'ins' })
    await page.keyboard.press('Escape')
    return { list, differences }
  })
  report(
    `List ${RUNS + 2} versions, ${label}`,
    lookedAt.map(times => times.list),
  )
  report(
    `Compare two versions, ${label}`,
    lookedAt.map(times => times.differences),
  )
}

export async function benchVersions(chat) {
  for (const turns of JSON.parse(process.env.DECK_BENCH_TURNS ?? '[3, 200, 2000]')) await atLength(chat, turns)
}
