import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { draw, sampleTables, writeSourceDeck } from '../stand-ins/source-deck.js'
import { ApiChat } from './support/api-chat.js'
import { expect, gate, INKWELL, never, steps, submit, test, toolCall } from './support/fixtures.js'
import { isThorough } from './support/sample.js'

const KILLS = isThorough ? 10 : 1
const QUICKLY = { intervals: [5] }
const BATCH = 20

const topicOf = async (dsh, sessionId) => (await dsh.route('deck/load', { sessionId })).topics[0]
const cardsOf = async (dsh, { id }) => (await dsh.route('cards/load', { topicId: id })).cards
const batchOf = step => Array.from({ length: BATCH }, (_, index) => `https://example.com/${step}/${index}`)
const keep = (dsh, sessionId, { id }, reason) =>
  dsh.route('cards/decide', { sessionId, cardId: id, verdict: 'kept', reason })

test('junk, huge and endless output from the model end as rounds do, and cost no card', async ({ dsh }) => {
  const chat = await ApiChat.create(dsh)
  const huge = 'x'.repeat(2_000_000)
  const junk = [
    {},
    { sources: 'text' },
    { sources: [null, [], { url: {} }, huge] },
    { sources: Array(10_000).fill(INKWELL) },
  ]
  dsh.model.scripts.worker = steps(
    [...junk.map(input => toolCall('deck_submit_sources', input)), toolCall('deck_find', { queries: [huge] })],
    submit([{ url: INKWELL, note: huge, title: 7 }], false),
    ['An answer that never ends', never()],
  )
  await chat.command('/deck junk')
  await expect.poll(() => dsh.model.requests.length).toBe(3)
  const topic = await topicOf(dsh, chat.id)
  await dsh.route('research/stop', { sessionId: chat.id, topicId: topic.id })
  expect((await topicOf(dsh, chat.id)).round.status).toBe('stopped')
  expect((await cardsOf(dsh, topic)).map(card => card.note.length)).toEqual([500])
})

test('a store that cannot be written stops no chat that has versions', async ({ dsh }) => {
  const first = await ApiChat.create(dsh)
  await first.ask('one')
  const chat = await first.make(1, 'regenerate')
  const store = new DatabaseSync(dsh.databaseFile, { timeout: 2000 })
  store.exec(`create trigger failing before insert on shared_settings begin select raise(fail, 'disk I/O error'); end`)
  try {
    await dsh.rpc('session/rename', { request: { sessionId: chat.id, title: 'Not remembered' } })
    expect((await chat.ask('two')).question).toBe('two')
  } finally {
    store.exec('drop trigger failing')
    store.close()
  }
})

test.describe('on a home of its own', () => {
  test.use({ ownHost: {} })
  test.setTimeout(90_000 * KILLS)

  test('a host that is killed in a round or an import, or joined by a second, loses nothing', async ({ dsh }) => {
    for (let seed = 1; seed <= KILLS; seed++) {
      await test.step(`killed in round ${seed}`, async () => {
        const chat = await ApiChat.create(dsh)
        dsh.model.reset()
        dsh.model.scripts.worker = ({ step }) => (step < 12 ? submit(batchOf(step), false) : never())
        await chat.command(`/deck killed ${seed}`)
        const topic = await topicOf(dsh, chat.id)
        await expect.poll(() => dsh.model.requests.length, QUICKLY).toBeGreaterThan(draw(8, seed, 'requests'))
        const toKeep = (await cardsOf(dsh, topic)).slice(0, draw(BATCH, seed, 'verdicts'))
        for (const card of toKeep) expect(await keep(dsh, chat.id, card, `${seed}`)).toMatchObject({ type: 'cards' })
        const acknowledged = Math.max(0, dsh.model.requests.length - 1) * BATCH
        await dsh.restart('SIGKILL')

        const cards = await cardsOf(dsh, topic)
        expect(cards.length).toBeGreaterThanOrEqual(acknowledged)
        expect(cards.length % BATCH, 'batches are whole').toBe(0)
        expect(cards.filter(card => card.reason === `${seed}`)).toHaveLength(toKeep.length)
        expect((await topicOf(dsh, chat.id)).round.status).toBe('interrupted')
        expect((await chat.ask('still there?')).question).toBe('still there?')
      })

      await test.step(`killed in import ${seed}`, async () => {
        const counts = () => dsh.route('data/count', {})
        await dsh.route('data/clear', { isConfirmed: true })
        writeSourceDeck(
          join(dsh.host.home, 'storages/source_deck'),
          sampleTables({ seed, topics: 20, cardsPerTopic: 100 }),
        )
        const importing = dsh.route('data/import', {}).catch(() => {})
        await expect.poll(async () => (await counts()).cards, QUICKLY).toBeGreaterThanOrEqual(draw(1500, seed, 'cards'))
        await Promise.all([dsh.restart('SIGKILL'), importing])
        await dsh.route('data/import', {})
        expect(await counts()).toEqual({ topics: 20, cards: 2000, favorites: 20, citations: 20 })
      })
    }

    await test.step('a second host leaves a round running, loses no write, and can stop it', async () => {
      const chat = await ApiChat.create(dsh)
      const lateBatch = gate()
      dsh.model.reset()
      dsh.model.scripts.worker = steps(submit(batchOf(0), false), lateBatch.after(submit(batchOf(1), false)), never)
      await chat.command('/deck two hosts')
      const second = await dsh.startSecond()
      try {
        const topic = await topicOf(second, chat.id)
        expect(topic).toMatchObject({ cardCount: BATCH, round: { status: 'running' } })
        const cards = await cardsOf(second, topic)
        await Promise.all(cards.map((card, index) => keep(index % 2 ? dsh : second, chat.id, card, card.id)))
        for (const host of [dsh, second])
          expect((await cardsOf(host, topic)).map(card => card.reason)).toEqual(cards.map(card => card.id))

        await second.route('research/stop', { sessionId: chat.id, topicId: topic.id })
        lateBatch.open()
        await expect
          .poll(() => new ApiChat(dsh, dsh.model.requests[0].sessionId).storedEvents().at(-1).type)
          .toBe('turn/end')
        expect(await topicOf(dsh, chat.id)).toMatchObject({ cardCount: BATCH, round: { status: 'stopped' } })
      } finally {
        await second.host.stop('SIGKILL')
      }
    })
  })
})
