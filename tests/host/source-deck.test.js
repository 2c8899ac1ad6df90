import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { globSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import * as fc from 'fast-check'
import { Changes } from '../../host/changes.ts'
import { findCitation } from '../../host/contract/citation-text.ts'
import { FAVORITES } from '../../host/contract/favorites.ts'
import { LIMITS } from '../../host/contract/limits.ts'
import { Card, Citation, Topic } from '../../host/contract/model.ts'
import { ImportReport, Policy } from '../../host/contract/settings.ts'
import { createCitation, loadCitation } from '../../host/deck/citations.ts'
import { loadHistory, markDeleted, renameTopic } from '../../host/deck/history.ts'
import { savePolicy } from '../../host/deck/policy-input.ts'
import { decide, loadCards, setFavorite } from '../../host/deck/screening.ts'
import { loadDeck, showTopic } from '../../host/deck/topics.ts'
import { SourceDeckImport } from '../../host/source-deck/import.ts'
import { cardById } from '../../host/store/cards.ts'
import { citationById } from '../../host/store/citations.ts'
import { Database } from '../../host/store/database.ts'
import { roundNotes } from '../../host/store/rounds.ts'
import { readImportReport, readPolicy, storedPolicy } from '../../host/store/settings.ts'
import { needOf, topicById } from '../../host/store/topics.ts'
import { clearData, countData, purgeDeleted } from '../../host/store/upkeep.ts'
import { insertVersion } from '../../host/store/versions.ts'
import { draw, minute, sampleTables, writeSourceDeck } from '../stand-ins/source-deck.js'
import { openSidecar, PROPERTY, refusedAs, SESSION, temporaryFile } from './support.js'

const IMPORT_PROCESS = fileURLToPath(new URL('../fixtures/import-process.js', import.meta.url))
const TABLES = Object.keys(sampleTables())
const NOTHING = { topics: 0, cards: 0, favorites: 0, citations: 0 }
const SAMPLE_COUNTS = { topics: 2, cards: 8, favorites: 2, citations: 2 }
const MODELS_FIGURES = 'not checked; a model wrote these figures'

const folderOf = (t, tables) => writeSourceDeck(temporaryFile(t, 'source_deck'), tables)

async function openBeside(t, tables, options) {
  const folder = folderOf(t, tables)
  const parts = await openSidecar(t, { sourceDeckFolder: folder, ...options })
  return { ...parts, folder, db: parts.deck.db }
}

async function imported(t, tables, options) {
  const parts = await openBeside(t, tables, options)
  await parts.sourceDeck.runOnce()
  return parts
}

/** The set `set`, with `cand-N` on `src-N` for each `[source, candidate]`. */
function setWith(...cards) {
  const table = (prefix, toRecord) => Object.fromEntries(cards.map((card, n) => [`${prefix}-${n}`, toRecord(card, n)]))
  return {
    sets: { set: { sessionId: SESSION, createdAt: minute(0), status: 'open' } },
    sources: table('src', ([source]) => source),
    candidates: table('cand', ([, card], n) => ({ setId: 'set', sourceId: `src-${n}`, createdAt: minute(n), ...card })),
  }
}

const cardsIn = (deck, topicId) => loadCards(deck, topicId).cards
const allTopics = deck => loadHistory(deck, { sessionId: SESSION, query: '', limit: 1000 }).topics
const citedIn = ({ text }) => findCitation(text).content.sources
const rowsOf = db => TABLES.map(table => db.all(`select * from ${table} order by rowid`))
const assertHas = assert.partialDeepStrictEqual

function filesOf(folder) {
  const paths = globSync(join(folder, '**')).sort()
  return paths.map(path => [path, statSync(path).mtimeMs, statSync(path).isFile() && readFileSync(path)])
}

test('all eight tables arrive at first start, with no request, no message and no change to the files', async t => {
  const [tables, sendPrompt] = [sampleTables(), t.mock.fn()]
  const { sidecar, deck, db, folder, github } = await openBeside(t, tables, { sendPrompt })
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
  assert.deepEqual([github.requests, sendPrompt.mock.calls], [[], []])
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

test('a second run adds what is missing, and undoes nothing that the user did', async t => {
  const { deck, db, folder, sourceDeck } = await imported(t, sampleTables({ topics: 3 }))
  decide(deck, { sessionId: SESSION, cardId: 'cand-0-0', verdict: 'excluded', reason: 'changed my mind' })
  renameTopic(deck, { topicId: 'set-0', title: 'Mine' })
  savePolicy(deck, { minStars: 0, blockedSites: [] })
  showTopic(deck, { sessionId: SESSION, topicId: 'set-0' })
  markDeleted(deck, 'set-1', true)
  setFavorite(deck, { cardId: 'fav-1', isFavorite: false })
  async function assertRunChangesNothing() {
    const before = rowsOf(db)
    await sourceDeck.run()
    assert.deepEqual([rowsOf(db), readImportReport(db).added], [before, NOTHING])
  }
  await assertRunChangesNothing()

  t.mock.timers.enable({ apis: ['Date'], now: Date.now() + (LIMITS.daysToRestore + 1) * 86_400_000 })
  purgeDeleted(db)
  assert.equal(topicById(db, 'set-1'), undefined)
  await assertRunChangesNothing()

  writeSourceDeck(folder, sampleTables({ topics: 4 }))
  await sourceDeck.runOnce()
  assert.equal(topicById(db, 'set-3'), undefined)
  await sourceDeck.run()
  assert.deepEqual(readImportReport(db).added, { topics: 1, cards: 4, favorites: 1, citations: 1 })
})

test('cards that a refresh proved to be one stay one', async t => {
  const tables = setWith([{ url: 'acme/new' }], [{ url: 'acme/old' }])
  const { deck, github, checker, sourceDeck } = await imported(t, tables)
  github.put('acme/old')
  github.rename('acme/old', 'acme/new')
  await checker.refresh('set')
  await sourceDeck.run()
  assert.equal(cardsIn(deck, 'set').length, 1)
})

test('a round that runs stays the latest when older ones arrive', async t => {
  const { db, folder, research, sourceDeck } = await imported(t, sampleTables())
  research.continue({ sessionId: SESSION, topicId: 'set-0', note: '' })
  writeSourceDeck(folder, { rounds: { late: { setId: 'set-0', index: 2, request: 'more' } } })
  await sourceDeck.run()
  assertHas(topicById(db, 'set-0').round, { number: 4, status: 'running' })
})

test('after Clear data nothing comes back, until the user asks for all of it', async t => {
  for (const hasFinished of [false, true]) {
    const { db, sourceDeck } = await openBeside(t, sampleTables())
    const running = sourceDeck.runOnce()
    if (hasFinished) await running
    await sourceDeck.dismiss()
    clearData(db)
    await Promise.all([running, sourceDeck.runOnce()])
    assert.deepEqual(countData(db), NOTHING)
    await Promise.all([sourceDeck.run(), sourceDeck.run()])
    assert.deepEqual([countData(db), readImportReport(db).added], [SAMPLE_COUNTS, SAMPLE_COUNTS])
  }
})

test('a folder that is absent or cannot be read is refused, and leaves no report', async t => {
  const folder = temporaryFile(t, 'source_deck')
  const { deck, sourceDeck } = await openSidecar(t, { sourceDeckFolder: folder })
  await sourceDeck.runOnce()
  await sourceDeck.dismiss()
  await assert.rejects(sourceDeck.run(), { problem: { code: 'source-deck-absent', detail: folder } })
  writeFileSync(folder, '')
  await assert.rejects(sourceDeck.run(), refusedAs('source-deck-failed'))
  assert.equal(readImportReport(deck.db), null)
})

test('an import that an unload cuts off completes at the next start', async t => {
  const { sidecar, db, path, folder, sourceDeck } = await openBeside(t, sampleTables({ cardsPerTopic: 150 }))
  const running = sourceDeck.runOnce()
  while (countData(db).cards === 0) await setImmediate()
  await Promise.all([sidecar.close(), running])

  const next = await openSidecar(t, { path, sourceDeckFolder: folder })
  assert.equal(readImportReport(next.deck.db), null)
  await next.sourceDeck.runOnce()
  assert.deepEqual(readImportReport(next.deck.db).added, { ...SAMPLE_COUNTS, cards: 300 })
})

function open(t, path) {
  const db = new Database(path)
  t.after(() => db.close())
  return { db, changes: new Changes() }
}

test('an import that is killed at any write ends as an unbroken one does', async t => {
  const folder = folderOf(t, sampleTables({ topics: 20, cardsPerTopic: 15, sessionIds: ['a', 'b', 'c'] }))
  async function finish(...fatalWrite) {
    const path = temporaryFile(t, 'deck.sqlite')
    const child = spawnSync(process.execPath, [IMPORT_PROCESS, path, folder, ...fatalWrite])
    const deck = open(t, path)
    await new SourceDeckImport(deck, folder).runOnce()
    return { child, result: [rowsOf(deck.db), readImportReport(deck.db).added] }
  }
  const unbroken = await finish()
  const { writes } = JSON.parse(unbroken.child.stdout)
  const trials = process.env.DECK_THOROUGH ? 10 : 2
  const share = Math.floor(writes / trials)
  for (let trial = 0; trial < trials; trial++) {
    const fatalWrite = writes - trial * share - draw(share, PROPERTY.seed, trial)
    const { child, result } = await finish(fatalWrite)
    assert.ok(child.status !== 0 && child.stderr.length === 0, `killed at write ${fatalWrite}`)
    assert.deepEqual(result, unbroken.result, `killed at write ${fatalWrite}`)
  }
})

test('of 20,000 records none is lost, with few files allowed open', t => {
  const tables = sampleTables({ topics: 200, cardsPerTopic: 48 })
  assert.ok(Object.values(tables).flatMap(Object.keys).length >= 20_000)
  const path = temporaryFile(t, 'deck.sqlite')
  const limited = process.platform === 'win32' ? [] : ['sh', '-c', 'ulimit -n 128 && exec "$@"', 'sh']
  const [program, ...args] = [...limited, process.execPath, IMPORT_PROCESS, path, folderOf(t, tables)]
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' })
  assert.equal(status, 0, stderr)
  t.diagnostic(stdout.trim())

  const { db } = open(t, path)
  for (const table of ['sets', 'sources', 'candidates', 'rounds', 'selections', 'favorites']) {
    const ids = db.all(`select id from ${table}`).map(row => row.id)
    assert.deepEqual(ids.sort(), Object.keys(tables[table]).sort())
  }
  const { added, unreadable } = readImportReport(db)
  assert.deepEqual([added, unreadable], [{ topics: 200, cards: 9600, favorites: 200, citations: 200 }, []])
})

/** Tables whose records refer to each other by chance, and in which any field may hold anything. */
function arbitraryTables() {
  const oneOf = (...values) => fc.constantFrom(...values)
  const id = prefix => fc.nat(3).map(n => `${prefix}-${n}`)
  const text = fc.oneof(fc.string({ unit: 'binary' }), oneOf('\ud800', 'a\0b', '</deck-citation>', 'x'.repeat(300)))
  const odd = usual => fc.oneof({ arbitrary: usual, weight: 8 }, text, fc.jsonValue({ maxDepth: 1 }), oneOf(undefined))
  const record = fields =>
    fc.record(Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, odd(value)])))
  const table = (prefix, records) => fc.dictionary(id(prefix), fc.oneof({ arbitrary: records, weight: 9 }, text))
  const time = fc.date().map(date => date.toJSON())
  const url = fc.oneof(fc.webUrl({ withFragments: true }), oneOf('a/b', 'https://github.com/A/b/wiki', 'ftp://a', ''))
  const meta = record({ stars: fc.double(), pushedAt: time, topics: fc.array(text), repo: url, image: url })
  const source = record({ title: text, url, note: text, snippet: text, meta, addedAt: time })
  const [setId, sessionId, candidateId] = ['set', 'chat', 'cand'].map(id)
  const verdict = oneOf('pending', 'kept', 'excluded')
  const status = oneOf('submitted', 'running', 'completed', 'failed')
  const snapshot = record({ items: fc.array(record({ candidateId, source }), { maxLength: 2 }) })
  const [kept, excluded] = [fc.array(candidateId), fc.array(record({ candidateId, reason: text }))]
  const params = record({ minStars: fc.double(), domainsBlock: fc.array(url), guidance: text })
  const candidate = record({ setId, sourceId: id('src'), roundId: id('round'), verdict, decidedAt: time })
  return fc.record({
    sets: table('set', record({ sessionId, createdAt: time, status })),
    sources: table('src', source),
    candidates: table('cand', candidate),
    rounds: table('round', record({ setId, sessionId, index: fc.nat(2), request: text, status, diagnostic: text })),
    selections: table('sel', record({ setId, sessionId, kept, excluded, snapshot, submittedAt: time })),
    scope_policies: fc.record({ default: record({ params }) }),
    session_active: table('chat', record({ setId })),
    favorites: table('fav', source),
  })
}

/** Gives each card and favourite a word by which it can be found after a merge. */
function markRecords({ candidates, favorites }) {
  const isRecord = ([, record]) => typeof record === 'object'
  for (const [id, record] of Object.entries(candidates).filter(isRecord)) record.reason = id
  for (const [id, record] of Object.entries(favorites).filter(isRecord)) record.note = id
}

test('in any folder each record arrives or is named, fits the contract, and arrives once', async t => {
  async function check(tables) {
    markRecords(tables)
    const deck = open(t, ':memory:')
    const { db } = deck
    const sourceDeck = new SourceDeckImport(deck, folderOf(t, tables))
    await sourceDeck.run()

    const topics = Topic.array().parse(allTopics(deck))
    const cards = Card.array().parse([FAVORITES, ...topics.map(({ id }) => id)].flatMap(id => cardsIn(deck, id)))
    const citations = Citation.array().parse(db.all('select * from selections'))
    Policy.parse(readPolicy(db))
    for (const { url, kind } of cards) assert.match(url, kind === 'text' ? /^$/ : /^https?:\/\//)
    for (const citation of citations) if (citation.count > 0) assert.equal(citedIn(citation).length, citation.count)

    const { unreadable, added } = ImportReport.parse(readImportReport(db))
    assert.deepEqual(added, countData(db))
    const arrived = new Set([
      ...[...topics, ...citations, ...db.all('select id from rounds')].map(({ id }) => id),
      ...cards.flatMap(({ reason, note }) => `${reason}\n${note}`.split('\n')),
    ])
    for (const table of ['sets', 'candidates', 'rounds', 'selections', 'favorites']) {
      for (const id of Object.keys(tables[table]))
        assert.ok(arrived.has(id) || unreadable.includes(`${table}/${id}.json`), id)
    }

    const before = rowsOf(db)
    await sourceDeck.run()
    assert.deepEqual([rowsOf(db), readImportReport(db).added], [before, NOTHING])
  }
  await fc.assert(fc.asyncProperty(arbitraryTables(), check), { ...PROPERTY, numRuns: 40 })
})
