import assert from 'node:assert/strict'
import { copyFileSync } from 'node:fs'
import { test } from 'node:test'
import { FAVORITES } from '../../host/contract/favorites.ts'
import { Card, Topic } from '../../host/contract/model.ts'
import { OPEN_POLICY } from '../../host/contract/policy.ts'
import { Changes } from '../../host/changes.ts'
import { loadCitation } from '../../host/deck/citations.ts'
import { loadCards, setFavorite } from '../../host/deck/screening.ts'
import { loadDeck } from '../../host/deck/topics.ts'
import { Database } from '../../host/store/database.ts'
import { MIGRATIONS } from '../../host/store/migrations.ts'
import { roundNotes } from '../../host/store/rounds.ts'
import { readPolicy, readSettings } from '../../host/store/settings.ts'
import { rememberedSettings } from '../../host/store/shared-settings.ts'
import { needOf } from '../../host/store/topics.ts'
import { versionsOf } from '../../host/store/versions.ts'
// The release that wrote each database read these values back from it.
import released from '../fixtures/format-1.json' with { type: 'json' }
import releasedInFormat2 from '../fixtures/format-2.json' with { type: 'json' }
import { readBack } from '../fixtures/read-back.js'
import { temporaryFile } from './support.js'

const TOPIC = released.topics[0].id

function openCopy(t, format) {
  const path = temporaryFile(t, 'deck.sqlite')
  copyFileSync(new URL(`../fixtures/format-${format}.sqlite`, import.meta.url), path)
  const db = new Database(path)
  t.after(() => db.close())
  assert.equal(db.get('pragma user_version').user_version, MIGRATIONS.length)
  assert.equal(db.get('pragma integrity_check').integrity_check, 'ok')
  assert.deepEqual(db.all('pragma foreign_key_check'), [])
  return { db, changes: new Changes() }
}

test('a file of format 1 opens whole', t => {
  const deck = openCopy(t, 1)
  const { db } = deck
  const { topics, shownId } = loadDeck(deck, 'chat-2')
  assert.partialDeepStrictEqual(Topic.array().parse(topics), released.topics)
  assert.equal(shownId, TOPIC)
  assert.equal(needOf(db, TOPIC), 'Markdown 编辑器, with tables')
  assert.deepEqual(roundNotes(db, TOPIC), ['smaller ones'])
  assert.partialDeepStrictEqual(Card.array().parse(loadCards(deck, TOPIC).cards), released.cards)
  assert.deepEqual(loadCitation(deck, 'chat-2', released.citation.id), released.citation)
  assert.partialDeepStrictEqual(versionsOf(db, 'chat'), released.versions)
  assert.deepEqual([...rememberedSettings(db, 'chat').values()], released.sharedSettings)
  assert.deepEqual(readSettings(db), { oneRowPerConversation: false })
})

test('what format 1 lacked starts out empty, and works', t => {
  const deck = openCopy(t, 1)
  assert.deepEqual(readPolicy(deck.db), OPEN_POLICY)
  for (const topic of loadDeck(deck, 'chat').topics) {
    const round = { kind: 'cards', dropped: 0, tokens: null }
    assert.partialDeepStrictEqual(topic, { isSubmitted: false, isDeleted: false, round })
  }
  const { cards } = loadCards(deck, TOPIC)
  const unset = { origin: 'model', claims: null, release: null, isFavorite: false, isCompared: false }
  for (const card of cards) assert.partialDeepStrictEqual(card, unset)

  setFavorite(deck, { cardId: cards[0].id, isFavorite: true })
  assert.partialDeepStrictEqual(loadCards(deck, FAVORITES).cards, [{ title: cards[0].title, note: cards[0].note }])
})

test('a file of format 2 opens whole', t => {
  assert.partialDeepStrictEqual(readBack(openCopy(t, 2)), releasedInFormat2)
})
