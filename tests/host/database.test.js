import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { test } from 'node:test'
import { renameTopic } from '../../host/deck/history.ts'
import { requireTopic } from '../../host/deck/topics.ts'
import { Database } from '../../host/store/database.ts'
import { insertTopic, topicsInDeck } from '../../host/store/topics.ts'
import { createSidecar, openSidecar, temporaryFile } from './support.js'

test('a file from a newer release is named and left as it is', t => {
  const path = temporaryFile(t, 'deck.sqlite')
  const newer = new Database(path)
  newer.run('pragma user_version = 999')
  newer.close()
  const before = readFileSync(path)
  assert.throws(() => new Database(path), { problem: { code: 'store-newer', detail: path } })
  assert.deepEqual(readFileSync(path), before)
})

test('an action that fails halfway leaves nothing behind', t => {
  const db = new Database(temporaryFile(t, 'deck.sqlite'))
  t.after(() => db.close())
  const insert = title => insertTopic(db, { conversationId: 'chat', commandId: null, title, need: title })
  assert.throws(() => db.transaction(() => assert.fail(`halfway, after ${insert('lost')}`)), /halfway/)
  db.transaction(() => insert('kept'))
  assert.deepEqual(
    topicsInDeck(db, 'chat').map(topic => topic.title),
    ['kept'],
  )
})

/** Runs `sql` in another process, which holds its locks until the function returned is called. */
async function lock(t, path, sql) {
  const script = `globalThis.db = new (require('node:sqlite').DatabaseSync)(process.argv[1])
    db.exec(process.argv[2]); console.log(); process.stdin.resume()`
  const holder = spawn(process.execPath, ['-e', script, path, sql])
  t.after(() => holder.kill())
  await once(holder.stdout, 'data')
  return () => (holder.kill(), once(holder, 'exit'))
}

async function closedStore(t) {
  const { sidecar, path, startTopic } = await openSidecar(t)
  const { topicId } = startTopic('editors')
  await sidecar.close()
  return { path, topicId, isLocked: { problem: { code: 'store-unusable', detail: `${path}: database is locked` } } }
}

test('while another process is writing, the store opens and reads, and a change is refused until it has done', async t => {
  const { path, topicId, isLocked } = await closedStore(t)
  const unlock = await lock(t, path, 'begin immediate')
  const { deck } = await openSidecar(t, { path })
  assert.throws(() => renameTopic(deck, { topicId, title: 'Renamed' }), isLocked)
  assert.equal(requireTopic(deck, topicId).title, 'editors')
  await unlock()
  renameTopic(deck, { topicId, title: 'Renamed' })
})

test('a file that another process keeps to itself is named, and opens at the first use after that', async t => {
  const { path, topicId, isLocked } = await closedStore(t)
  const unlock = await lock(t, path, 'pragma locking_mode = exclusive; begin exclusive')
  const { sidecar } = await createSidecar(t, { path })
  assert.throws(() => sidecar.parts, isLocked)
  await unlock()
  assert.equal(requireTopic(sidecar.parts.deck, topicId).title, 'editors')
})

test('a file that a newer release migrates while this one waits for the lock keeps its format', t => {
  const path = temporaryFile(t, 'deck.sqlite')
  class Overtaken extends Database {
    transaction(work) {
      using newer = new DatabaseSync(path)
      newer.exec('pragma user_version = 999')
      return super.transaction(work)
    }
  }
  assert.throws(() => new Overtaken(path), { problem: { code: 'store-newer', detail: path } })
})
