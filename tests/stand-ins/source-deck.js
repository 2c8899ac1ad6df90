// SourceDeck's folder, written from the description of its tables. `tables` is `{ [table]: { [id]: record } }`.
import { hash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CATALOGUE } from './catalogue.js'

const START = Date.UTC(2026, 5, 1)

export const minute = count => new Date(START + count * 60_000).toISOString()

/** A whole number below `limit`, always the same for the same labels. */
export const draw = (limit, ...labels) => hash('sha256', labels.join(), 'buffer').readUInt32BE() % limit

/** A record that is a string or a buffer is written as the file's whole content. */
export function writeSourceDeck(folder, tables) {
  mkdirSync(folder, { recursive: true })
  for (const [table, records] of Object.entries(tables)) {
    mkdirSync(join(folder, table), { recursive: true })
    for (const [id, record] of Object.entries(records)) {
      const isRaw = typeof record === 'string' || Buffer.isBuffer(record)
      writeFileSync(join(folder, table, `${id}.json`), isRaw ? record : JSON.stringify({ version: 1, record }))
    }
  }
  return folder
}

/**
 * All eight tables, with no two cards on one source. Topic `set-N` belongs to the next of `sessionIds`, which shows it,
 * and holds `cand-N-0` and so on. Its first card is kept, a favourite, and cited as `sel-N`. An even topic is open; an
 * odd one was submitted, and its summary is pending. The first repositories are those that the GitHub stand-in knows.
 */
export function sampleTables({ seed = 1, topics = 2, cardsPerTopic = 4, sessionIds = ['chat'] } = {}) {
  const [sets, sources, candidates, rounds, selections, active, favorites] = Array.from({ length: 7 }, () => ({}))
  for (let topic = 0; topic < topics; topic++) {
    const [setId, roundId, sessionId] = [`set-${topic}`, `round-${topic}`, sessionIds[topic % sessionIds.length]]
    const [createdAt, isSubmitted] = [minute(topic * cardsPerTopic), topic % 2 === 1]
    sets[setId] = { sessionId, origin: 'agent', createdAt, status: isSubmitted ? 'submitted' : 'open' }
    rounds[roundId] = { setId, sessionId, index: 1, request: `Earlier need ${topic}`, status: 'completed', createdAt }
    active[sessionId] = { setId, roundId }

    for (let card = 0; card < cardsPerTopic; card++) {
      const [number, sourceId] = [topic * cardsPerTopic + card, `src-${topic}-${card}`]
      const repo = CATALOGUE[number]?.fullName ?? `sample_earlier/library-${number}`
      const url = `https://github.com/${repo}`
      const meta = { repo, stars: draw(50_000, seed, sourceId), license: 'MIT', pushedAt: minute(-number) }
      const said = { title: repo, url, note: `Earlier note ${number}`, meta }
      sources[sourceId] = { ...said, origin: 'agent', dedupeKey: `url:${url}`, createdAt: minute(number) }
      const verdict = card === 0 ? 'kept' : ['pending', 'kept', 'excluded'][draw(3, seed, number)]
      candidates[`cand-${topic}-${card}`] = { setId, sourceId, roundId, verdict, createdAt: minute(number) }
      if (card === 0) favorites[`fav-${topic}`] = { ...said, addedAt: createdAt }
    }

    const [selectionId, candidateId] = [`sel-${topic}`, `cand-${topic}-0`]
    const items = [{ candidateId, source: sources[`src-${topic}-0`] }]
    selections[selectionId] = {
      ...{ setId, sessionId, requestId: selectionId, submittedAt: createdAt, kept: [candidateId], excluded: [] },
      ...(isSubmitted
        ? { kind: 'submitted', deliveryStatus: 'pending' }
        : { kind: 'reference', snapshot: { selectionId, sessionId, setId, createdAt, items } }),
    }
  }
  const params = { minStars: 50, domainsBlock: ['ads.example.com'] }
  const policies = { default: { kind: 'github', params, createdAt: minute(0), updatedAt: minute(0) } }
  return { sets, sources, candidates, rounds, selections, scope_policies: policies, session_active: active, favorites }
}
