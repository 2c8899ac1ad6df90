import assert from 'node:assert/strict'
import { globSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { FAVORITES } from '../../host/contract/favorites.ts'
import { LIMITS } from '../../host/contract/limits.ts'
import { createCitation, loadCitation } from '../../host/deck/citations.ts'
import { savePolicy } from '../../host/deck/policy-input.ts'
import { decide } from '../../host/deck/screening.ts'
import { loadDeck } from '../../host/deck/topics.ts'
import { cardById } from '../../host/store/cards.ts'
import { citationById } from '../../host/store/citations.ts'
import { roundNotes } from '../../host/store/rounds.ts'
import { readImportReport, storedPolicy } from '../../host/store/settings.ts'
import { needOf, topicById } from '../../host/store/topics.ts'
import { insertVersion } from '../../host/store/versions.ts'
import { minute, sampleTables, writeSourceDeck } from '../stand-ins/source-deck.js'
import { allTopics, cardsIn, citedIn, imported, openBeside, SAMPLE_COUNTS, setWith } from './source-deck-support.js'
import { refusedAs, SESSION } from './support.js'

const MODELS_FIGURES = 'not checked; a model wrote these figures'
const assertHas = assert.partialDeepStrictEqual

function filesOf(folder) {
  const paths = globSync(join(folder, '**')).sort()
  return paths.map(path => [path, statSync(path).mtimeMs, statSync(path).isFile() && readFileSync(path)])
}

test('all eight tables arrive at first start, with no request, no message and no change to the files', async t => {
  const [tables, send] = [sampleTables(), t.mock.fn()]
  const { sidecar, deck, db, folder, github } = await openBeside(t, tables, {
    messages: { holds: async () => false, send },
  })
  const files = filesOf(folder)
  const events = sidecar.changes.watch(t.signal)
  await events.next()
  sidecar.importAtFirstStart()
  assert.equal((await events.next()).value.type, 'everything')
  await events.return()

  assertHas(readImportReport(db), { added: SAMPLE_COUNTS })
  assertHas(loadDeck(deck, SESSION), {
    shownId: 'set-1',
    topics: [
      { id: 'set-0', title: 'Earlier need 0', cardCount: 4, isSubmitted: false, round: { status: 'done', added: 4 } },
      { id: 'set-1', createdAt: Date.parse(minute(4)), isSubmitted: true },
    ],
  })
  const { url, title, note } = tables.sources['src-0-0']
  assertHas(cardById(db, 'cand-0-0'), { url, title, note, verdict: 'kept', origin: 'model', isFavorite: true })
  assertHas(cardsIn(deck, FAVORITES), [{ id: 'fav-1' }, { id: 'fav-0', note }])
  assert.deepEqual(storedPolicy(db), { minStars: 50, blockedSites: ['ads.example.com'] })
  assertHas(citedIn(loadCitation(deck, SESSION, 'sel-0')), [{ url, note }])
  assert.deepEqual([citationById(db, 'sel-0').delivery, citationById(db, 'sel-1').delivery], [null, 'pending'])

  const verdict = { sessionId: SESSION, cardId: 'cand-1-0', verdict: 'excluded', reason: '' }
  assert.throws(() => decide(deck, verdict), refusedAs('topic-submitted'))
  assert.deepEqual([github.requests, send.mock.calls], [[], []])
  assert.deepEqual(filesOf(folder), files)
})

test("figures are a model's on cards and in citations until a refresh, and a check is never undone", async t => {
  const tables = sampleTables()
  const { deck, db, checker, sourceDeck, folder } = await imported(t, tables)
  const cite = () => citedIn(createCitation(deck, { sessionId: SESSION, topicId: 'set-0', cardIds: ['cand-0-0'] }))[0]
  const { stars } = tables.sources['src-0-0'].meta
  assertHas(cardById(db, 'cand-0-0'), { check: { state: 'unchecked' }, claims: { stars, license: 'MIT' } })
  assertHas(cite(), { check: MODELS_FIGURES, stars })

  await checker.refresh('set-0')
  writeSourceDeck(folder, setWith([tables.sources['src-0-0']]))
  await sourceDeck.run()
  for (const id of ['cand-0-0', 'cand-0']) assertHas(cardById(db, id), { check: { state: 'checked' }, claims: null })
  assert.match(cite().check, /^facts from GitHub/)
  assertHas(citedIn(citationById(db, 'sel-0')), [{ check: MODELS_FIGURES, stars }])
})

test('spellings of one address become one card, with the latest verdict and all that was said', async t => {
  const { deck } = await imported(
    t,
    setWith(
      [
        {
          title: 'kit',
          url: 'https://github.com/acme/kit',
          note: 'Small.',
          snippet: 'one',
          meta: { stars: 1, forks: 3 },
        },
        { verdict: 'kept', reason: 'tiny', decidedAt: minute(10) },
      ],
      [
        { title: 'Leak on close', url: 'https://github.com/Acme/Kit/issues/5', note: 'Leaks.', snippet: 'two' },
        { verdict: 'excluded', reason: 'leaks', decidedAt: minute(20) },
      ],
      [{ url: 'http://www.github.com/acme/kit.git', note: 'Small.', origin: 'user', meta: { stars: 2 } }],
      [{ title: 'Guide', url: 'https://example.com/guide' }],
      [{ title: 'Set-up', url: 'http://www.example.com/guide/#set-up' }, { verdict: 'kept' }],
    ),
  )
  const [kit, guide, ...others] = cardsIn(deck, 'set')
  assertHas(kit, { id: 'cand-0', title: 'acme/kit', verdict: 'excluded', reason: 'leaks\ntiny', origin: 'user' })
  assertHas(kit, { snippet: 'one\ntwo', claims: { stars: 2, forks: 3 } })
  assert.equal(kit.note, 'Small.\nLeaks.\nLeak on close\nhttps://github.com/Acme/Kit/issues/5')
  assertHas(guide, { title: 'Guide', verdict: 'kept', note: 'Set-up\nhttp://www.example.com/guide/#set-up' })
  assert.deepEqual(others, [])
  assert.equal(topicById(deck.db, 'set').title, 'kit, Leak on close, acme/kit')
})

test('only http(s) addresses become links, and only pictures inside the repository are kept', async t => {
  const picture = (repo, image) => [{ title: repo, meta: { repo, image } }]
  const { deck, db } = await imported(
    t,
    setWith(
      [{ title: 'A book' }],
      [{ title: 'Script', url: 'javascript:alert(1)', meta: { homepage: 'file:///home', topics: [] } }],
      picture('acme/kit', 'https://raw.githubusercontent.com/acme/kit/main/logo.png'),
      picture('acme/other', 'https://tracker.example.com/logo.png'),
    ),
  )
  assertHas(cardsIn(deck, 'set'), [
    { kind: 'text', url: '', title: 'A book', note: '', claims: null },
    { kind: 'text', url: '', title: 'Script', note: 'javascript:alert(1)\nfile:///home', claims: null },
    { kind: 'repository', url: 'https://github.com/acme/kit', note: '', claims: null },
  ])
  const paths = db.all('select picture_path as path from candidates order by position').map(row => row.path)
  assert.deepEqual(paths, [null, null, 'logo.png', null])
})

test('rounds get our statuses and distinct numbers, and keep their words', async t => {
  const statuses = ['starting', 'running', 'interrupted', 'completed', undefined, 'cancelled', 'failed']
  const round = status => ({ setId: 'set', index: 1, request: 'editors', status })
  const rounds = Object.fromEntries(statuses.map((status, n) => [`round-${n}`, round(status)]))
  Object.assign(rounds['round-6'], { request: 'smaller', note: 'no React', diagnostic: '429', workerSessionId: 'w' })
  const { db } = await imported(t, { ...setWith(), rounds })
  assert.deepEqual(
    db.all('select status from rounds order by number').map(row => row.status),
    ['interrupted', 'interrupted', 'interrupted', 'nothing-new', 'done', 'stopped', 'failed'],
  )
  assertHas(topicById(db, 'set').round, {
    number: 7,
    problem: { code: 'source-deck-failed', detail: '429' },
    transcript: { parentId: SESSION, workerId: 'w' },
  })
  assert.deepEqual([needOf(db, 'set'), roundNotes(db, 'set')], ['editors', ['smaller\nno React']])
})

test('a selection is cited from its snapshot, or else from its cards', async t => {
  const selection = { setId: 'set', sessionId: SESSION, kept: ['cand-0'], excluded: [] }
  const items = [{ candidateId: 'cand-0', source: { title: 'Then', meta: { stars: 5 } }, reason: 'liked' }]
  const { db } = await imported(t, {
    ...setWith([{ title: 'Now' }], [{ title: 'Other' }]),
    selections: {
      chip: { ...selection, kind: 'reference', snapshot: { items } },
      summary: { ...selection, excluded: [{ candidateId: 'cand-1', reason: 'old' }] },
    },
  })
  assert.deepEqual(citedIn(citationById(db, 'chip')), [
    { title: 'Then', url: '', check: MODELS_FIGURES, stars: 5, userReason: 'liked' },
  ])
  assert.deepEqual(citedIn(citationById(db, 'summary')), [
    { title: 'Now', url: '', check: 'not checked', userVerdict: 'kept' },
    { title: 'Other', url: '', check: 'not checked', userVerdict: 'excluded', userReason: 'old' },
  ])
  assert.equal(citationById(db, 'summary').delivery, 'sent')
})

test("a version's topics, citations and shown topic go to its conversation", async t => {
  const { deck, db, sourceDeck } = await openBeside(t, sampleTables({ sessionIds: [SESSION, 'version'] }))
  db.transaction(() => insertVersion(db, { sessionId: 'version', sourceId: SESSION, turn: 1, createdAt: 1 }))
  await sourceDeck.run()
  assertHas(loadDeck(deck, SESSION), { shownId: 'set-1', topics: [{ id: 'set-0' }, { conversationId: SESSION }] })
  assert.equal(loadCitation(deck, SESSION, 'sel-1').count, 1)
})

test('the policy gains only the rules that it lacks', async t => {
  const params = { minStars: 5, updatedWithinMonths: 6, languages: ['Go', 7], topics: 'go', guidance: 'Be brief.' }
  const domainsAllow = ['*.Example.com', 'https://example.com/', 'not a site']
  const tables = { scope_policies: { default: { params: { ...params, domainsAllow } } } }
  const { deck, db, sourceDeck } = await openBeside(t, tables)
  savePolicy(deck, { minStars: 0 })
  await sourceDeck.run()
  const expected = { pushedWithinMonths: 6, languages: ['Go'], allowedSites: ['example.com'], guidance: 'Be brief.' }
  assert.deepEqual(storedPolicy(db), { ...expected, minStars: 0 })
})

test('unreadable files are named, their children arrive, and a repair completes them', async t => {
  const whole = setWith([
    { title: 'A book', note: 'Thick.' },
    { verdict: 'kept', reason: 'classic' },
  ])
  const { deck, db, folder, sourceDeck } = await openBeside(t, {
    sets: { set: '{"version":1,"rec', newer: '{"version":2,"record":{"sessionId":"chat"}}' },
    sources: { 'src-0': '' },
    candidates: { ...whole.candidates, unplaced: { verdict: 'kept' } },
    rounds: { lone: { setId: 'gone', sessionId: SESSION, request: 'charts' } },
    selections: { chip: { setId: 'never', sessionId: SESSION, kind: 'reference', kept: ['nobody'] } },
    session_active: { [SESSION]: { setId: 'never' } },
  })
  writeFileSync(join(folder, 'favorites'), '')
  writeFileSync(join(folder, 'sets', 'set.json.123.tmp'), '{')
  mkdirSync(join(folder, 'sources', 'folder.json'))
  await sourceDeck.run()
  assert.deepEqual(readImportReport(db).unreadable, [
    ...['candidates/unplaced.json', 'favorites', 'sets/newer.json', 'sets/set.json'],
    ...['sources/folder.json', 'sources/src-0.json'],
  ])
  assertHas(allTopics(deck), [
    { id: 'gone', conversationId: SESSION, title: 'charts' },
    { id: 'set', cardCount: 1 },
  ])
  assertHas(cardById(db, 'cand-0'), { kind: 'text', verdict: 'kept', reason: 'classic' })
  assert.equal(citedIn(loadCitation(deck, SESSION, 'chip')).length, 1)

  writeSourceDeck(folder, whole)
  await sourceDeck.run()
  assertHas(topicById(db, 'set'), { conversationId: SESSION, cardCount: 1 })
  assertHas(cardById(db, 'cand-0'), { title: 'A book', note: 'Thick.', verdict: 'kept' })
})

test('odd text and times fail nothing, and only a title is cut', async t => {
  const huge = 'long '.repeat(200_000).trim()
  const source = { title: 'a\0b\ud800', note: huge, snippet: 7, meta: { stars: '9', pushedAt: 'lately', fork: true } }
  const { db } = await imported(t, {
    ...setWith([`\ufeff${JSON.stringify({ version: 1, record: source })}`, { createdAt: {}, decidedAt: 1e300 }]),
    rounds: { round: { setId: 'set', request: huge, index: 1e300, createdAt: '+275760-09-13T00:00:00Z' } },
  })
  const { title, note, snippet, claims } = cardById(db, 'cand-0')
  assert.deepEqual([title, note === huge, snippet, claims], ['ab\ufffd', true, '', { fork: true }])
  assert.ok(needOf(db, 'set') === huge && topicById(db, 'set').title.length <= LIMITS.titleChars)
})

test('a card keeps a huge text, and a model is given only its start', async t => {
  const huge = '<'.repeat(200_000)
  const { deck, db, research, workers } = await imported(t, {
    ...setWith([{ title: huge, note: huge, snippet: huge, meta: { description: huge } }, { reason: huge }]),
    rounds: { round: { setId: 'set', request: huge, note: huge } },
    selections: { chip: { setId: 'set', sessionId: SESSION, kind: 'reference', kept: ['cand-0'] } },
  })
  assert.ok(cardById(db, 'cand-0').note === huge)
  const made = createCitation(deck, { sessionId: SESSION, topicId: 'set', cardIds: ['cand-0'] })
  for (const citation of [citationById(db, 'chip'), made]) {
    const [{ title, note, snippet, description, userReason }] = citedIn(citation)
    for (const text of [title, note, snippet, description, userReason]) assert.equal(text.length, LIMITS.needChars)
  }
  research.continue({ sessionId: SESSION, topicId: 'set', note: '' })
  assert.equal(workers[0].spec.prompt.match(/u003c/g).length, 4 * (LIMITS.needChars - 1))
})
