import assert from 'node:assert/strict'
import { test } from 'node:test'
import { parse } from 'csv-parse/sync'
import * as fc from 'fast-check'
import { warningsOf } from '../../host/contract/card-rules.ts'
import { findCitation } from '../../host/contract/citation-text.ts'
import { createCitation } from '../../host/deck/citations.ts'
import { addCriteria, compare, overrule, removeCriterion } from '../../host/deck/comparison.ts'
import { savePolicy } from '../../host/deck/policy-input.ts'
import { decide } from '../../host/deck/screening.ts'
import { copyTopic, loadDeck, requireTopic } from '../../host/deck/topics.ts'
import { exportTopic } from '../../host/export/export.ts'
import { openSidecar, PROPERTY, refusedAs, SESSION } from './support.js'

const sessionId = SESSION
const README = 'https://raw.githubusercontent.com/acme/one/HEAD/README.md'

/** A topic of seven cards, of which the first two are compared by two criteria. */
async function setUp(t) {
  const sidecar = await openSidecar(t)
  const { deck, github, research, workers, cardsOf } = sidecar
  const { topicId, worker } = sidecar.startTopic()
  const release = { tag_name: '1.10', published_at: '2026-03-04T00:00:00Z' }
  await worker.submit(
    github.put('acme/one', { open_issues_count: 7, release, license: { spdx_id: 'MIT' } }),
    ...['two', 'three', 'four', 'five', 'six', 'seven'].map(name => github.put(`acme/${name}`)),
  )
  await worker.finish()
  const cards = () => cardsOf(topicId)
  const criteria = () => requireTopic(deck, topicId).criteria
  const pick = index => compare(deck, { sessionId, cardId: cards()[index].id, isCompared: true })
  const answer = (index, row, answer) =>
    overrule(deck, { sessionId, cardId: cards()[index].id, criterionId: criteria()[row].id, answer })
  function startFilling() {
    research.fill({ sessionId, topicId })
    workers.at(-1).spec.observer.onPageSeen(README, { text: 'It has **full** [table](/t) support.', isHtml: false })
    return workers.at(-1)
  }
  for (const index of [0, 1]) pick(index)
  addCriteria(deck, { sessionId, topicId, text: '- [X] tables\r\n2）可离线使用\n-\n+ Tables\n3.tables' })
  const exported = (format, isComparison, language = 'en') =>
    exportTopic(deck, { topicId, format, isComparison, language })
  return { ...sidecar, topicId, cards, criteria, pick, answer, startFilling, exported }
}

const askedOf = worker =>
  worker.spec.prompt.match(/^\{"cell".*/gm).map(line => Object.values(JSON.parse(line)).slice(1).join(' ').slice(24))
const quoted = { cell: 1, answer: 'yes', sentence: 'It says so.', quotation: 'has full table support', url: README }

test('only a quotation on a page that this round fetched is evidence', async t => {
  const { deck, topicId, cards, criteria, startFilling } = await setUp(t)
  const worker = startFilling()
  worker.spec.observer.onPageSeen('https://example.com/only-listed')
  const { text } = await worker.fill(
    quoted,
    { ...quoted, cell: 2, quotation: 'works fully offline' },
    { ...quoted, cell: 3, url: 'https://github.com/acme/one' },
    { ...quoted, cell: '4', answer: 'Partly', url: 'https://example.com/only-listed' },
    { ...quoted, cell: 5 },
    'junk',
  )
  await worker.finish()
  const findings = cards()
    .slice(0, 2)
    .flatMap(card => criteria().map(({ id }) => card.cells[id].finding))
  assert.deepEqual(
    findings.map(finding => finding.evidence),
    [{ quotation: 'It has full table support.', url: README }, null, null, null],
  )
  assert.equal(findings[3].answer, 'partly')
  assert.equal(text.match(/refused/g).length, 2)
  const { status, added } = requireTopic(deck, topicId).round
  assert.deepEqual([status, added], ['done', 4])
})

test('a round is told the rules on sites, and a page that they rule out is no evidence', async t => {
  const { deck, cards, criteria, startFilling } = await setUp(t)
  savePolicy(deck, { allowedSites: ['github.com'], preferOfficialDocs: true, minStars: 5 })
  const worker = startFilling()
  assert.match(worker.spec.prompt, /^\{"allowedSites":\["github.com"\],"preferOfficialDocs":true\}$/m)
  const url = 'https://example.com/review'
  worker.spec.observer.onPageSeen(url, { text: 'It has full table support.', isHtml: false })
  assert.match((await worker.fill(quoted, { ...quoted, cell: 2, url })).text, /Cell 2: .* rules out that site/)
  assert.deepEqual(
    criteria().map(({ id }) => cards()[0].cells[id].finding.evidence?.url),
    [README, undefined],
  )
})

test('a cited comparison says which cards were excluded', async t => {
  const { deck, topicId, cards } = await setUp(t)
  const cardIds = cards().map(card => card.id)
  decide(deck, { sessionId, cardId: cardIds[0], verdict: 'excluded', reason: 'slow' })
  const { text } = createCitation(deck, { sessionId, topicId, cardIds: cardIds.slice(0, 2), withTable: true })
  assert.deepEqual(
    findCitation(text).content.sources.map(source => source.userVerdict),
    ['excluded', undefined],
  )
})

test('a round asks only for empty cells, and never replaces the user’s answer', async t => {
  const { deck, research, topicId, cards, criteria, pick, answer, startFilling } = await setUp(t)
  answer(0, 1, 'no')
  const first = startFilling()
  assert.deepEqual(askedOf(first), ['one tables', 'two tables', 'two 可离线使用'])
  answer(1, 0, 'no')
  await first.fill(...[1, 2, 3].map(cell => ({ ...quoted, cell })))
  await first.finish()
  assert.deepEqual(cards()[1].cells[criteria()[0].id], { finding: null, userAnswer: 'no' })
  assert.throws(() => research.fill({ sessionId, topicId }), refusedAs('nothing-to-fill'))

  pick(2)
  addCriteria(deck, { sessionId, topicId, text: 'small' })
  answer(0, 1, null)
  assert.deepEqual(askedOf(startFilling()), [
    'one 可离线使用',
    'one small',
    'two small',
    'three tables',
    'three 可离线使用',
    'three small',
  ])
})

test('a cell that is emptied is researched again, alone', async t => {
  const { deck, cards, criteria, startFilling } = await setUp(t)
  const first = startFilling()
  await first.fill(...[1, 2, 3, 4].map(cell => ({ cell, answer: 'unknown' })))
  await first.finish()
  overrule(deck, { sessionId, cardId: cards()[1].id, criterionId: criteria()[0].id, answer: 'empty' })
  assert.deepEqual(askedOf(startFilling()), ['two tables'])
})

test('a comparison holds six cards and twelve criteria, and a removed criterion comes back with its cells', async t => {
  const { deck, topicId, cards, criteria, pick, answer } = await setUp(t)
  for (const index of [2, 3, 4, 5]) pick(index)
  assert.throws(() => pick(6), refusedAs('too-many-compared'))
  assert.equal(cards()[6].isCompared, false)
  assert.throws(
    () => addCriteria(deck, { sessionId, topicId, text: [...'abcdefghijk'].join('\n') }),
    refusedAs('too-many-criteria'),
  )
  assert.throws(() => addCriteria(deck, { sessionId, topicId, text: 'x'.repeat(121) }), refusedAs('criterion-too-long'))

  answer(0, 0, 'yes')
  const [{ id: criterionId }] = criteria()
  removeCriterion(deck, { sessionId, topicId, criterionId, isRemoved: true })
  assert.deepEqual(
    criteria().map(({ name }) => name),
    ['可离线使用'],
  )
  removeCriterion(deck, { sessionId, topicId, criterionId, isRemoved: false })
  assert.equal(cards()[0].cells[criteria()[0].id].userAnswer, 'yes')
})

test('a copied topic has its comparison', async t => {
  const { deck, topicId, answer, cardsOf } = await setUp(t)
  answer(1, 1, 'partly')
  copyTopic(deck, 'other', topicId)
  const [{ id, criteria }] = loadDeck(deck, 'other').topics
  const { isCompared, cells } = cardsOf(id)[1]
  assert.deepEqual([isCompared, cells], [true, { [criteria[1].id]: { finding: null, userAnswer: 'partly' } }])
})

test('releases are fetched for compared cards only, once, and "none" differs from "unknown"', async t => {
  const { github, checker, topicId, cards } = await setUp(t)
  github.intercept = () => ({ status: 500 })
  await assert.rejects(checker.fetchForComparison(topicId), refusedAs('github-down'))
  assert.equal(cards()[0].release, null)
  github.reset()
  await checker.fetchForComparison(topicId)
  await checker.fetchForComparison(topicId)
  assert.equal(github.requests.length, 2)
  assert.deepEqual(
    cards()
      .slice(0, 3)
      .map(card => card.release?.latest),
    [{ tag: '1.10', publishedAt: Date.parse('2026-03-04') }, null, undefined],
  )
})

test('warnings come from checked facts alone', () => {
  const at = Date.parse('2027-01-01')
  const facts = { archived: false, fork: false, license: 'MIT', pushedAt: Date.parse('2026-01-02') }
  const warnings = changes => warningsOf({ state: 'checked', at, facts: { ...facts, ...changes } })
  assert.deepEqual([warnings({}), warnings({ pushedAt: null }), warningsOf({ state: 'unchecked' })], [[], [], []])
  assert.deepEqual(warnings({ archived: true, fork: true, license: null, pushedAt: Date.parse('2026-01-01') }), [
    'archived',
    'stale',
    'unlicensed',
    'fork',
  ])
})

test('a citation and an export of the comparison carry the table, and say what each answer rests on', async t => {
  const { deck, checker, topicId, cards, answer, startFilling, exported } = await setUp(t)
  await startFilling().fill(
    quoted,
    { cell: 2, answer: 'no', sentence: 'Needs a server.' },
    { cell: 3, answer: 'yes', sentence: 'Overruled.' },
  )
  answer(1, 0, 'no')
  await checker.fetchForComparison(topicId)
  const { text } = createCitation(deck, {
    sessionId,
    topicId,
    cardIds: cards()
      .slice(0, 2)
      .map(card => card.id),
    withTable: true,
  })
  const [one, two] = findCitation(text).content.sources
  assert.deepEqual([one.latestRelease, one.openIssues, two.latestRelease], ['1.10 (2026-03-04)', 7, 'none'])
  assert.deepEqual(
    [...one.criteria, ...two.criteria].map(cell => [
      cell.answer,
      /quotation|opinion|user|not researched/.exec(cell.basis)[0],
      cell.page,
    ]),
    [
      ['yes', 'quotation', README],
      ['no', 'opinion', undefined],
      ['no', 'user', undefined],
      ['unknown', 'not researched', undefined],
    ],
  )

  const markdown = exported('md', true).split('\n')
  assert.equal(
    markdown[2],
    '| Name | [acme/one](https://github.com/acme/one) | [acme/two](https://github.com/acme/two) |',
  )
  assert.equal(
    markdown[4],
    `| tables | **Yes** It says so. “It has full table support.” ([raw.githubusercontent.com](${README})) | **No** (Your answer) |`,
  )
  assert.equal(markdown[5], '| 可离线使用 | **No** Needs a server. (Model’s opinion) |  |')
  const [row] = parse(exported('csv', true, 'zh'), { bom: true, columns: true })
  assert.deepEqual(
    [row.名称, row.最新版本, row['可离线使用 (回答)'], row['可离线使用 (依据)'], row['tables (页面)']],
    ['acme/one', '1.10 (2026-03-04)', '否', '模型的看法', README],
  )
})

test('any reason reads back from CSV, cannot run as a formula, and stays text in one Markdown cell', async t => {
  const { deck, cards, exported } = await setUp(t)
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 3 }),
    fc.constantFrom(...'=+-@＝",;\n\r\t|\\`*_[]<>&表', '![a](https://example.com/a.png)'),
  )
  const reasons = fc
    .array(piece, { minLength: 1, maxLength: 8 })
    .map(pieces => pieces.join('').trim().replaceAll('\0', ''))
    .filter(Boolean)
  const property = fc.property(reasons, reason => {
    decide(deck, { sessionId, cardId: cards()[3].id, verdict: 'kept', reason })
    const csv = exported('csv', false)
    const rows = parse(csv, { bom: true, columns: true })
    assert.deepEqual([csv[0], rows.length, rows[0].Name], ['\ufeff', 7, 'acme/four'])
    assert.equal(rows[0].Reason, reason.replace(/(?<=^|[;\t\r\n])(?=[=+\-@＝＋－＠])/g, "'"))

    const [, , heading, , row] = exported('md', false)
      .split('\n')
      .map(line => line.replace(/\\./g, '').split('|'))
    assert.equal(row.length, heading.length)
    assert.doesNotMatch(row[3], /[<>[\]`*&]|:\/\//)
  })
  fc.assert(property, { ...PROPERTY, numRuns: 100 })
})
