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
  const label = `${turns} turns`
  dsh.model.scripts.chat = echo
  const [own, other] = [await chatOf(dsh, turns, `Own of ${turns}`), await chatOf(dsh, turns, `Other of ${turns}`)]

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
}

export async function benchVersions(chat) {
  for (const turns of [3, 200]) await atLength(chat, turns)
}
