import assert from 'node:assert/strict'
import { test } from 'node:test'
import { savePolicy } from '../../host/deck/policy-input.ts'
import { requireTopic } from '../../host/deck/topics.ts'
import { readPolicy } from '../../host/store/settings.ts'
import { openSidecar, refusedAs, SESSION } from './support.js'

test('blocked sites are dropped with their subdomains, and the round says how many', async t => {
  const { deck, startTopic, cardsOf, collector, github } = await openSidecar(t)
  savePolicy(deck, { blockedSites: ['spam.test', 'https://github.com/Spammer/'] })
  const { topicId, worker } = startTopic()
  const { text } = await worker.submit('spam.test/a', 'www.spam.test/b', 'notspam.test/c', 'https://SPAM.test/a')
  await worker.submit('spam.test/a', 'spammer/lib', github.put('spammer2/lib'))
  assert.deepEqual(
    cardsOf(topicId).map(card => card.title),
    ['notspam.test/c', 'spammer2/lib'],
  )
  assert.equal(text.match(/dropped/g).length, 3)
  assert.equal(requireTopic(deck, topicId).round.dropped, 3)

  await collector.paste({ sessionId: SESSION, topicId, text: 'https://spam.test/a' })
  assert.deepEqual(cardsOf(topicId).at(-1).brokenRules, [], 'what the user pastes is never dropped or folded')
})

test('with allowed sites, all others are dropped, and a round that loses everything has found nothing new', async t => {
  const { deck, startTopic, cardsOf } = await openSidecar(t)
  savePolicy(deck, { allowedSites: ['*.example.com'] })
  const { topicId, worker } = startTopic()
  await worker.submit('acme/lib', 'example.com.evil.test/a')
  await worker.finish()
  assert.equal(requireTopic(deck, topicId).round.status, 'nothing-new')
  const next = startTopic()
  await next.worker.submit('docs.example.com/a')
  assert.equal(cardsOf(next.topicId).length, 1)
})

test('rules on facts mark the cards that exist, and unknown facts fail none', async t => {
  const { deck, startTopic, cardsOf, github, collector } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  const fine = {
    stargazers_count: 100,
    pushed_at: new Date().toISOString(),
    language: 'Rust',
    license: { spdx_id: 'BSD-3-Clause' },
    topics: ['rich-text'],
  }
  await worker.submit(
    github.put('acme/fine', fine),
    github.put('acme/apache', { ...fine, license: { spdx_id: 'Apache-2.0' } }),
    github.put('acme/unknown', { ...fine, pushed_at: null, language: null, license: null }),
    'acme/ghost',
    github.put('acme/bad', {
      pushed_at: '2020-01-01T00:00:00Z',
      language: 'Go',
      license: { spdx_id: 'LGPL-3.0' },
      fork: true,
      archived: true,
    }),
  )
  savePolicy(deck, {
    minStars: 100,
    pushedWithinMonths: 12,
    languages: ['rust'],
    licenses: ['bsd', 'Apache 2.0', 'GPL'],
  })
  savePolicy(deck, { topics: ['Rich Text'], excludeForks: true, excludeArchived: true })
  const broken = () => cardsOf(topicId).map(card => card.brokenRules.join(' '))
  assert.deepEqual(broken(), ['', '', '', '', 'stars recency language license topic fork archived'])

  await collector.paste({ sessionId: SESSION, topicId, text: 'acme/bad' })
  assert.equal(broken().at(-1), '')
})

test('licences, languages and topics match however they are usually written', async t => {
  const { deck, startTopic, cardsOf, github } = await openSidecar(t)
  const { topicId, worker } = startTopic()
  const licenses = ['MIT', 'Apache-2.0', 'GPL-3.0', 'GPL-2.0', '0BSD']
  await worker.submit(
    ...licenses.map(id => github.put(`acme/${id}`, { license: { spdx_id: id }, language: 'Go', topics: ['markdown'] })),
  )
  const within = rules => {
    savePolicy(deck, rules)
    return licenses.filter((_, index) => cardsOf(topicId)[index].brokenRules.length === 0).join(' ')
  }
  assert.equal(
    within({ licenses: ['MIT License', 'Apache License, Version 2.0', 'GPLv3', 'BSD'] }),
    'MIT Apache-2.0 GPL-3.0',
  )
  assert.equal(within({ licenses: ['MIT OR Apache-2.0', 'GPL-2.0-or-later/0BSD'] }), 'MIT Apache-2.0 GPL-2.0 0BSD')
  assert.equal(within({ licenses: ['MIT'], languages: ['TS golang'], topics: ['#editor #Markdown'] }), 'MIT')
  assert.throws(() => within({ licenses: ['宽松'] }), refusedAs('bad-license'))
})

test('the worker is told the rules that are set, as quoted data', async t => {
  const { deck, startTopic } = await openSidecar(t)
  savePolicy(deck, { minStars: 50, guidance: 'Small. /compact' })
  assert.match(startTopic().worker.spec.prompt, /^Policy:\n\{"minStars":50,"guidance":"Small\. \\u002fcompact"\}$/m)
})

test('sites are read as people type them, and a bad one is named and saves nothing', async t => {
  const { deck } = await openSidecar(t)
  savePolicy(deck, { blockedSites: [' HTTPS://www.Spam.test/ ', '*.a.test b.test/*', 'ｃ．ｔｅｓｔ', 'spam.test'] })
  const saved = ['spam.test', 'a.test', 'b.test', 'c.test']
  assert.deepEqual(readPolicy(deck.db).blockedSites, saved)
  assert.throws(() => savePolicy(deck, { blockedSites: ['d.test', 'csdn'] }), {
    problem: { code: 'bad-site', detail: 'csdn' },
  })
  const onOneLine = Array.from({ length: 201 }, (_, index) => `site${index}.test`).join(' ')
  assert.throws(() => savePolicy(deck, { blockedSites: [onOneLine] }), refusedAs('policy-too-long'))
  assert.throws(() => savePolicy(deck, { guidance: 'x'.repeat(2001) }), refusedAs('policy-too-long'))
  assert.deepEqual(readPolicy(deck.db).blockedSites, saved)
})
