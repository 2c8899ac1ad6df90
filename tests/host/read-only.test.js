import assert from 'node:assert/strict'
import { chmodSync, readdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { test } from 'node:test'
import { renameTopic } from '../../host/deck/history.ts'
import { exportTopic } from '../../host/export/export.ts'
import { openSidecar, refusedAs, temporaryFile } from './support.js'

// Permissions do not hold for root. Each test file is a process, so this reaches no other.
const NOBODY = 65534
if (process.getuid?.() === 0) process.setuid(NOBODY)

for (const [name, placeOf] of [
  ['file', path => path],
  ['folder', dirname],
]) {
  test(`a store whose ${name} is read-only at the start can be exported, and works again once it is writable`, async t => {
    const path = temporaryFile(t, '资料 #1%.sqlite')
    const first = await openSidecar(t, { path })
    const { topicId, worker } = first.startTopic()
    await worker.submit('https://example.com/early')
    await first.sidecar.close()
    const rename = ({ deck }) => renameTopic(deck, { topicId, title: 'Renamed' })

    chmodSync(placeOf(path), 0o500)
    try {
      const second = await openSidecar(t, { path })
      assert.match(exportTopic(second.deck, { topicId, format: 'md', isComparison: false, language: 'en' }), /early/)
      assert.throws(() => rename(second), refusedAs('store-unusable'))
      await second.sidecar.close()
    } finally {
      chmodSync(placeOf(path), 0o700)
    }
    assert.equal(readdirSync(dirname(path)).length, 1)
    rename(await openSidecar(t, { path }))
  })
}
