import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { findCitation } from '../../host/contract/citation-text.ts'
import { FAVORITES } from '../../host/contract/favorites.ts'
import { createCitation, loadCitation, offerCitations } from '../../host/deck/citations.ts'
import { loadHistory, markDeleted, renameTopic } from '../../host/deck/history.ts'
import { decide, setFavorite } from '../../host/deck/screening.ts'
import { loadDeck, showTopic } from '../../host/deck/topics.ts'
import { countData, purgeDeleted } from '../../host/store/upkeep.ts'
import { rateLimited } from '../stand-ins/github.js'
import { openSidecar, refusedAs, SESSION } from './support.js'

const DAY = 24 * 60 * 60 * 1000
const sessionId = SESSION
const titles = items => items.map(item => item.title)

test('a paste starts a topic or adds to one, and a guess that GitHub does not know is listed instead', async t => {
  const { collector, github, deck, cardsOf } = await openSidecar(t)
  github.put('acme/one')
  const text = 'acme/one\nacme/ghost\nIt has light/dark themes\nhttps://example.com/a\nthanks'
  assert.deepEqual(await collector.paste({ sessionId, text }), { added: 3, known: 0, unread: ['thanks', 'light/dark'] })
  const topicId = loadDeck(deck, sessionId).shownId
  assert.deepEqual(await collector.paste({ sessionId, topicId, text: 'ACME/one acme/two' }), {
    added: 1,
    known: 1,
    unread: [],
  })
  assert.deepEqual(
    cardsOf(topicId).map(card => card.check.state),
    ['checked', 'not-found', 'unchecked', 'not-found'],
  )

  await assert.rejects(collector.paste({ sessionId, text: 'no link here' }), {
    problem: { code: 'no-links', detail: 'no link here' },
  })
  await assert.rejects(collector.paste({ sessionId: 'other', topicId, text: 'acme/one' }), refusedAs('topic-read-only'))
  assert.equal(countData(deck.db).topics, 1)
})

test('while GitHub is limited, links wait as cards, and guesses do not', async t => {
  const { collector, github } = await openSidecar(t)
  github.intercept = () => rateLimited(Date.now() + 60_000)
  assert.deepEqual(await collector.paste({ sessionId, text: 'github.com/acme/lib runs on Windows/macOS' }), {
    added: 1,
    known: 0,
    unread: ['Windows/macOS'],
  })
  await assert.rejects(collector.paste({ sessionId, text: 'try acme/lib' }), refusedAs('github-limited'))
})

test('a quick search takes one request and no worker, and one that fails leaves no topic', async t => {
  const { collector, github, deck, workers } = await openSidecar(t)
  assert.equal((await collector.search({ sessionId, text: 'ｃｈａｒｔ\u3000library' })).added, 8)
  assert.deepEqual([github.requests.map(request => request.query), workers], [['chart library is:public'], []])

  await assert.rejects(collector.search({ sessionId, text: 'x'.repeat(257) }), refusedAs('query-too-long'))
  for (const [reply, code] of [
    [{ body: { items: [] } }, 'nothing-found'],
    [{ status: 422, body: { message: 'Validation Failed' } }, 'query-rejected'],
    [rateLimited(Date.now() + 60_000), 'github-limited'],
  ]) {
    github.intercept = () => reply
    await assert.rejects(collector.search({ sessionId, text: 'chart' }), refusedAs(code))
  }
  assert.deepEqual(titles(loadDeck(deck, sessionId).topics), ['chart library'])
})

test('refreshing shows new facts and a new time, keeps an earlier citation, and keeps old facts if GitHub fails', async t => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-01-01T12:00:00Z') })
  const { startTopic, github, checker, deck, cardsOf } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  await worker.submit(github.put('big/widget', { stargazers_count: 10 }))
  const { id } = createCitation(deck, { sessionId, topicId, cardIds: [cardsOf(topicId)[0].id] })
  github.put('big/widget', { stargazers_count: 20 })
  t.mock.timers.tick(60_000)
  await checker.refresh(topicId)
  const { check } = cardsOf(topicId)[0]
  assert.deepEqual([check.facts.stars, check.at], [20, Date.now()])
  assert.equal(findCitation(loadCitation(deck, sessionId, id).text).content.sources[0].stars, 10)

  github.intercept = () => ({ status: 500 })
  await assert.rejects(checker.refresh(topicId), refusedAs('github-down'))
  assert.deepEqual(cardsOf(topicId)[0].check, check)
})

test('a favourite outlives its topic, and any chat can cite it or add it to a topic', async t => {
  t.mock.timers.enable({ apis: ['Date'] })
  const { startTopic, github, collector, deck, cardsOf } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  await worker.submit({ url: github.put('acme/lib'), note: 'Small.' }, 'https://example.com/page')
  await worker.finish()
  for (const card of cardsOf(topicId)) setFavorite(deck, { cardId: card.id, isFavorite: true })
  markDeleted(deck, topicId, true)
  t.mock.timers.tick(31 * DAY)
  purgeDeleted(deck.db)
  assert.deepEqual(countData(deck.db), { topics: 0, cards: 0, favorites: 2, citations: 0 })

  const [, favorite] = cardsOf(FAVORITES)
  setFavorite(deck, { cardId: favorite.id, isFavorite: false })
  assert.deepEqual(titles(cardsOf(FAVORITES)), ['example.com/page'])
  setFavorite(deck, { cardId: favorite.id, isFavorite: true })
  assert.match(createCitation(deck, { sessionId: 'other', topicId: FAVORITES, cardIds: [favorite.id] }).text, /Small\./)
  collector.adoptFavorite({ sessionId: 'other', cardId: favorite.id })
  const [{ title, note, isFavorite }] = cardsOf(loadDeck(deck, 'other').shownId)
  assert.deepEqual([title, note, isFavorite], ['acme/lib', 'Small.', true])
})

test('favourites that prove to be one repository merge', async t => {
  const { startTopic, github, checker, deck, cardsOf } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  github.put('acme/old')
  github.rename('acme/old', 'acme/new')
  github.intercept = () => ({ status: 500 })
  await worker.submit('acme/old', 'acme/new')
  for (const card of cardsOf(topicId)) setFavorite(deck, { cardId: card.id, isFavorite: true })
  github.reset()
  await checker.refresh(FAVORITES)
  assert.deepEqual(titles(cardsOf(FAVORITES)), ['acme/new'])
})

test('history lists this chat’s topics first, finds by any word or card, and pages', async t => {
  const { startTopic, deck, github } = await openSidecar(t)
  const { topicId } = startTopic('editors')
  await startTopic('Графики', 'other').worker.submit(github.put('acme/plotter'))
  startTopic('clients', 'other')
  renameTopic(deck, { topicId, title: 'My\neditors' })
  const list = (query, limit = 10) => loadHistory(deck, { sessionId, query, limit })
  assert.deepEqual(titles(list('').topics), ['My editors', 'clients', 'Графики'])
  assert.deepEqual(titles(list('ГРАФ ｐｌｏｔ').topics), ['Графики'])
  assert.deepEqual([list('%').topics, list('', 2).hasMore, list('', 3).hasMore], [[], true, false])
})

test('a deleted topic can be restored whole for 30 days, and its citations stay for good', async t => {
  t.mock.timers.enable({ apis: ['Date'] })
  const { startTopic, deck, cardsOf } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  await worker.submit('https://example.com')
  await worker.finish()
  const before = cardsOf(topicId)
  const citation = createCitation(deck, { sessionId, topicId, cardIds: [before[0].id] })
  const deleteFor = days => {
    markDeleted(deck, topicId, true)
    t.mock.timers.tick(days * DAY)
    purgeDeleted(deck.db)
    assert.throws(
      () => showTopic(deck, { sessionId, topicId }),
      refusedAs(days > 30 ? 'topic-missing' : 'topic-deleted'),
    )
  }
  deleteFor(29)
  markDeleted(deck, topicId, false)
  assert.deepEqual(cardsOf(topicId), before)
  deleteFor(31)
  assert.throws(() => markDeleted(deck, topicId, false), refusedAs('topic-missing'))
  assert.deepEqual(loadCitation(deck, sessionId, citation.id), citation)
})

test('@deck offers this conversation’s kept cards and earlier citations, and stores nothing until a pick', async t => {
  const { startTopic, deck, cardsOf } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  await worker.submit('example.com/a', 'example.com/b', 'example.com/c')
  const [a, b] = cardsOf(topicId)
  for (const card of [a, b]) decide(deck, { sessionId, cardId: card.id, verdict: 'kept', reason: '' })
  const offered = (query, chat = sessionId) => offerCitations(deck, { sessionId: chat, query })
  assert.deepEqual(titles(offered('')), ['editors', 'example.com/a', 'example.com/b'])
  assert.deepEqual([offered('', 'other'), countData(deck.db).citations], [[], 0])

  const [{ id, cards, text }] = offered('com/B')
  assert.deepEqual(createCitation(deck, { sessionId, id, ...cards }), { id, count: 1, text })
  assert.deepEqual(offered('').at(-1), { id, count: 1, text, title: 'editors', cards: null })
})

test('the same verdicts are summed up once, through double clicks and a retry', async t => {
  const sent = []
  let isFailing = true
  const messages = {
    holds: async (_sessionId, text) => sent.slice(1).some(request => request[2].includes(text)),
    async send(...request) {
      sent.push(request)
      if (isFailing) throw new Error('busy')
    },
  }
  const { startTopic, summaries, deck, cardsOf } = await openSidecar(t, { messages })
  const { topicId, worker } = startTopic()
  await worker.submit('example.com/a', 'example.com/b', 'example.com/c')
  const send = () => summaries.send({ sessionId, topicId, language: 'en' })
  const judge = (index, verdict, reason = '') =>
    decide(deck, { sessionId, cardId: cardsOf(topicId)[index].id, verdict, reason })
  await assert.rejects(send(), refusedAs('nothing-judged'))
  judge(0, 'kept')
  judge(1, 'excluded', 'too big')
  await assert.rejects(send(), refusedAs('summary-not-sent'))
  isFailing = false
  assert.deepEqual([...(await Promise.all([send(), send()])), await send()], ['sent', 'sent', 'sent-before'])
  assert.deepEqual(sent, [sent[0], sent[0]], 'the retry is the same request, which DSH takes once')
  const { sources } = findCitation(sent[0][2]).content
  assert.deepEqual(
    sources.map(source => [source.userVerdict, source.userReason]),
    [
      ['kept', undefined],
      ['excluded', 'too big'],
    ],
  )

  for (const batch of [1, 2])
    await worker.submit(...Array.from({ length: 50 }, (_, index) => `example.com/${batch}/${index}`))
  for (const { id } of cardsOf(topicId).slice(2, -1))
    decide(deck, { sessionId, cardId: id, verdict: 'excluded', reason: '' })
  judge(102, 'kept')
  assert.equal(await send(), 'sent')
  const listed = findCitation(sent.at(-1)[2]).content.sources
  assert.deepEqual([listed.length, listed[1].title], [100, 'example.com/2/49'], 'kept cards first, then those that fit')
})

test('cleared data is gone from the file itself', async t => {
  const { collector, clear, path } = await openSidecar(t)
  await collector.paste({ sessionId, text: 'https://example.com/a-private-matter' })
  const isOnDisk = () => [path, `${path}-wal`].some(file => readFileSync(file).includes('a-private-matter'))
  assert.equal(isOnDisk(), true)
  await clear()
  assert.equal(isOnDisk(), false)
})
