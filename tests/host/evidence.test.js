import assert from 'node:assert/strict'
import { test } from 'node:test'
import { QuotablePage } from '../../host/research/evidence.ts'

const HTML = `<SCRIPT>"works fully offline"</SCRIPT><!-- has no plugins --><style-guide><p class="[&>svg]:x">Hello there. Tables &amp; maths
  are <b>un</b>supported on&nbsp;Windows since v1.5.<br>Written in C++.</p><ol><li>暂不支持 <a href="/x">离线</a> 使用，需要服务器。</ol>`
const MARKDOWN = `A simple editor. <!-- works fully offline -->

    for (let i=0;i<n;i++) draw()

Renders [GFM][gfm] ![new](a.svg) and \`Vec<String>\`
maths. Requires Node < 18. ~~Has a plugin store.~~

- [ ] Offline mode support

| Feature | Has |
|---|---|
| Spell check | × |

[gfm]: https://example.com`

test('a quotation is found whatever its spacing and markup, and the page’s own sentence is what shows', () => {
  const [html, markdown] = [
    new QuotablePage({ text: HTML, isHtml: true }),
    new QuotablePage({ text: MARKDOWN, isHtml: false }),
  ]
  for (const [page, quotation, passage] of [
    [html, '“maths are **unsupported** on <i>Windows</i>…”', 'Tables & maths are unsupported on Windows since v1.5.'],
    [html, 'Written in [C++](https://example.com)', 'Written in C++.'],
    [html, '1. 支持离线使用,需要', '暂不支持 离线 使用，需要服务器。'],
    [markdown, 'Renders GFM and Vec<String> maths', 'Renders GFM and Vec<String> maths.'],
    [markdown, 'Renders [GFM][gfm] ![new](a.svg) and', 'Renders GFM and Vec<String> maths.'],
    [markdown, 'Offline mode support', '[ ] Offline mode support'],
    [markdown, '| Spell check | × |', 'Spell check | ×'],
  ]) {
    assert.equal(page.passageWith(quotation), passage)
  }
  const changed = {
    [HTML]: [
      'Tables & maths are supported',
      'supported on Windows',
      'Tables … on Windows',
      'Windows since v15',
      'Written in C#',
      'has no plugins',
      'are',
      '',
      '*** ... ***',
    ],
    [MARKDOWN]: [
      'A simple editor <that works offline>',
      '[A simple editor](that works offline)',
      'Requires Node >= 18',
      'and Vec<u8> maths',
      '| Spell check | √ |',
      'Has a plugin store',
    ],
  }
  for (const [page, source] of [
    [html, HTML],
    [markdown, MARKDOWN],
  ]) {
    for (const quotation of [...changed[source], 'works fully offline'])
      assert.equal(page.passageWith(quotation), undefined, quotation)
  }
})
