import { randomUUID } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { constants, zstdCompressSync } from 'node:zlib'
import { expect } from '@playwright/test'
import { ApiChat, echo } from '../e2e/support/api-chat.js'
import { sampleTables, writeSourceDeck } from '../stand-ins/source-deck.js'

const WORDS = 'fast small offline typed async native plugin stream table parser 编辑器 轻量'.split(' ')
const UUID = /(?<!session-)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g
const ASKED_TURNS = 3

export const randomWords = count =>
  Array.from({ length: count }, () => WORDS[Math.floor(Math.random() * WORDS.length)]).join(' ')

/** Adds 1,000 topics of 20 cards, and resolves to how long the import took. */
export async function storeMuch(dsh) {
  writeSourceDeck(join(dsh.host.home, 'storages/source_deck'), sampleTables({ topics: 1000, cardsPerTopic: 20 }))
  const start = performance.now()
  await dsh.route('data/import', {})
  return performance.now() - start
}

/** The events of a log's last turn, as they would be `count` turns later. */
function repeatTurn(events, count, title) {
  const ids = new Map()
  const json = JSON.stringify(events)
    .replace(UUID, id => ids.get(id) ?? ids.set(id, randomUUID()).get(id))
    .replaceAll(`${title} ${ASKED_TURNS}.`, `${title} ${ASKED_TURNS + count}.`)
  const shift = seq => (seq >= events[0].seq ? seq + count * events.length : seq)
  return JSON.parse(json, (key, value) => {
    if (key === 'turn') return value + count
    return key === 'throughSeq'
      ? value + count * events.length
      : key === 'seq'
        ? shift(value)
        : key.endsWith('Seqs')
          ? value.map(shift)
          : value
  })
}

/** Chats of this many turns, one for each title. DSH writes the first three, and the rest repeat the third in its log. */
export async function chatsOf(dsh, turns, titles) {
  dsh.model.scripts.chat = echo
  const tails = new Map()
  for (const title of titles) {
    const chat = await ApiChat.create(dsh)
    await dsh.rpc('session/rename', { request: { sessionId: chat.id, title } })
    await chat.ask(...Array.from({ length: ASKED_TURNS }, (_, index) => `${title} ${index + 1}.`))
    const ends = () => chat.storedEvents().filter(event => event.type === 'turn/end')
    await expect.poll(() => ends().length).toBe(ASKED_TURNS)
    tails.set(chat, { title, from: ends().at(-2).seq })
  }
  await dsh.host.stop()
  for (const [chat, { title, from }] of tails) {
    const last = chat.storedEvents().filter(event => event.seq > from)
    const added = Array.from({ length: turns - ASKED_TURNS }, (_, index) => repeatTurn(last, index + 1, title)).flat()
    const text = added.map(event => `${JSON.stringify(event)}\n`).join('')
    if (text) appendFileSync(chat.logFile, zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } }))
  }
  await dsh.boot()
  return [...tails.keys()]
}
