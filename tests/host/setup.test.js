import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { temporaryFile } from './support.js'

/** Runs a set-up step in a copy of the scripts, on a machine with nothing on PATH. */
function onBareMachine(t, pretence, file, step) {
  const scripts = temporaryFile(t, 'scripts')
  cpSync('scripts', scripts, { recursive: true })
  const code = `${pretence}; (await import('${pathToFileURL(join(scripts, 'setup', file))}')).${step}()`
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', code], {
    env: { PATH: dirname(scripts) },
    encoding: 'utf8',
  })
  assert.equal(status, 1)
  return stderr
}

test('set-up says what to install when it cannot do so itself', t => {
  const oldNode = `Object.defineProperty(process.versions, 'node', { value: '20.0.0' })`
  assert.match(onBareMachine(t, oldNode, 'node.mjs', 'findNode'), /^dsh-deck needs Node 24 .* micromamba/)
  assert.match(onBareMachine(t, '', 'dsh.mjs', 'installDsh'), /Install Python 3 with pip/)
  assert.match(onBareMachine(t, 'process.getuid = () => 1000', 'chromium.mjs', 'installChromium'), /set DECK_CHROMIUM/)
})
