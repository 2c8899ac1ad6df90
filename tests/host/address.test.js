import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { parseAddress, picturePathIn, repositoryAddress } from '../../host/deck/address.ts'
import { PROPERTY } from './support.js'

test('every spelling of a repository has one key', () => {
  const spellings = `https://github.com/Acme/Lib.js http://www.github.com/acme/lib.js.git acme/lib.js github.com/acme/lib.js/
    https://github.com/acme/lib.js/tree/main/src https://GITHUB.com/acme/lib.js?tab=readme#usage git@github.com:acme/lib.js.git
    git+https://github.com/acme/lib.js.git ssh://git@github.com/acme/lib.js ssh://git@github.com:22/acme/lib.js
    www.github.com/acme/lib.js https://raw.githubusercontent.com/acme/lib.js/main/README.md
    https://link.zhihu.com/?target=https%3A//github.com/acme/lib.js https://link.juejin.cn?target=https%3A%2F%2Fgithub.com%2Facme%2Flib.js
    https://www.google.com/url?sa=D&q=https://github.com/acme/lib.js https://www.google.com/url?q=node.js&url=https%3A%2F%2Fgithub.com%2Facme%2Flib.js`
  for (const spelling of spellings.split(/\s+/))
    assert.equal(parseAddress(` ${spelling}\n`).key, 'github:acme/lib.js', spelling)
})

test('look-alikes of a repository are pages', () => {
  const pages = `https://github.com/topics/markdown https://github.com/acme https://github.com.example.com/acme/lib
    https://gist.github.com/acme/abc https://example.com/github.com/acme/lib https://github.com@example.com/acme/lib example.com/lib
    https://example.com/?target=https://github.com/acme/lib https://link.zhihu.com/?target=javascript:alert(1)`
  for (const page of pages.split(/\s+/)) assert.equal(parseAddress(page).kind, 'page', page)
})

test('a page is one card however it is linked, and its link loses any password', () => {
  const key = text => parseAddress(text).key
  assert.equal(key('http://www.example.com/a/?utm_source=x&b=1#top'), key('https://example.com/a?b=1'))
  assert.notEqual(key('https://example.com/a?b=1'), key('https://example.com/a?b=2'))
  assert.notEqual(key('https://example.com/#/one'), key('https://example.com/#/two'))
  assert.equal(parseAddress('https://user:secret@example.com/a').url, 'https://example.com/a')
})

test('a page’s name shows Chinese, but nothing that would hide or reorder it', () => {
  const names = ['wiki/编辑器', '%E2%80%AEa%20b', '%E7%BC', '%E3%85%A4'].map(
    path => parseAddress(`https://example.com/${path}`).name,
  )
  assert.deepEqual(names, [
    'example.com/wiki/编辑器',
    'example.com/%E2%80%AEa%20b',
    'example.com/%E7%BC',
    'example.com/%E3%85%A4',
  ])
})

test('only http(s) makes a link, whatever the text', () => {
  for (const text of [
    'javascript:alert(1)',
    'data:text/html,x',
    'file:///etc/hosts',
    '',
    'two words',
    'https://中xn--/',
  ]) {
    assert.equal(parseAddress(text), undefined, text)
  }
  const urls = fc.webUrl({ withFragments: true, withQueryParameters: true })
  const texts = fc.oneof(
    fc.string(),
    urls,
    fc.string({ unit: 'binary' }).map(path => `https://github.com/${path}`),
  )
  fc.assert(
    fc.property(texts, text => {
      const address = parseAddress(text)
      if (!address) return
      assert.match(address.url, /^https?:\/\//)
      assert.equal(parseAddress(address.url).key, address.key)
    }),
    PROPERTY,
  )
})

test('a picture is always a file of its own repository', () => {
  const path = picture => picturePathIn(repositoryAddress('acme/lib'), picture)
  assert.equal(path('./docs/my logo.png'), 'docs/my%20logo.png')
  assert.equal(path('https://github.com/acme/lib/blob/main/docs/logo.svg?raw=true'), 'docs/logo.svg')
  assert.equal(path('https://raw.githubusercontent.com/acme/lib/refs/heads/main/logo.png'), 'logo.png')
  assert.equal(path('../../../other/repo/main/logo.png'), 'other/repo/main/logo.png')
  const refused = [
    'https://github.com/other/lib/blob/main/a.png',
    '//example.com/a.png',
    '..%2f..%2fa.png',
    'README.md',
    '',
  ]
  for (const picture of refused) assert.equal(path(picture), null, picture)
})
