import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { readLinks } from '../../host/deck/links.ts'
import { PROPERTY, refusedAs } from './support.js'

const urls = text => readLinks(text).links.map(({ address }) => address.url.replace('https://github.com/', ''))

const PASTES = {
  'acme/lib': ['acme/lib'],
  'acme/lib.js, other/next.js;third/x_y、acme/four。': ['acme/lib.js', 'other/next.js', 'third/x_y', 'acme/four'],
  'IBM/AIX': ['IBM/AIX'],
  'git clone git@github.com:acme/lib.git && cd lib': ['acme/lib'],
  'ssh://git@github.com/acme/one.git git://github.com/acme/two git+https://github.com/acme/three.git': [
    'acme/one',
    'acme/two',
    'acme/three',
  ],
  '- https://github.com/acme/one: big\nhttps://github.com/acme/two：很小巧\nhttps://example.com/a.html：很好': [
    'acme/one',
    'acme/two',
    'https://example.com/a.html',
  ],
  "github.com/acme/one's docs, *https://github.com/acme/two* https://example.com/a~ github.com/acme/three,acme/four": [
    'acme/one',
    'acme/two',
    'https://example.com/a',
    'acme/three',
    'acme/four',
  ],
  '1.acme/one\nRepo:acme/two\nacme/three/tree/main/docs and acme/four': [
    'acme/one',
    'acme/two',
    'acme/three',
    'acme/four',
  ],
  'https://example.com/wiki/Markdown语法': ['https://example.com/wiki/Markdown%E8%AF%AD%E6%B3%95'],
  'gh repo clone acme/lib': ['acme/lib'],
  'npm i github:acme/lib': ['acme/lib'],
  'https://github.com/acme/lib/blob/main/src/a.ts#L10 www.github.com/ACME/lib/issues/3': ['acme/lib'],
  '- [x] [Lib](https://github.com/acme/lib) - fast and/or small ![badge](https://img.example.com/a.svg)': ['acme/lib'],
  '[![CI](https://img.example.com/a.svg)](https://github.com/acme/lib/actions)': ['acme/lib'],
  '1. **acme/one**\r\n2) `acme/two`\r* _https://example.com/three_\u2028<https://example.com/four>': [
    'acme/one',
    'acme/two',
    'https://example.com/three',
    'https://example.com/four',
  ],
  '| acme/one | https://example.com/two |': ['acme/one', 'https://example.com/two'],
  'See https://example.com/a_(b), (https://example.com/c) or "https://example.com/d?x=1&y=2".': [
    'https://example.com/a_(b)',
    'https://example.com/c',
    'https://example.com/d?x=1&y=2',
  ],
  'Have you tried https://github.com/acme/lib? Or docs.rs/serde! Not README.md or Node.js.': [
    'acme/lib',
    'https://docs.rs/serde',
  ],
  'https://example.com/a,https://example.com/b': ['https://example.com/a', 'https://example.com/b'],
  '看看https://github.com/acme/one这个库，还有acme/two（地址：example.com/docs）。': [
    'acme/one',
    'acme/two',
    'https://example.com/docs',
  ],
  '推荐https://example.com/lib？很好用': ['https://example.com/lib'],
  'https://example.com/wiki/编辑器': ['https://example.com/wiki/%E7%BC%96%E8%BE%91%E5%99%A8'],
  'ｈｔｔｐｓ：／／ｇｉｔｈｕｂ．ｃｏｍ／ａｃｍｅ／ｌｉｂ': ['acme/lib'],
  '\ufeffhttps://github.com/acme/li\u200bb\u00a0': ['acme/lib'],
  'It does TCP/IP and I/O as of 2026/10, see src/net/tcp.ts and docs/intro': [],
}

for (const [text, expected] of Object.entries(PASTES)) {
  test(`reads ${JSON.stringify(text)}`, () => assert.deepEqual(urls(text), expected))
}

test('lists lines without a link, and addresses that are not for the web', () => {
  const text =
    '# My shortlist\n\n---\nacme/lib ftp://example.com/a\nacme/lib or bun.sh\n[run](javascript:alert(1))\n[docs](docs/intro)'
  assert.deepEqual(readLinks(text).unread, [
    '# My shortlist',
    'ftp://example.com/a',
    'bun.sh',
    '[run](javascript:alert(1))',
    '[docs](docs/intro)',
  ])
})

test('a page takes its Markdown link’s words, and loses its password', () => {
  const [{ title, address }] = readLinks('[The **guide**](https://me:secret@example.com/guide "Tip")').links
  assert.deepEqual([title, address.url], ['The guide', 'https://example.com/guide'])
})

test('a paste holds 200 links and 100,000 characters', () => {
  const names = count => Array.from({ length: count }, (_, index) => `acme/lib${index}`).join('\n')
  assert.equal(urls(names(200)).length, 200)
  for (const text of [names(201), 'x'.repeat(100_001)])
    assert.throws(() => readLinks(text), refusedAs('too-many-links'))
})

test('every repository is found, in order, however it is spelled, wrapped and separated', () => {
  const name = fc.stringMatching(/^[a-z][a-z\d-]{1,8}x\/[a-z][\w-]{0,8}[a-z\d]$/)
  const spelling = fc.constantFrom(
    '%',
    'https://github.com/%',
    'github.com/%/',
    'git@github.com:%.git',
    'http://www.github.com/%/tree/main',
  )
  const wrapping = fc.constantFrom(
    '%',
    '- %',
    '`%`',
    '(%)',
    'Try %.',
    '%: good',
    '%：好',
    'Is it %?',
    '试试%。',
    '「%」',
    '用%吧！',
    '**%**,',
  )
  const separator = fc.constantFrom('\n', '\r\n', '\r', ' ', '\t', '，', '\n\n')
  const entries = fc.uniqueArray(fc.tuple(name, spelling, wrapping, separator), {
    selector: ([name]) => name.toLowerCase(),
    minLength: 1,
  })
  const property = fc.property(entries, all => {
    const text = all.map(([name, spelling, wrapping, end]) => wrapping.replace('%', spelling.replace('%', name)) + end)
    assert.deepEqual(
      urls(text.join('')),
      all.map(([name]) => name),
    )
  })
  fc.assert(property, PROPERTY)
})

test('any text gives only http(s) addresses', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom('https://', 'javascript:', 'a.com', '/', '[', '](', ')', '\n', '@'),
  )
  const property = fc.property(fc.array(piece, { maxLength: 20 }), pieces =>
    readLinks(pieces.join('')).links.every(({ address }) => /^https?:$/.test(new URL(address.url).protocol)),
  )
  fc.assert(property, PROPERTY)
})
