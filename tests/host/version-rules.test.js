import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { writeCitation } from '../../host/contract/citation-text.ts'
import { partingTurn } from '../../host/versions/import.ts'
import { applyEdit, toEditable } from '../../host/versions/questions.ts'
import { currentSettings, settingsMissingFrom } from '../../host/versions/shared-settings.ts'
import { PROPERTY, refusedAs } from './support.js'

const citation = topic => writeCitation({ topic, sources: [{ title: 'a', url: 'b', check: 'c' }] })
const [A, B] = [citation('A'), citation('B')]
const message = (text, ...attachments) => ({ content: [...attachments, { type: 'text', text }] })
const textOf = ({ content }) => content.at(-1).text

test('saving a question unchanged gives the same message', () => {
  const text = fc.array(fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom(`${A} `, `${B} `, '\n')))
  fc.assert(
    fc.property(text, parts => {
      const original = message(`${parts.join('')}?`, { type: 'file', attachment: { name: 'a.txt' } })
      assert.deepEqual(applyEdit(original, toEditable(0, original).text, []), original)
    }),
    PROPERTY,
  )
})

test('a citation keeps its place in an edited sentence, and can be removed', () => {
  const original = message(`Compare ${A} with ${B} please`)
  assert.equal(toEditable(0, original).text, 'Compare with please')
  assert.equal(textOf(applyEdit(original, 'Compare with now', [])), `Compare ${A} with ${B} now`)
  assert.equal(textOf(applyEdit(original, 'Contrast with please', [])), `Contrast ${A} with ${B} please`)
  assert.equal(textOf(applyEdit(original, 'All new', [0])), `${B} All new`)
  assert.throws(() => applyEdit(original, ' \n', [0, 1]), refusedAs('question-empty'))
})

test('citations keep their places when both ends of the sentence change', () => {
  const edit = (original, text) => textOf(applyEdit(message(original), text, []))
  assert.equal(
    edit(`Is ${A} better than ${B} for us?`, 'Why is better than for our app?'),
    `Why is ${A} better than ${B} for our app?`,
  )
  assert.equal(
    edit(`Is ${A} better than ${B} `, 'Why is better than in speed?'),
    `Why is ${A} better than ${B} in speed?`,
  )
  assert.equal(edit(`请比较${A} 和${B} 的性能`, '帮我比较和的体积'), `帮我比较${A} 和${B} 的体积`)
})

const modes = (...changes) => changes.map(([time, mode]) => ({ type: 'sandbox/mode', time, data: { mode } }))
const modeFor = (log, shown, ...others) =>
  settingsMissingFrom(log, currentSettings(shown, others)).map(event => event.data.mode)

test('a version that was tightened in another tab is not widened by the shown one', () => {
  const [shown, tightened] = [modes([1, 'wide']), modes([1, 'wide'], [2, 'tight'])]
  assert.deepEqual(modeFor(tightened, shown, tightened), [])
  assert.deepEqual(modeFor(shown, shown, tightened), ['tight'])
})

test('a default that DSH fills in on waking an old version does not widen the conversation', () => {
  const [shown, justWoken] = [modes([1, 'wide'], [2, 'tight']), modes([3, 'wide'])]
  assert.deepEqual(modeFor(justWoken, shown, justWoken), ['tight'])
})

test('the settings of a version that has not changed are not looked for again', () => {
  let reads = 0
  const idle = [
    {
      get type() {
        return `read ${++reads}`
      },
    },
  ]
  currentSettings(modes([1, 'wide']), [idle])
  const readsAtFirst = reads
  currentSettings(modes([1, 'wide'], [2, 'tight']), [idle])
  assert.equal(reads, readsAtFirst)
})

/** A stored session from "type turn" words. Events get their seq as their time, as the copies in a fork share it. */
function stored(words, inheritedCount = 0) {
  const log = words.split(', ').map((word, seq) => {
    const [type, turn] = word.split(' ')
    return { type, seq, time: seq, data: { turn: Number(turn), reason: { kind: 'completed' } } }
  })
  return { log, inheritedCount }
}

test('an imported version parts from its parent at the turn that it redid', () => {
  const firstTurn = 'turn/start 1, assistant/message, turn/end 1'
  const parent = stored(`${firstTurn}, turn/start 2, assistant/message, turn/end 2`)
  const regenerated = stored(`${firstTurn}, session/end-seed, turn/start 2, assistant/message, turn/end 2`, 3)
  const questionOnly = stored(`${firstTurn}, turn/start 2, turn/end 2, session/end-seed, turn/start 3, turn/end 3`, 5)
  assert.equal(partingTurn(regenerated, parent), 2)
  assert.equal(partingTurn(regenerated, undefined), 2)
  assert.equal(partingTurn(questionOnly, parent), 2)
  assert.equal(partingTurn(regenerated, stored(firstTurn)), undefined, 'a Branch from the end is no version')
})
