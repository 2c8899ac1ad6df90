import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { compareTurns } from '../../host/versions/comparison.ts'
import { MAX_WORD_PIECES, textDifferences } from '../../host/versions/differences.ts'
import { firstLineOf, linesOf } from '../../host/versions/lines.ts'
import { PROPERTY } from './support.js'

const without = (change, rows) =>
  rows
    .flat()
    .flatMap(piece => (piece.change === change ? [] : piece.text))
    .join('')
const MARKS = { removed: text => `[-${text}]`, added: text => `[+${text}]` }
const marked = async (before, after) =>
  (await textDifferences(before, after)).map(row =>
    row.map(({ text, change }) => MARKS[change]?.(text) ?? text).join(''),
  )
const answering = (...answers) => ({ questions: [], attachments: [], answers })

test('the pieces rebuild both texts, and equal texts have no marks', async () => {
  const bit = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom('the ', 'cat ', 'sat', '我们', '需要', '编辑器', '，', ' ', '\t') },
    { weight: 2, arbitrary: fc.constantFrom('\n', '\n\n', '\r\n', '\n```\n', '\n~~~~js\n') },
    { weight: 1, arbitrary: fc.string({ unit: 'grapheme', maxLength: 4 }) },
  )
  // Most bits are shared, so that lines are alike and get marked word by word.
  const pair = fc.oneof(
    { weight: 4, arbitrary: bit.map(text => [text, text]) },
    { weight: 1, arbitrary: fc.tuple(bit, bit) },
  )
  await fc.assert(
    fc.asyncProperty(fc.array(pair, { maxLength: 80, size: 'max' }), async pairs => {
      const [before, after] = [0, 1].map(side => pairs.map(pair => pair[side]).join(''))
      const rows = await textDifferences(before, after)
      assert.deepEqual([without('added', rows), without('removed', rows)], [before, after])
      assert.equal(
        rows.flat().some(piece => piece.change),
        before !== after,
      )
      assert.ok(rows.flat().every(({ text }) => text !== '' && text.isWellFormed()))
    }),
    PROPERTY,
  )
})

test('prose is marked by words, in Chinese too, and a rewritten phrase as one', async () => {
  assert.deepEqual(await marked('Use it for very small, local apps.', 'Use it for large apps.'), [
    'Use it for [-very small, local ][+large ]apps.',
  ])
  assert.deepEqual(await marked('Pick the red one here today.', 'Pick a blue one here today.'), [
    'Pick [-the red][+a blue] one here today.',
  ])
  assert.deepEqual(await marked('我们明天去北京开会。', '我们今天去南京开会。'), [
    '我们[-明天][+今天]去[-北京][+南京]开会。',
  ])
})

test('a paragraph stands beside the one that it resembles, and one that resembles none is marked whole', async () => {
  assert.deepEqual(
    await marked('It is the best choice.\n\nGood luck.', 'First a warning.\n\nIt is the safe choice.\n\nAsk again!'),
    ['[+First a warning.\n\n]', 'It is the [-best][+safe] choice.\n\n', '[-Good luck.][+Ask again!]'],
  )
})

test('code is marked by lines, and its indentation counts', async () => {
  assert.deepEqual(await marked('```py\nif a:\n  b(1)\nc()\n```', '```py\nif a:\n  b(2)\n  c()\n```'), [
    '```py\nif a:\n',
    '[-  b(1)\n][-c()\n][+  b(2)\n][+  c()\n]',
    '```',
  ])
})

test('only a fence of the same kind, and as long, ends code', () => {
  const lines = linesOf('```inline``` text\n````md\n```\n~~~~\n\n````\n\nprose')
  assert.deepEqual(
    lines.map(line => line.isCode),
    [false, true, true, true, true, true, false],
  )
})

test('a line that is last in only one version is not marked', async () => {
  const { answer } = await compareTurns(answering('Same.'), answering('Same.', 'More.'))
  assert.deepEqual(
    answer.flat().map(piece => piece.change),
    [undefined, 'added'],
  )
})

test('a first line leaves out Markdown’s marks', () => {
  assert.equal(firstLineOf('\n---\n## Use **`inkwell`**\nmore'), 'Use inkwell')
  assert.equal(firstLineOf('```js\n-1 * x\n```'), '-1 * x')
})

const repeated = (count, make, separator = '') =>
  Array.from({ length: count }, (_, index) => make(index)).join(separator)

test('a very long answer is cut, gives the page few pieces, and lets other work run meanwhile', async t => {
  const long = word => repeated(20_000, index => `line ${index} has ${word} in it and ${word} again`, '\n')
  let othersRan = 0
  let next = setImmediate(function run() {
    othersRan++
    next = setImmediate(run)
  })
  t.after(() => clearImmediate(next))
  const { answer, isCut } = await compareTurns(answering(long('red')), answering(long('blue')))
  assert.ok(isCut)
  assert.ok(long('red').startsWith(without('added', answer)) && long('blue').startsWith(without('removed', answer)))
  assert.ok(answer.filter(row => row.some(piece => !piece.change)).flat().length <= MAX_WORD_PIECES)
  assert.ok(othersRan > 1000)
})

test('one changed word is found in a line of 100,000 characters', async () => {
  const half = repeated(5000, index => `第${index}句话在这里。`)
  const { answer, isCut } = await compareTurns(answering(`${half}北京。${half}`), answering(`${half}南京。${half}`))
  assert.deepEqual(
    [isCut, ...answer.flat().flatMap(piece => (piece.change ? piece.text : []))],
    [false, '北京', '南京'],
  )
})
