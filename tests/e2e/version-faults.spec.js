// Something happens to the host in the middle of each action, which must leave nothing lost and nothing stuck.
import { randomUUID } from 'node:crypto'
import { DatabaseSync } from 'node:sqlite'
import { setImmediate as nextTask } from 'node:timers/promises'
import { rateLimited } from '../stand-ins/github.js'
import { Probe, WITH_PROBE } from '../stand-ins/probe/client.js'
import { ApiChat, archivedIds, dialogueOf, echo } from './support/api-chat.js'
import { expect, never, test } from './support/fixtures.js'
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

/** What making a version waits for: before it is stored, before it is asked, and before it is shown. */
const CALLS = ['sessionQuery.observeSession', 'agents.create', 'sessions.flush']

async function chatWithKeptCard(dsh) {
  const chat = await ApiChat.create(dsh)
  await chat.ask('one', 'two')
  const sessionId = chat.id
  await dsh.route('cards/paste', { sessionId, text: 'https://example.com/kept' })
  const { shownId: topicId } = await dsh.route('deck/load', { sessionId })
  const [{ id: cardId }] = (await dsh.route('cards/load', { topicId })).cards
  await dsh.route('cards/decide', { sessionId, cardId, verdict: 'kept', reason: '' })
  return { chat, topicId, cardId }
}

/** Expects the reply to name an answered version, and the repeated request to make no other. */
async function expectOneVersion(first, request, reply, laterIds = []) {
  expect(reply).toMatchObject({ type: 'version' })
  const made = new ApiChat(first.dsh, reply.listing.sessionId)
  expect(await request()).toMatchObject({ listing: { sessionId: made.id } })
  await made.whenEnded(2)
  await first.dsh.route('version/opened', { sessionId: made.id, isFollowing: true })
  expect(await expectSound(first)).toEqual([first.id, made.id, ...laterIds])
  expect(made.requests.map(dialogueOf)).toEqual([['one', 'Re: one', 'two']])
}

test.describe('while DSH is slow to answer, or fails', () => {
  test.use({ ownHost: WITH_PROBE })

  test('an unload, Clear data or a second host costs no version, summary or write', async ({ dsh }) => {
    const probe = new Probe(dsh)
    const clear = async () => expect(await dsh.route('data/clear', { isConfirmed: true })).toBe(null)
    const regenerating =
      (chat, requestId = randomUUID()) =>
      () =>
        chat.tryMake(2, { kind: 'regenerate' }, requestId)
    dsh.model.scripts.chat = echo

    for (const call of CALLS) {
      await test.step(`unloaded in ${call}`, async () => {
        const { chat } = await chatWithKeptCard(dsh)
        const request = regenerating(chat)
        await expectOneVersion(chat, request, await probe.unloadDuring(call, request))
      })
    }

    await test.step('unloaded while versions are imported', async () => {
      const chat = await ApiChat.create(dsh)
      await chat.ask('one')
      const fork = new ApiChat(dsh, (await dsh.rpc('session/fork', { request: { sessionId: chat.id } })).sessionId)
      for (const version of [chat, fork]) await version.ask('two')
      const request = () => dsh.route('version/import', { groups: [[chat.id, fork.id]], viewedIds: [] })
      expect(await probe.unloadDuring('sessionQuery.observeSession', request)).toBe(1)
    })

    await test.step('unloaded in a summary, with a round running and a card waiting', async () => {
      const { chat, topicId } = await chatWithKeptCard(dsh)
      dsh.model.scripts.worker = never
      dsh.github.intercept = () => rateLimited(Date.now() + 600_000)
      await dsh.route('cards/paste', { sessionId: chat.id, text: 'acme/waiting' })
      await chat.command('/deck running')
      const { timers, listeners } = await probe.census()
      expect([timers, listeners > 0], 'the probe sees what must go').toEqual([2, true])
      const send = () => dsh.route('summary/send', { sessionId: chat.id, topicId, language: 'en' })
      expect(await probe.unloadDuring('sessionController.resolveAgent', send)).toBe('sent')
      await chat.whenEnded(3)
      expect(await send()).toBe('sent-before')
      expect(chat.requests).toHaveLength(3)
    })

    await test.step('cleared in a summary', async () => {
      const { chat, topicId } = await chatWithKeptCard(dsh)
      const send = () => dsh.route('summary/send', { sessionId: chat.id, topicId, language: 'en' })
      expect(await probe.during('sessionController.resolveAgent', send, clear)).toBe('sent')
      await chat.whenEnded(3)
      expect(chat.requests.at(-1).question).toContain('example.com/kept')
      expect(await dsh.route('data/count', {})).toEqual({ topics: 0, cards: 0, favorites: 0, citations: 0 })
    })

    await test.step('cleared while a version is made', async () => {
      const { chat } = await chatWithKeptCard(dsh)
      const request = regenerating(chat)
      await expectOneVersion(chat, request, await probe.during('agents.create', request, clear))
    })

    await test.step('a failed archiving costs a row until the next opening', async () => {
      const chat = await ApiChat.create(dsh)
      await chat.ask('one')
      const { sessionId } = (await chat.tryMake(1, { kind: 'delete-turn' })).listing
      const open = () => dsh.route('version/opened', { sessionId, isFollowing: true })
      await probe.failOnce('workspaceRegistry.archiveSession')
      expect(await open()).toMatchObject({ forks: [{ count: 2 }], otherRowsBusyWith: [] })
      expect(await archivedIds(dsh)).not.toContain(chat.id)
      await open()
      expect(await archivedIds(dsh)).toContain(chat.id)
    })

    await test.step('a flip is refused if the version cannot take the current permissions', async () => {
      const wide = await ApiChat.create(dsh)
      await wide.ask('one')
      const tight = await wide.make(1, 'regenerate')
      await tight.command('/permission read-only')
      await probe.failOnce('sessionController.resolveAgent')
      const reply = await dsh.route('version/flip', { sessionId: tight.id, targetId: wide.id })
      expect(reply).toMatchObject({ code: 'settings-not-carried' })
      expect((await tight.listing()).shownId).toBe(tight.id)
      expect(await archivedIds(dsh)).toContain(wide.id)
    })

    await test.step('a second host starts, judges a card and makes a version while one is made', async () => {
      const { chat, topicId, cardId } = await chatWithKeptCard(dsh)
      const request = regenerating(chat)
      const laterIds = []
      const reply = await probe.during('agents.create', request, async () => {
        const second = await dsh.startSecond()
        try {
          const { listing } = await new ApiChat(second, chat.id).tryMake(2, { kind: 'delete-turn' })
          laterIds.push(listing.sessionId)
          await second.route('cards/decide', { sessionId: chat.id, cardId, verdict: 'excluded', reason: 'elsewhere' })
        } finally {
          await second.host.stop('SIGKILL')
        }
      })
      await expectOneVersion(chat, request, reply, laterIds)
      expect(await dsh.route('deck/load', { sessionId: reply.listing.sessionId })).toMatchObject({ shownId: topicId })
      expect((await dsh.route('cards/load', { topicId })).cards).toMatchObject([{ reason: 'elsewhere' }])
    })
  })
})
