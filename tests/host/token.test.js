import assert from 'node:assert/strict'
import { test } from 'node:test'
import { GitHub } from '../../host/github/github.ts'
import { replaceToken, statusOf } from '../../host/github/token.ts'
import { rateLimited } from '../stand-ins/github.js'
import { githubStandIn, NEVER_ABORTED, refusedAs } from './support.js'

async function setUp(t) {
  const standIn = await githubStandIn(t)
  const store = {
    token: null,
    value: async () => store.token,
    source: async () => store.token && 'file',
    save: async token => (store.token = token),
  }
  return { standIn, store, github: new GitHub({ apiUrl: standIn.url, token: store.value }) }
}

test('a token is read as it is pasted, and anything else is refused without being quoted', async t => {
  const { github, store } = await setUp(t)
  for (const pasted of ['ghp_abc', '\ufeff"ghp_abc"\r\n', 'Bearer ghp_abc', "export DECK_GITHUB_TOKEN='ghp_abc'"]) {
    store.token = null
    await replaceToken(github, store, pasted)
    assert.equal(store.token, 'ghp_abc')
  }
  await assert.rejects(replaceToken(github, store, 'my token is ghp_x'), {
    problem: { code: 'token-malformed', detail: '' },
  })
})

test('a token that GitHub refuses does not replace the one in use, but one that cannot be tried does', async t => {
  const { github, store, standIn } = await setUp(t)
  store.token = 'good'
  standIn.intercept = () => ({ status: 401, body: { message: 'Bad credentials' } })
  await assert.rejects(replaceToken(github, store, 'bad'), refusedAs('token-refused'))
  assert.equal(store.token, 'good')
  assert.equal((await statusOf(github, store)).problem.code, 'github-token')
  standIn.intercept = () => ({ status: 503 })
  await replaceToken(github, store, 'untried')
  assert.equal(store.token, 'untried')
})

test('the allowance can be read during a rate limit, which a new token ends', async t => {
  const { github, store, standIn } = await setUp(t)
  const state = async () =>
    (await github.check(['sample_labs/inkwell'], NEVER_ABORTED)).get('sample_labs/inkwell').state
  standIn.intercept = () => rateLimited(Date.now() + 600_000)
  await state()
  standIn.reset()
  assert.deepEqual([await state(), (await statusOf(github, store)).allowances.core.limit], ['waiting', 60])
  await replaceToken(github, store, 'ghp_abc')
  assert.equal(await state(), 'checked')
})
