import { hash } from 'node:crypto'
import { DatabaseSync } from 'node:sqlite'
import { ROUTES } from '../../host/contract/routes.ts'
import { ApiChat } from './support/api-chat.js'
import { ChatPage } from './support/chat.js'
import { expect, INKWELL, never, steps, submit, test } from './support/fixtures.js'

test('every route refuses a stranger, malformed input and an oversized body', async ({ dsh }) => {
  for (const name of Object.keys(ROUTES)) {
    const path = `dsh-deck/${name}`
    expect((await fetch(`${dsh.origin}/api/${path}`, { method: 'POST', body: '{}' })).status, name).toBe(401)
    for (const body of ['{', '', 'null', '{"sessionId":7}']) {
      expect(await (await dsh.post(path, body)).json(), name).toMatchObject({ code: 'bad-request' })
    }
    expect(await dsh.route(name, 'x'.repeat(1024 * 1024)), name).toMatchObject({ code: 'request-too-large' })
  }
})

const listOf = (count, item) => Array.from({ length: count }, (_, index) => item(index))
const links = (count, batch = 0) => listOf(count, index => `https://example.com/${batch}/${index}`).join('\n')

/** What users have stored. Rounds and GitHub's answers may go on changing other columns and tables meanwhile. */
function stored({ databaseFile }) {
  using db = new DatabaseSync(databaseFile, { readOnly: true, timeout: 5000 })
  const digestOf = rows => hash('sha1', JSON.stringify(db.prepare(`select ${rows}`).all()))
  const tables = ['sets', 'candidates', 'selections', 'criteria', 'scope_policies', 'session_active']
  return [
    ...tables.map(table => `* from ${table}`),
    'id from rounds',
    'id from sources',
    'session_id from versions',
  ].map(digestOf)
}

test('each limit can be reached through its route, and one more is refused with nothing stored', async ({ dsh }) => {
  const { id: sessionId } = await ApiChat.create(dsh)
  const accept = async (name, input) =>
    expect((await dsh.route(name, { sessionId, ...input }))?.code, name).toBeUndefined()
  async function refuse(name, input, code) {
    const before = stored(dsh)
    expect(await dsh.route(name, name === 'policy/save' ? input : { sessionId, ...input }), name).toMatchObject({
      code,
    })
    expect(stored(dsh), `${name}: ${code}`).toEqual(before)
  }
  async function limit(name, most, inputOf, code) {
    await refuse(name, inputOf(most + 1), code)
    await accept(name, inputOf(most))
  }
  const text = length => 'x'.repeat(length)
  const shownId = async () => (await dsh.route('deck/load', { sessionId })).shownId
  dsh.model.scripts.worker = never

  await shownId()
  await limit('cards/paste', 100_000, length => ({ text: 'example.com/a '.padEnd(length, '.') }), 'too-many-links')
  await limit('cards/paste', 200, count => ({ text: links(count) }), 'too-many-links')
  const topicId = await shownId()
  const ids = (await dsh.route('cards/load', { topicId })).cards.map(card => card.id)
  await limit('cards/search', 256, length => ({ text: text(length) }), 'query-too-long')
  await limit('topic/rename', 80, length => ({ topicId, title: text(length) }), 'bad-request')
  await limit('cards/decide', 500, length => ({ cardId: ids[0], verdict: 'kept', reason: text(length) }), 'bad-request')
  await limit('citation/create', 100, count => ({ topicId, cardIds: ids.slice(0, count) }), 'citation-too-large')
  for (const cardId of ids.slice(1, 101)) await accept('cards/decide', { cardId, verdict: 'kept', reason: '' })
  await refuse('summary/send', { topicId, language: 'en' }, 'citation-too-large')

  for (const cardId of ids.slice(0, 6)) await accept('cards/compare', { cardId, isCompared: true })
  await refuse('cards/compare', { cardId: ids[6], isCompared: true }, 'too-many-compared')
  await limit('criteria/add', 120, length => ({ topicId, text: text(length) }), 'criterion-too-long')
  await limit(
    'criteria/add',
    11,
    count => ({ topicId, text: listOf(count, index => `c${index}`).join('\n') }),
    'too-many-criteria',
  )
  await refuse('policy/save', { minStars: 1, guidance: text(2001) }, 'policy-too-long')
  await refuse('policy/save', { minStars: 1, topics: listOf(201, String) }, 'policy-too-long')
  await refuse('version/import', { groups: [listOf(2500, String), listOf(2501, String)], viewedIds: [] }, 'bad-request')

  await limit('research/continue', 10_000, length => ({ topicId, note: text(length) }), 'need-too-long')
  await refuse('research/continue', { topicId, note: '' }, 'round-running')
  await refuse('research/fill', { topicId }, 'round-running')
  await limit('research/start', 10_000, length => ({ need: text(length) }), 'need-too-long')
  await accept('research/start', { need: 'a third' })
  await refuse('research/start', { need: 'a fourth' }, 'too-many-rounds')
  const { topics } = await dsh.route('deck/load', { sessionId })
  await refuse('research/continue', { topicId: topics[0].id, note: '' }, 'too-many-rounds')
  for (const { id } of topics) await accept('research/stop', { topicId: id })

  for (let batch = 1; batch < 24; batch++) await accept('cards/paste', { topicId, text: links(200, batch) })
  await accept('cards/paste', { topicId, text: links(199, 24) })
  await limit('cards/paste', 1, count => ({ topicId, text: links(count, 25) }), 'topic-full')
  await refuse('cards/search', { topicId, text: 'charts' }, 'topic-full')
  // The host is shared, and other tests need not carry these.
  await accept('data/clear', { isConfirmed: true })
})

test('replies are what the contract says, and a second tab follows the first', async ({ chat, dsh, context }) => {
  const replies = []
  chat.page.on('response', response => {
    const name = response.url().split('/api/dsh-deck/')[1]
    if (name) replies.push(response.json().then(body => ROUTES[name].output.parse(body)))
  })
  dsh.model.scripts.worker = steps(submit([INKWELL, 'acme/missing', 'https://example.com/page']))
  await chat.research('two tabs')
  const second = new ChatPage(await context.newPage(), dsh)
  await second.open(await chat.sessionId())
  await expect(second.cards).toHaveCount(3)

  await chat.keepAndCite(INKWELL)
  await expect(second.toggle(INKWELL, 'Keep')).toHaveAttribute('aria-pressed', 'true')
  expect((await Promise.all(replies)).length).toBeGreaterThanOrEqual(4)
})
