// These answers are written from GitHub's documentation. The recorded ones are in github-recorded.test.js.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { GitHub } from '../../host/github/github.ts'
import { rateLimited } from '../stand-ins/github.js'
import { githubStandIn, NEVER_ABORTED, refusedAs } from './support.js'

async function setUp(t, token) {
  const server = await githubStandIn(t)
  const client = new GitHub({ apiUrl: server.url, token: async () => token?.value ?? token })
  const check = async (...names) => {
    const checks = await client.check(names, NEVER_ABORTED)
    return names.map(name => checks.get(name))
  }
  return { server, client, check }
}

const states = checks => checks.map(check => check.state)

test('twenty repositories take one search, plus a look-up for each that it omits', async t => {
  const { server, check } = await setUp(t)
  const names = Array.from({ length: 20 }, (_, index) => `acme/lib${index}`)
  for (const name of names.slice(1)) server.put(name, { fork: true })
  server.rename('acme/lib1', 'acme/renamed')
  assert.deepEqual(states(await check(...names)), ['not-found', ...Array(19).fill('checked')])
  assert.deepEqual(
    server.requests.map(({ path }) => path.split('/')[1]),
    ['search', 'repos', 'repos', 'repositories'],
  )
})

test('a search that GitHub rejects falls back to look-ups', async t => {
  const { server, check } = await setUp(t)
  server.put('acme/real')
  server.intercept = ({ query }) => (query ? { status: 422, body: { message: 'Validation Failed' } } : undefined)
  assert.deepEqual(states(await check('acme/real', 'acme/ghost')), ['checked', 'not-found'])
})

test('a private repository is neither found nor checked', async t => {
  const { server, client, check } = await setUp(t, 'token')
  server.put('acme/secret', { private: true })
  assert.deepEqual(await client.search('repo:acme/secret', NEVER_ABORTED), [])
  assert.deepEqual(states(await check('acme/secret')), ['not-found'])
})

test('a query reaches GitHub as it was written', async t => {
  const { server, client } = await setUp(t)
  await client.search('json language:c++ c# a&b=50% {x} 解析', NEVER_ABORTED)
  assert.equal(server.requests[0].query, 'json language:c++ c# a&b=50% {x} 解析 is:public')
})

test('a licence that GitHub cannot identify is "Other"', async t => {
  const { server, check } = await setUp(t)
  server.put('acme/odd', { license: { spdx_id: 'NOASSERTION', name: 'Other' } })
  assert.equal((await check('acme/odd'))[0].facts.license, 'Other')
})

const NOW = Date.parse('2027-01-01T00:00:00Z')

for (const [name, reply, waitSeconds] of [
  ['a used-up allowance', rateLimited(NOW + 90_000), 90],
  ['retry-after', { status: 429, headers: { 'retry-after': '30' } }, 30],
  [
    'a secondary limit without a time',
    { status: 403, body: { message: 'You have exceeded a secondary rate limit' } },
    60,
  ],
  ['too many failed logins', { status: 403, body: { message: 'Maximum number of login attempts exceeded.' } }, 60],
]) {
  test(`after ${name}, repositories wait and no request is made before the time`, async t => {
    t.mock.timers.enable({ apis: ['Date'], now: NOW })
    const { server, check } = await setUp(t)
    const names = ['acme/a', 'acme/b', 'acme/c']
    for (const name of names) server.put(name)
    server.intercept = () => reply
    const waiting = {
      state: 'waiting',
      retryAt: NOW + waitSeconds * 1000,
      problem: { code: 'github-limited', detail: '' },
    }
    assert.deepEqual(await check(...names), [waiting, waiting, waiting])

    server.reset()
    t.mock.timers.tick(waitSeconds * 1000 - 1)
    assert.deepEqual(states(await check(...names)), ['waiting', 'waiting', 'waiting'])
    assert.deepEqual(server.requests, [])
    t.mock.timers.tick(1)
    assert.deepEqual(states(await check(...names)), ['checked', 'checked', 'checked'])
  })
}

for (const [name, reply, code] of [
  ['a server error', { status: 502 }, 'github-down'],
  ['a login page', { body: '<html>Sign in to this network</html>' }, 'github-down'],
  ['a proxy’s 404 page', { status: 404, body: '<html>Blocked</html>' }, 'github-down'],
  ['a revoked token', { status: 401, body: { message: 'Bad credentials' } }, 'github-token'],
]) {
  test(`${name} means waiting, never "not found"`, async t => {
    const { server, check } = await setUp(t)
    server.intercept = () => reply
    const [{ state, problem }] = await check('acme/lib')
    assert.deepEqual([state, problem.code], ['waiting', code])
  })
}

test('a token that GitHub refused is not sent again before its time, and another one is sent at once', async t => {
  t.mock.timers.enable({ apis: ['Date'], now: NOW })
  const token = { value: 'revoked' }
  const { server, client, check } = await setUp(t, token)
  server.put('acme/lib')
  server.intercept = ({ headers }) =>
    headers.authorization.endsWith('revoked') ? { status: 401, body: { message: 'Bad credentials' } } : undefined
  const waiting = seconds => [
    { state: 'waiting', retryAt: NOW + seconds * 1000, problem: { code: 'github-token', detail: '' } },
  ]
  assert.deepEqual([await check('acme/lib'), await check('acme/lib')], [waiting(60), waiting(60)])
  await assert.rejects(client.search('charts', NEVER_ABORTED), refusedAs('github-token'))
  assert.equal(server.requests.length, 1)

  t.mock.timers.tick(60_000)
  assert.deepEqual([await check('acme/lib'), server.requests.length], [waiting(180), 2])
  token.value = 'new'
  assert.deepEqual(states(await check('acme/lib')), ['checked'])
})

test('the wait grows while GitHub fails, and any answer starts it over', async t => {
  t.mock.timers.enable({ apis: ['Date'], now: NOW })
  const { server, check } = await setUp(t)
  server.intercept = ({ path }) => (path.endsWith('down') ? { status: 502 } : undefined)
  const minutes = async () => ((await check('acme/down'))[0].retryAt - NOW) / 60_000
  assert.deepEqual([await minutes(), await minutes(), await minutes()], [1, 2, 4])
  await check('acme/ghost')
  assert.equal(await minutes(), 1)
})

test('a repository that GitHub withholds is unchecked, and does not hold up others', async t => {
  const { server, check } = await setUp(t)
  server.put('acme/fine')
  server.intercept = ({ path }) =>
    path.endsWith('blocked')
      ? { status: 403, body: { message: 'Resource protected by organization SAML enforcement' } }
      : undefined
  assert.deepEqual(states([...(await check('acme/blocked')), ...(await check('acme/fine'))]), ['unchecked', 'checked'])
})

test('the token does not follow a redirect to another origin', async t => {
  const { server, check } = await setUp(t, 'ghp_secret')
  const elsewhere = await githubStandIn(t)
  server.intercept = ({ path }) => ({ status: 301, headers: { location: elsewhere.url + path } })
  await check('acme/lib')
  assert.deepEqual(
    [server, elsewhere].map(({ requests }) => requests[0].headers.authorization),
    ['Bearer ghp_secret', undefined],
  )
})

test('a malformed token is refused without being quoted', async t => {
  const { check } = await setUp(t, 'ghp_sec\nret')
  assert.deepEqual((await check('acme/lib'))[0].problem, { code: 'github-token', detail: '' })
})
