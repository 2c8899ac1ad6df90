import assert from 'node:assert/strict'
import { globSync, readFileSync } from 'node:fs'
import { test } from 'node:test'
import { gzipSync } from 'node:zlib'
import { ESLint } from 'eslint'
import typescript from 'typescript-eslint'
import { THEME_FILE } from '../../scripts/dsh/theme.mjs'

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

test('styles use only variables that DSH or we define, and no colour literal', () => {
  const source = globSync('{elements,styles,tokens}/**/*.{ts,css}')
    .map(file => readFileSync(file, 'utf8'))
    .join('\n')
  const names = (text, pattern) => new Set([...text.matchAll(pattern)].map(match => match[1]))
  const defined = names(readFileSync(THEME_FILE, 'utf8') + source, /(--[\w-]+)[:']/g)
  assert.deepEqual([...names(source, /var\((--[\w-]+)/g).difference(defined)], [])
  assert.equal(source.match(/[: ]#[\da-f]{3,8}[; ,]|\b(rgba?|hsla?|oklch)\(/gi), null)
})

test('the browser bundle is at most 60 KB gzipped', () => {
  assert.ok(gzipSync(readFileSync('lib/client.js')).length <= 60_000)
})
