import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { test } from 'node:test'
import { markDeleted } from '../../host/deck/history.ts'
import { decide } from '../../host/deck/screening.ts'
import { loadDeck, requireTopic } from '../../host/deck/topics.ts'
import { exportTopic } from '../../host/export/export.ts'
import { insertVersion, versionsOf } from '../../host/store/versions.ts'
import { discardHalfMade } from '../../host/versions/recovery.ts'
import { rateLimited } from '../stand-ins/github.js'
import { openSidecar, refusedAs, SESSION } from './support.js'

const sessionId = SESSION
const never = () => new Promise(() => {})
const pages = (count, note) =>
  Array.from({ length: count }, (_, index) => ({ url: `https://example.com/${index}`, note }))

test('on a full disk a round fails with the cause, keeps its cards and adds no half batch', async t => {
  const { deck, startTopic, cardsOf, path } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  await worker.submit('https://example.com/early')
  deck.db.run(`pragma max_page_count = ${deck.db.get('pragma page_count').page_count}`)
  await assert.rejects(worker.submit(...pages(50, 'x'.repeat(500))))
  const { status, problem } = requireTopic(deck, topicId).round
  assert.deepEqual([status, problem.code, cardsOf(topicId).length], ['failed', 'store-unusable', 1])
  assert.equal(problem.detail, `${path}: database or disk is full`)
  assert.equal(worker.spec.signal.aborted, true)
})

test('a database that turns read-only ends its round visibly, refuses changes, and can still be exported', async t => {
  const { deck, research, startTopic, cardsOf } = await openSidecar(t, { report() {} })
  const { topicId, worker } = startTopic()
  await worker.submit('https://example.com/early')
  const events = deck.changes.watch(t.signal)
  await events.next()
  deck.db.run('pragma query_only = on')
  await assert.rejects(worker.submit('https://example.com/late'))
  assert.equal((await events.next()).value.topic.round.problem.code, 'store-unusable')
  await worker.finish()
  research.sweep()
  const keep = () => decide(deck, { sessionId, cardId: cardsOf(topicId)[0].id, verdict: 'kept', reason: '' })
  assert.throws(keep, refusedAs('store-unusable'))
  assert.match(exportTopic(deck, { topicId, format: 'md', isComparison: false, language: 'en' }), /early/)

  deck.db.run('pragma query_only = off')
  research.continue({ sessionId, topicId, note: '' })
  assert.equal(requireTopic(deck, topicId).round.number, 2)
})

test('a round of another host is interrupted only once that host is gone, or its time is up', async t => {
  const first = await openSidecar(t)
  const topicIds = [1, 2, 3].map(() => first.startTopic().topicId)
  const owners = [
    [process.ppid, Date.now() + 600_000],
    [spawnSync(process.execPath, ['-v']).pid, Date.now() + 600_000],
    [process.ppid, 0],
  ]
  for (const [index, owner] of owners.entries()) {
    first.deck.db.run('update rounds set host_pid = ?, expires_at = ? where set_id = ?', ...owner, topicIds[index])
  }
  const { deck } = await openSidecar(t, { path: first.path })
  assert.deepEqual(
    topicIds.map(id => requireTopic(deck, id).round.status),
    ['running', 'interrupted', 'interrupted'],
  )
})

test('a GitHub that hangs leaves cards waiting, and does not hold up the Stop of a round queued behind it', async t => {
  const timeout = new AbortController()
  t.mock.method(AbortSignal, 'timeout', () => timeout.signal)
  const { research, github, startTopic, cardsOf } = await openSidecar(t)
  const [first, second] = [startTopic(), startTopic()]
  const asked = Promise.withResolvers()
  github.intercept = () => (asked.resolve(), never())
  const hanging = first.worker.submit('acme/one')
  const queued = assert.rejects(second.worker.submit('acme/two'))
  await asked.promise
  await Promise.all([research.stop({ sessionId, topicId: second.topicId }), queued])

  timeout.abort(new DOMException('Timed out', 'TimeoutError'))
  await hanging
  assert.deepEqual([cardsOf(first.topicId)[0].check.problem.code, github.requests.length], ['github-down', 1])
})

test('a redirect that never ends leaves cards waiting', async t => {
  const { github, startTopic, cardsOf } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  github.intercept = ({ path }) => ({ status: 302, headers: { location: github.url + path } })
  await worker.submit('acme/one')
  assert.equal(cardsOf(topicId)[0].check.problem.code, 'github-down')
})

test('an event holds what changed, however large its topic', async t => {
  const { deck, startTopic, cardsOf } = await openSidecar(t)
  const bytesOfKeeping = async batches => {
    const { topicId, worker } = startTopic()
    for (let batch = 0; batch < batches; batch++) await worker.submit(...pages(50).map(({ url }) => `${url}/${batch}`))
    const publish = t.mock.method(deck.changes, 'publish')
    decide(deck, { sessionId, cardId: cardsOf(topicId)[0].id, verdict: 'kept', reason: '' })
    await worker.submit(`https://example.com/new/${batches}`)
    publish.mock.restore()
    return JSON.stringify(publish.mock.calls.map(call => call.result)).length
  }
  const [small, large] = [await bytesOfKeeping(1), await bytesOfKeeping(20)]
  assert.ok(small < 3000 && large - small < 50, `${small} and ${large} bytes`)
})

test('a batch that is being checked when another host stops its round is ignored', async t => {
  const { deck, github, startTopic, cardsOf } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  github.intercept = () => deck.db.run(`update rounds set status = 'stopped'`)
  await assert.rejects(worker.submit('acme/one'))
  assert.deepEqual(cardsOf(topicId), [])
})

test('a half-made version is dropped, unless another host is still making it', async t => {
  const { deck } = await openSidecar(t)
  for (const [id, hostPid] of [
    ['ours', process.pid],
    ['theirs', process.ppid],
  ]) {
    insertVersion(deck.db, {
      sessionId: id,
      sourceId: sessionId,
      turn: 1,
      createdAt: 1,
      requestId: id,
      origin: { hostPid },
    })
  }
  await discardHalfMade(deck, { sessions: { logOf: async () => [] }, sidebar: { archive: async () => [] } })
  assert.deepEqual(
    versionsOf(deck.db, sessionId).map(version => version.sessionId),
    [sessionId, 'theirs'],
  )
})

test('names that a search omitted are looked up even if a later search is refused', async t => {
  const { github, collector, deck, cardsOf } = await openSidecar(t)
  github.intercept = ({ query }) => (query?.includes('gone20') ? rateLimited(Date.now() + 60_000) : undefined)
  await collector.paste({ sessionId, text: Array.from({ length: 22 }, (_, index) => `acme/gone${index}`).join('\n') })
  const states = cardsOf(loadDeck(deck, sessionId).shownId).map(card => card.check.state)
  assert.deepEqual(states, [...Array(20).fill('not-found'), 'waiting', 'waiting'])
})

test('a search that GitHub cut short is not "nothing found"', async t => {
  const { github, collector } = await openSidecar(t)
  github.intercept = () => ({ body: { items: [], incomplete_results: true } })
  await assert.rejects(collector.search({ sessionId, text: 'chart' }), refusedAs('github-down'))
})

test('retries go on after a write has failed, and not for a deleted topic', async t => {
  const failed = Promise.withResolvers()
  const { deck, github, collector } = await openSidecar(t, { report: failed.resolve })
  t.mock.timers.enable({ apis: ['Date', 'setTimeout'], now: Date.now() })
  github.intercept = () => ({ status: 500 })
  await collector.paste({ sessionId, text: 'acme/deleted' })
  markDeleted(deck, loadDeck(deck, sessionId).shownId, true)
  await collector.paste({ sessionId, text: 'acme/wanted' })
  github.reset()
  deck.db.run('pragma query_only = on')
  t.mock.timers.tick(120_000)
  await failed.promise

  deck.db.run('pragma query_only = off')
  const events = deck.changes.watch(t.signal)
  await events.next()
  t.mock.timers.tick(60_000)
  assert.equal((await events.next()).value.cards[0].check.state, 'not-found')
  assert.deepEqual([...new Set(github.requests.map(request => request.path))], ['/repos/acme/wanted'])
})

test('unloading during a paste or a refresh fails only their callers', async t => {
  const { sidecar, github, collector, checker, deck } = await openSidecar(t)
  await collector.paste({ sessionId, text: 'sample_labs/inkwell' })
  github.intercept = never
  const underWay = [
    collector.paste({ sessionId, text: 'acme/one' }),
    checker.refresh(loadDeck(deck, sessionId).shownId),
  ]
  const outcomes = Promise.allSettled(underWay)
  await sidecar.close()
  assert.deepEqual(
    (await outcomes).map(({ reason }) => reason.problem?.code),
    ['offline', 'offline'],
  )
  assert.throws(() => loadDeck(deck, sessionId), refusedAs('offline'), 'the file is not blamed')
})
