import assert from 'node:assert/strict'
import { execFile, spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { test } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { LIMITS } from '../../host/contract/limits.ts'
import { markDeleted, renameTopic } from '../../host/deck/history.ts'
import { savePolicy } from '../../host/deck/policy-input.ts'
import { decide, setFavorite } from '../../host/deck/screening.ts'
import { showTopic } from '../../host/deck/topics.ts'
import { SourceDeckImport } from '../../host/source-deck/import.ts'
import { cardById } from '../../host/store/cards.ts'
import { readImportReport } from '../../host/store/settings.ts'
import { topicById } from '../../host/store/topics.ts'
import { countData, purgeDeleted } from '../../host/store/upkeep.ts'
import { draw, sampleTables, writeSourceDeck } from '../stand-ins/source-deck.js'
import {
  cardsIn,
  folderOf,
  imported,
  NOTHING,
  openBeside,
  openStore,
  rowsOf,
  SAMPLE_COUNTS,
  setWith,
} from './source-deck-support.js'
import { openSidecar, PROPERTY, refusedAs, SESSION, temporaryFile } from './support.js'

const IMPORT_PROCESS = fileURLToPath(new URL('../fixtures/import-process.js', import.meta.url))
const assertHas = assert.partialDeepStrictEqual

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
    const { db, sourceDeck, clear } = await openBeside(t, sampleTables())
    const running = sourceDeck.runOnce()
    if (hasFinished) await running
    await clear()
    await Promise.all([running, sourceDeck.runOnce()])
    assert.deepEqual(countData(db), NOTHING)
    await Promise.all([sourceDeck.run(), sourceDeck.run()])
    assert.deepEqual([countData(db), readImportReport(db).added], [SAMPLE_COUNTS, SAMPLE_COUNTS])
  }
})

test('a folder that is absent or cannot be read is refused, and leaves no report', async t => {
  const folder = temporaryFile(t, 'source_deck')
  const { deck, sourceDeck, clear } = await openSidecar(t, { sourceDeckFolder: folder })
  await sourceDeck.runOnce()
  await clear()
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

test('Clear data in another host ends an import, and all of it can still be asked for', async t => {
  const { db, path, folder, sourceDeck } = await openBeside(t, sampleTables({ cardsPerTopic: 150 }))
  const other = await openSidecar(t, { path, sourceDeckFolder: folder })
  const running = sourceDeck.runOnce()
  while (countData(db).cards === 0) await setImmediate()
  await Promise.all([other.clear(), running])
  assert.deepEqual(countData(db), NOTHING)
  await sourceDeck.run()
  assert.deepEqual(countData(db), { ...SAMPLE_COUNTS, cards: 300 })
})

test('a Clear data that fails does not make the next import undo a deletion', async t => {
  const { db, sourceDeck, clear } = await imported(t, sampleTables())
  db.run(`delete from sets where id = 'set-0'`)
  db.run(`create trigger failing before delete on sources begin select raise(fail, 'disk I/O error'); end`)
  await assert.rejects(clear(), refusedAs('store-unusable'))
  await sourceDeck.run()
  assert.equal(topicById(db, 'set-0'), undefined)
})

test('a second host that judges cards and imports too during an import loses nothing and doubles nothing', async t => {
  const { deck, db, path, folder, sourceDeck } = await openBeside(t, sampleTables({ topics: 20, cardsPerTopic: 50 }))
  const first = promisify(execFile)(process.execPath, [IMPORT_PROCESS, path, folder])
  while (!cardById(db, 'cand-0-49') && first.child.exitCode === null) await setImmediate()
  const importing = Promise.all([first, sourceDeck.run()])
  const cardIds = cardsIn(deck, 'set-0').map(card => card.id)
  for (const cardId of cardIds) {
    decide(deck, { sessionId: SESSION, cardId, verdict: 'kept', reason: cardId })
    await setImmediate()
  }
  await importing
  assert.deepEqual(
    cardsIn(deck, 'set-0').map(card => card.reason),
    cardIds,
  )
  assert.deepEqual(countData(db), { topics: 20, cards: 1000, favorites: 20, citations: 20 })
})

test('an import that is killed at any write ends as an unbroken one does', async t => {
  const folder = folderOf(t, sampleTables({ topics: 20, cardsPerTopic: 15, sessionIds: ['a', 'b', 'c'] }))
  async function finish(...fatalWrite) {
    const path = temporaryFile(t, 'deck.sqlite')
    const child = spawnSync(process.execPath, [IMPORT_PROCESS, path, folder, ...fatalWrite])
    const deck = openStore(t, path)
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

  const { db } = openStore(t, path)
  for (const table of ['sets', 'sources', 'candidates', 'rounds', 'selections', 'favorites']) {
    const ids = db.all(`select id from ${table}`).map(row => row.id)
    assert.deepEqual(ids.sort(), Object.keys(tables[table]).sort())
  }
  const { added, unreadable } = readImportReport(db)
  assert.deepEqual([added, unreadable], [{ topics: 200, cards: 9600, favorites: 200, citations: 200 }, []])
})
