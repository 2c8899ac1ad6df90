import assert from 'node:assert/strict'
import { test } from 'node:test'
import { findCitation } from '../../host/contract/citation-text.ts'
import { createCitation, loadCitation } from '../../host/deck/citations.ts'
import { decide, loadCards } from '../../host/deck/screening.ts'
import { openSidecar, refusedAs, SESSION } from './support.js'

const HOUR = 60 * 60 * 1000

async function setUp(t) {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-01-01T12:00:00Z') })
  const sidecar = await openSidecar(t)
  const { topicId, worker } = sidecar.startTopic()
  const cards = (id = topicId) => loadCards(sidecar.deck, id).cards
  const judge = (index, verdict, reason = '') =>
    decide(sidecar.deck, { sessionId: SESSION, cardId: cards()[index].id, verdict, reason })
  const summary = () => cards().map(card => `${card.title} ${card.check.state} ${card.verdict}`)
  return { ...sidecar, topicId, worker, cards, judge, summary }
}

const pages = (count, from = 0) => Array.from({ length: count }, (_, index) => `https://example.com/${from + index}`)

test('a renamed repository stays one card, and stays excluded', async t => {
  const { github, worker, judge, summary } = await setUp(t)
  await worker.submit(github.put('Acme/Lib'))
  judge(0, 'excluded')
  github.rename('Acme/Lib', 'acme/new')
  t.mock.timers.tick(HOUR)
  const { text } = await worker.submit('acme/lib', 'acme/new', github.put('acme/lib2'))
  assert.deepEqual(summary(), ['acme/new checked excluded', 'acme/lib2 checked pending'])
  assert.equal(text.match(/excluded by the user/g).length, 2)
})

test('waiting cards that prove to be one merge, and the latest verdict wins', async t => {
  const { github, worker, checker, topicId, judge, summary, cards, deck } = await setUp(t)
  github.put('acme/old')
  github.rename('acme/old', 'acme/new')
  github.intercept = () => ({ status: 500 })
  await worker.submit('acme/old', 'acme/new')
  judge(0, 'kept')
  judge(1, 'excluded', 'too big')
  const [first, second] = cards()

  const events = deck.changes.watch(t.signal)
  await events.next()
  github.reset()
  await checker.recheck(topicId)
  assert.deepEqual(summary(), ['acme/new checked excluded'])
  assert.deepEqual([cards()[0].id, cards()[0].reason], [first.id, 'too big'])
  assert.deepEqual((await events.next()).value.removedIds, [second.id])
})

test('a name that GitHub gives to another repository makes another card', async t => {
  const { github, worker, judge, cards } = await setUp(t)
  await worker.submit(github.put('acme/lib', { stargazers_count: 10 }))
  judge(0, 'excluded')
  github.rename('acme/lib', 'acme/moved')
  t.mock.timers.tick(HOUR)
  await worker.submit(github.put('acme/lib', { stargazers_count: 99 }))
  assert.deepEqual(
    cards().map(({ check, verdict }) => [check.facts.stars, verdict]),
    [
      [10, 'excluded'],
      [99, 'pending'],
    ],
  )
})

test('facts are reused for an hour, and a failed look-up does not erase them', async t => {
  const { github, worker, startTopic, cards } = await setUp(t)
  await worker.submit(github.put('acme/lib'))
  const [{ check }] = cards()
  const second = startTopic()
  await second.worker.submit('acme/lib')
  assert.equal(github.requests.length, 1)

  t.mock.timers.tick(HOUR)
  github.intercept = () => ({ status: 500 })
  await second.worker.submit('acme/lib')
  assert.equal(github.requests.length, 2)
  assert.deepEqual(cards()[0].check, check)
})

test('one bad source does not cost the rest, and an overlong note is shortened', async t => {
  const { worker, cards } = await setUp(t)
  const good = { url: 'https://example.com/a', note: '👩‍👩‍👧'.repeat(200), title: 7 }
  const { text } = await worker.submit(null, { url: 'javascript:alert(1)' }, { title: 'no address' }, good)
  assert.equal(text.match(/refused/g).length, 3)
  assert.deepEqual(
    cards().map(({ title, note }) => [title, note]),
    [['example.com/a', `${'👩‍👩‍👧'.repeat(62)}…`]],
  )
})

test('a submission holds 50 sources and a topic 5,000 cards', async t => {
  const { worker, cards } = await setUp(t)
  await assert.rejects(worker.submit(...pages(51)), /50/)
  for (let from = 0; from < 5000; from += 50) await worker.submit(...pages(50, from))
  assert.match((await worker.submit(...pages(1, 5000))).text, /the topic is full/)
  assert.equal(cards().length, 5000)
})

test('a citation keeps the facts that it was made with', async t => {
  const { github, worker, deck, topicId, cards } = await setUp(t)
  await worker.submit({ url: github.put('big/widget', { stargazers_count: 10 }), note: 'Fits.' }, 'big/ghost')
  const { id } = createCitation(deck, { sessionId: SESSION, topicId, cardIds: cards().map(card => card.id) })

  t.mock.timers.tick(24 * HOUR)
  await worker.submit(github.put('big/widget', { stargazers_count: 20 }))
  assert.equal(cards()[0].check.facts.stars, 20)
  assert.deepEqual(findCitation(loadCitation(deck, SESSION, id).text).content.sources, [
    {
      title: 'big/widget',
      url: 'https://github.com/big/widget',
      check: 'facts from GitHub on 2027-01-01',
      stars: 10,
      lastPush: '2026-01-15',
      note: 'Fits.',
    },
    { title: 'big/ghost', url: 'https://github.com/big/ghost', check: 'not found on GitHub on 2027-01-01' },
  ])
})

test('a citation holds at most 100 cards, all of one topic of this chat', async t => {
  const { worker, deck, topicId, cards, startTopic } = await setUp(t)
  for (const from of [0, 50, 100]) await worker.submit(...pages(50, from))
  const cite = (count, others) => () =>
    createCitation(deck, {
      sessionId: SESSION,
      topicId,
      cardIds: cards()
        .slice(0, count)
        .map(card => card.id),
      ...others,
    })
  assert.equal(cite(100)().count, 100)
  assert.throws(cite(101), refusedAs('citation-too-large'))
  assert.throws(cite(1, { topicId: startTopic().topicId }), refusedAs('card-missing'))
  assert.throws(cite(1, { sessionId: 'another chat' }), refusedAs('topic-read-only'))
})

test('another chat cannot judge a card', async t => {
  const { worker, deck, cards } = await setUp(t)
  await worker.submit(...pages(1))
  const decision = { sessionId: 'another chat', cardId: cards()[0].id, verdict: 'kept', reason: '' }
  assert.throws(() => decide(deck, decision), refusedAs('topic-read-only'))
})

test('an older search result does not undo a rename', async t => {
  const { github, worker, startTopic, cards } = await setUp(t)
  await worker.find('markdown')
  t.mock.timers.tick(1000)
  github.rename('sample_labs/inkwell', 'neo/ink')
  await worker.submit('neo/ink')
  const second = startTopic()
  await second.worker.submit('sample_labs/inkwell')
  assert.deepEqual(
    [...cards(), ...cards(second.topicId)].map(card => card.title),
    ['neo/ink', 'neo/ink'],
  )
})

test('a page that was read links to the address that was read', async t => {
  const { worker, startTopic, cards } = await setUp(t)
  await worker.submit('http://www.docs.example.com/guide?utm_source=first')
  const second = startTopic()
  second.worker.spec.observer.onPageSeen('https://docs.example.com/guide', 'read')
  await second.worker.submit('http://docs.example.com/guide#made-up')
  assert.equal(cards(second.topicId)[0].url, 'https://docs.example.com/guide')
})
