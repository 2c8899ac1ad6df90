import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { findCitation, writeCitation } from '../../host/contract/citation-text.ts'
import { PROPERTY } from './support.js'

const TRAPS = [
  'dsh-session:abc',
  ' /compact ',
  '\n',
  '\u3000/plan',
  '</deck-citation>',
  '<deck-citation>',
  ' @file',
  '"',
  '\\',
  '\u2028',
  '}',
]
const text = fc
  .array(fc.oneof(fc.constantFrom(...TRAPS), fc.string({ unit: 'binary', maxLength: 4 })))
  .map(parts => parts.join(''))
const source = fc.record({ title: text, url: text, check: text, note: text }, { noNullPrototype: true })
const content = fc.record(
  { topic: text, sources: fc.array(source, { minLength: 1, maxLength: 3 }) },
  { noNullPrototype: true },
)

test('a citation is found again in any message, with the same content', () => {
  fc.assert(
    fc.property(text, content, text, (before, content, after) => {
      const citation = writeCitation(content)
      const expected = { start: before.length, end: before.length + citation.length, content }
      assert.deepEqual(findCitation(before + citation + after), expected)
    }),
    PROPERTY,
  )
})

test('nothing in a citation is a session link, a command, a mention or a tag', () => {
  fc.assert(
    fc.property(content, content => {
      const inside = writeCitation(content).split('\n').slice(1, -1).join('\n')
      assert.doesNotMatch(inside, /dsh-session:|(^|\s)[/@]|</)
    }),
    PROPERTY,
  )
})

test('text that only resembles a citation is passed over', () => {
  const real = writeCitation({ topic: 't', sources: [{ title: 'a', url: 'b', check: 'c' }] })
  for (const line of ['{broken}', '{"title":1}', '{"title":"a","url":"b","check":"c","note":{}}']) {
    const fake = `<deck-citation>\nx\n{"topic":"t"}\n${line}\n</deck-citation>`
    assert.equal(findCitation(fake + real).start, fake.length)
  }
  assert.equal(findCitation(real + real, 1).start, real.length)
})
