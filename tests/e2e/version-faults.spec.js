// The host is killed in the middle of each action, and must come back with nothing lost and nothing stuck.
import { randomUUID } from 'node:crypto'
import { DatabaseSync } from 'node:sqlite'
import { setImmediate as nextTask } from 'node:timers/promises'
import { ApiChat, archivedIds, dialogueOf, echo } from './support/api-chat.js'
import { expect, test } from './support/fixtures.js'
import { isThorough } from './support/sample.js'

/** What the model has of turn 2 after each action. The flip leads back to the first version. */
const ACTIONS = {
  regenerate: ['two'],
  edit: ['edited'],
  'delete-turn': [],
  'delete-answer': ['two'],
  flip: ['two', 'Re: two'],
}

/** When to kill: each is reached after the one before. A flip passes the second and third before its own change. */
const POINTS = {
  sent: () => true,
  stored: ({ row }) => row,
  'on disk': ({ row, logFile }) => row && logFile(),
  'marked as shown': ({ row, shownId }) => row && row.session_id === shownId,
  acknowledged: ({ progress }) => progress.reply,
  opened: ({ progress }) => progress.isOpened,
}

const ALL_TRIALS = Object.keys(ACTIONS).flatMap(kind => Object.keys(POINTS).map(point => [kind, point]))
/** A short run has the two that leave the most to go wrong: a half-made version, and an answer that is just starting. */
const TRIALS = isThorough
  ? ALL_TRIALS
  : [
      ['regenerate', 'on disk'],
      ['edit', 'acknowledged'],
    ]

/** The request for an action on turn 2, as a function that can be called again. */
async function requestFor(kind, first, shown, requestId) {
  const { dsh, id: sessionId } = shown
  if (kind === 'flip') return () => dsh.route('version/flip', { sessionId, targetId: first.id })
  const { questions } = await dsh.route('turn/load', { sessionId, turn: 2 })
  const edit = kind === 'edit' && { seq: questions[0].seq, text: 'edited', removedParts: [] }
  return () => shown.tryMake(2, { kind, ...edit }, requestId)
}

/** Watches the plugin's database from outside, as closely as it can, and kills the host once `isDue`. */
async function killWhen(isDue, first, requestId, progress) {
  const { dsh } = first
  using db = new DatabaseSync(dsh.databaseFile, { readOnly: true, timeout: 5000 })
  const select = db.prepare('select * from versions where conversation_id = ? order by shown_order desc')
  for (let isReached = false; !isReached && !progress.isOpened;) {
    await nextTask()
    const rows = select.all(first.id)
    const row = rows.find(row => (requestId ? row.request_id === requestId : row.session_id === first.id))
    const logFile = () => new ApiChat(dsh, row.session_id).logFile
    isReached = isDue({ row, logFile, shownId: rows[0].session_id, progress })
  }
  await dsh.host.stop('SIGKILL')
}

async function expectSound(first) {
  const { dsh } = first
  const versions = await dsh.route('turn/versions', { sessionId: first.id, turn: 2 })
  const ids = versions.map(version => version.sessionId)
  for (const id of ids) {
    const { lastTurn, kinds, forks } = await new ApiChat(dsh, id).listing()
    expect({ lastTurn, forks }, 'each version loads, and has its flipper').toMatchObject({
      lastTurn: 2,
      forks: [{ count: ids.length }],
    })
    expect(kinds[2], 'its question is not lost').not.toBe('empty')
  }
  expect(await archivedIds(dsh), 'the shown version has a row').not.toContain((await first.listing()).shownId)
  return ids
}

for (const [kind, point] of TRIALS) {
  test(`a host killed during ${kind}, once it is ${point}, loses nothing, and the request can be repeated`, async ({
    dsh,
  }) => {
    dsh.model.scripts.chat = echo
    const first = await ApiChat.create(dsh)
    await first.ask('one', 'two')
    const second = await first.make(2, 'regenerate')
    await expect.poll(() => second.storedEvents().filter(event => event.type === 'turn/end').length).toBe(2)
    const requestId = kind === 'flip' ? undefined : randomUUID()
    const request = await requestFor(kind, first, second, requestId)
    const open = ({ listing }) => dsh.route('version/opened', { sessionId: listing.sessionId, isFollowing: true })

    const progress = {}
    const asAPageDoes = request()
      .then(reply => open((progress.reply = reply)))
      .catch(() => {})
      .finally(() => (progress.isOpened = true))
    await killWhen(POINTS[point], first, requestId, progress)
    await asAPageDoes
    await dsh.boot()

    expect((await expectSound(first)).slice(0, 2)).toEqual([first.id, second.id])
    const acknowledgedId = progress.reply?.listing.sessionId
    if (acknowledgedId) expect((await first.listing()).shownId).toBe(acknowledgedId)

    const reply = await request()
    const shown = new ApiChat(dsh, reply.listing.sessionId)
    await open(reply)
    await shown.whenEnded(2)
    expect(shown.id).toBe(acknowledgedId ?? shown.id)
    const ids = await expectSound(first)
    expect(ids).toHaveLength(kind === 'flip' ? 2 : 3)

    const { items } = await dsh.rpc('session/list', { _request: {} })
    const family = items.filter(item => ids.includes(item.sessionId) || ids.includes(item.parentSessionId))
    const archived = await archivedIds(dsh)
    expect(
      family.map(item => item.sessionId).filter(id => !archived.includes(id)),
      'one sidebar row',
    ).toEqual([shown.id])

    // The kill may have cut the new answer short.
    const dialogue = dialogueOf(await shown.ask('next')).filter(
      text => kind === 'flip' || !ACTIONS[kind].includes(text.slice(4)),
    )
    expect(dialogue).toEqual(['one', 'Re: one', ...ACTIONS[kind], 'next'])
  })
}
