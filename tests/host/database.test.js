import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { Database } from '../../host/store/database.ts'
import { insertTopic, topicsInDeck } from '../../host/store/topics.ts'
import { temporaryFile } from './support.js'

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
