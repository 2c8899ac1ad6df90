// GitHub's real answers, as recorded by the Octokit project in @octokit/fixtures (MIT).
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { GitHub } from '../../host/github/github.ts'
import { NEVER_ABORTED } from './support.js'

async function replay(t, scenario) {
  const recordings = createRequire(import.meta.url)(
    `@octokit/fixtures/scenarios/api.github.com/${scenario}/raw-fixture.json`,
  )
  const server = createServer(({ url }, response) => {
    const {
      status,
      rawHeaders,
      response: body,
    } = recordings.find(({ method, path }) => method === 'get' && path === url)
    const headers = rawHeaders.map(text => text.replace('https://api.github.com', apiUrl))
    // The recorded body was parsed, so its length has changed.
    headers.splice(headers.indexOf('Content-Length'), 2)
    response.writeHead(status, headers).end(JSON.stringify(body))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  t.after(() => server.close())
  const apiUrl = `http://127.0.0.1:${server.address().port}`
  const github = new GitHub({ apiUrl, token: async () => undefined })
  return async name => (await github.check([name], NEVER_ABORTED)).get(name)
}

test('reads a recorded repository, and takes the last push and not the last update', async t => {
  const check = await replay(t, 'get-repository')
  assert.deepEqual((await check('octokit-fixture-org/hello-world')).facts, {
    githubId: 103703892,
    fullName: 'octokit-fixture-org/hello-world',
    description: null,
    stars: 0,
    pushedAt: Date.parse('2017-11-03T20:11:46Z'),
    language: null,
    license: null,
    openIssues: 0,
    archived: false,
    fork: false,
    topics: ['fixtures', 'hello', 'hello-world'],
    avatarUrl: 'https://avatars.githubusercontent.com/u/31898100?v=4',
  })
})

test('follows a recorded rename to the new name and GitHub’s id', async t => {
  const oldName = 'octokit-fixture-org/tmp-scenario-rename-repository-20220719044033126-ukeod'
  const { facts } = await (await replay(t, 'rename-repository'))(oldName)
  assert.deepEqual([facts.githubId, facts.fullName], [515436299, `${oldName}-newname`])
})
