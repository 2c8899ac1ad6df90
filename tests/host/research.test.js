import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadDeck, requireTopic } from '../../host/deck/topics.ts'
import { openSidecar, refusedAs, SESSION } from './support.js'

test('a topic runs one round at a time, and a chat three', async t => {
  const { deck, research, startTopic } = await openSidecar(t)
  const [first] = [startTopic(), startTopic(), startTopic()]
  assert.throws(
    () => research.continue({ sessionId: SESSION, topicId: first.topicId, note: '' }),
    refusedAs('round-running'),
  )
  assert.throws(() => startTopic(), refusedAs('too-many-rounds'))
  assert.equal(loadDeck(deck, SESSION).topics.length, 3)

  startTopic('in another chat', 'other')
  await first.worker.finish()
  startTopic()
  assert.equal(loadDeck(deck, SESSION).topics.length, 4)
})

test('a batch that is still being checked at Stop is ignored', async t => {
  const { deck, research, github, startTopic } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  github.intercept = () => research.stop({ sessionId: SESSION, topicId })
  await assert.rejects(worker.submit('acme/a', 'acme/b', 'https://example.com'))
  await assert.rejects(worker.submit('https://example.com'))
  const { cardCount, round } = requireTopic(deck, topicId)
  assert.deepEqual([cardCount, round.status, github.requests.length], [0, 'stopped', 1])
})

test('a round that found cards without GitHub’s search says so, unless the search recovered', async t => {
  const { deck, github, startTopic } = await openSidecar(t)
  for (const recovers of [false, true]) {
    const { topicId, worker } = startTopic()
    github.intercept = () => ({ status: 500 })
    assert.match((await worker.find('a', 'b')).text, /Use web_search instead/)
    assert.equal(github.requests.length, 1)
    github.reset()
    if (recovers) await worker.find('a')
    await worker.submit('https://example.com')
    await worker.finish()
    const { status, problem } = requireTopic(deck, topicId).round
    assert.deepEqual([status, problem?.code], ['done', recovers ? undefined : 'github-down'])
  }
})

test('deck_find lists a repository once, however many queries match it', async t => {
  const { worker } = (await openSidecar(t)).startTopic()
  const { text } = await worker.find('markdown', 'editor')
  assert.equal(text.match(/inkwell/g).length, 1)
})

test('the worker gets the whole need and the date, and the title is one short line', async t => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-03-04T12:00:00Z') })
  const { deck, startTopic } = await openSidecar(t)
  const need = `editors\r\nwith ${'表格'.repeat(100)}`
  const { topicId, worker } = startTopic(need)
  assert.equal(worker.spec.prompt, `Today is 2027-03-04.\n\nNeed:\n${JSON.stringify(need)}`)
  assert.equal(requireTopic(deck, topicId).title, `editors with ${'表格'.repeat(33)}…`)
})

test('a round with no working search and no usable source has failed, and has not "found nothing"', async t => {
  const { deck, github, startTopic } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  github.intercept = () => ({ status: 422, body: { message: 'Validation Failed' } })
  await worker.find('stars:many')
  const submit = worker.spec.tools.find(tool => tool.name === 'deck_submit_sources')
  assert.equal((await submit.run({ sources: [{ link: 'acme/lib' }], done: true })).endsRound, false)
  await worker.finish()
  assert.equal(requireTopic(deck, topicId).round.problem.code, 'model-idle')
})
