import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { FAVORITES } from '../../host/contract/favorites.ts'
import { Card, Citation, Topic } from '../../host/contract/model.ts'
import { ImportReport, Policy } from '../../host/contract/settings.ts'
import { SourceDeckImport } from '../../host/source-deck/import.ts'
import { readImportReport, readPolicy } from '../../host/store/settings.ts'
import { countData } from '../../host/store/upkeep.ts'
import { allTopics, cardsIn, citedIn, folderOf, NOTHING, openStore, rowsOf } from './source-deck-support.js'
import { PROPERTY } from './support.js'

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
    const deck = openStore(t, ':memory:')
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
