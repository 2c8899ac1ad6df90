import assert from 'node:assert/strict'
import { globSync, readFileSync } from 'node:fs'
import { test } from 'node:test'
import { gzipSync } from 'node:zlib'
import { ESLint } from 'eslint'
import typescript from 'typescript-eslint'
import { THEME_FILE } from '../../scripts/dsh/theme.mjs'
import { styleFaults } from './style-faults.js'

test('the linter holds the import borders', async () => {
  const eslint = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked })
  for (const [filePath, code] of [
    ['elements/deck/x.ts', `import '../../host/store/database.ts'`],
    ['elements/deck/x.ts', `import 'react'`],
    ['elements/deck/x.ts', `import '@deepseek-ai/cordis'`],
    ['elements/deck/x.ts', `fetch('x')`],
    ['elements/state/x.ts', `import '../../host/contract/routes.ts'`],
    ['elements/bridge/x.ts', `import '../gallery/samples.ts'`],
    ['host/deck/x.ts', `import '../dsh/port.ts'`],
    ['host/dsh/x.ts', `import '../../elements/define.ts'`],
    ['host/contract/x.ts', `import '../deck/deck.ts'`],
    ['host/index.ts', `import '../tests/stand-ins/index.js'`],
  ]) {
    const [{ messages }] = await eslint.lintText(code, { filePath })
    assert.match(messages[0]?.ruleId ?? 'allowed', /no-restricted-/, `${filePath}: ${code}`)
  }
})

const THEME = readFileSync(THEME_FILE, 'utf8')

test('styles use only variables that DSH or we define, and no colour literal', () => {
  // The samples hold pictures, which have colours of their own.
  const paths = globSync('{elements,styles,tokens}/**/*.{ts,css,html}', { exclude: ['elements/gallery/*samples.ts'] })
  assert.ok(paths.includes('tokens/roles.ts'))
  assert.deepEqual(styleFaults(Object.fromEntries(paths.map(path => [path, readFileSync(path, 'utf8')])), THEME), [])
})

test('the style check finds each planted fault', () => {
  for (const [source, fault, path = 'x.ts'] of [
    ['css`a { color: #abc; }`', '#abc'],
    ['css`a{color:#AABBCC80}`', '#AABBCC80'],
    ['css`a { box-shadow: 0 0 ${size}px #000 }`', '#000'],
    ['css`a { color: var(--dsw-alias-link, #00f); }`', '#00f'],
    ...['rgb', 'rgba', 'hsl', 'hsla', 'hwb', 'lab', 'lch', 'oklab', 'OKLCH', 'color'].map(name => [
      `css\`a { color: ${name}(0 0 0) }\``,
      `${name}(`,
    ]),
    ['css`a { border: 1px solid RebeccaPurple; }`', 'RebeccaPurple'],
    ['css`a { color: color-mix(in srgb,\n var(--dsw-alias-link) 50%,\n white); }`', 'white'],
    ['css`a { color: CanvasText }`', 'CanvasText'],
    ['css`@media (forced-colors: active) { a { top: 0 } } b { color: Highlight }`', 'Highlight'],
    ['css`@media (forced-colors: active) { a { color: red } }`', 'red'],
    ['html`<p style="color: red">`', 'red'],
    ['html`<path fill="teal" />`', 'teal'],
    ['const style = { color: "gold" }', 'gold'],
    ['a { color: navy }', 'navy', 'x.css'],
    ['css`a { color: var(--dsw-text-primary) }`', '--dsw-text-primary'],
    ['css`a { --dsw-alias-ours: 0; top: var( --dsw-alias-ours) }`', '--dsw-alias-ours'],
    ['css`a { color: var(--dsw-static-neutral-00) }`', '--dsw-static-neutral-00'],
    ['css`a { color: var(--deck-typo) }`', '--deck-typo'],
  ]) {
    assert.deepEqual(styleFaults({ [path]: source }, THEME), [`${path}: ${fault}`], source)
  }
})

test('the style check lets through what only looks like a fault', () => {
  for (const source of [
    'css`a { color: currentColor; background: transparent; white-space: nowrap }`',
    'css`a:hover #add, a:not(.red) { --deck-red: 0; top: var(--deck-red) } /* color: red; */`',
    'css`a { color: rgb(from var(--dsw-alias-link) r g b / 50%) }`',
    'css`@media (forced-colors: active) { a { top: 0 } b { outline: 2px solid Highlight } }`',
    'class A { #face = "a red card" } // color: #fff',
    'a.style.setProperty("--size", size); css`a { top: var(--size) }`',
  ]) {
    assert.deepEqual(styleFaults({ 'x.ts': source }, THEME), [], source)
  }
})

test('the browser bundle is at most 60 KB gzipped', () => {
  assert.ok(gzipSync(readFileSync('lib/client.js')).length <= 60_000)
})
