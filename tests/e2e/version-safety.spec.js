import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { ApiChat, archivedIds, echo } from './support/api-chat.js'
import { button, expect, gate, never, test, toolCall } from './support/fixtures.js'

function damage(file) {
  const bytes = readFileSync(file)
  const middle = Math.floor(bytes.length / 2)
  writeFileSync(file, bytes.fill(7, middle, middle + 200))
}

test.beforeEach(({ dsh }) => {
  dsh.model.scripts.chat = echo
})

test('a chat tightened to read-only cannot write in any version, however it is reached', async ({
  chat,
  dsh,
  page,
}) => {
  const file = join(dsh.workspace.path, 'forbidden.txt')
  dsh.model.scripts.chat = ({ question, messages }) =>
    question === 'write' && messages.at(-1).content[0].type !== 'tool_result'
      ? toolCall('write', { file_path: file, content: 'x' })
      : 'Done.'
  const expectRefused = request => {
    expect(request.results.at(-1).isError).toBe(true)
    expect(existsSync(file)).toBe(false)
  }

  const first = new ApiChat(dsh, await chat.sessionId())
  await first.command('/permission danger-full-access')
  await first.ask('write')
  rmSync(file)
  const [flipped, archived, unseen, shown] = [
    await first.make(1, 'delete-turn'),
    await first.make(1, 'delete-turn'),
    await first.make(1, 'delete-turn'),
    await first.make(1, 'delete-answer'),
  ]
  await shown.command('/permission read-only')

  await test.step('after each action', async () => {
    expectRefused((await shown.make(1, 'regenerate')).requests.at(-1))
    expectRefused((await shown.edit(1, 'write')).requests.at(-1))
    for (const kind of ['delete-turn', 'delete-answer']) expectRefused(await (await first.make(1, kind)).ask('write'))
  })

  await test.step('after a flip', async () => expectRefused(await (await first.flipTo(flipped)).ask('write')))

  await test.step('in a version that no page has opened', async () => {
    await dsh.rpc('workspace/unarchiveSession', { request: { sessionId: unseen.id } })
    expectRefused(await unseen.ask('write'))
  })

  await test.step('in a version opened from DSH’s archive, which also shows it', async () => {
    await dsh.rpc('workspace/unarchiveSession', { request: { sessionId: archived.id } })
    await chat.open(archived.id)
    await expect(page.getByRole('button', { name: /Read Only/i })).toBeVisible()
    await chat.ask('write')
    expectRefused(archived.requests.at(-1))
  })
})

test('a version takes the conversation’s current title, pin and plan mode, and keeps its preset', async ({ dsh }) => {
  const first = await ApiChat.create(dsh, { agentPreset: 'ptc' })
  const { toolNames } = await first.ask('one')
  const second = await first.make(1, 'regenerate')
  expect(second.requests[0].toolNames).toEqual(toolNames)

  await dsh.rpc('session/rename', { request: { sessionId: second.id, title: 'Renamed later' } })
  await dsh.rpc('workspace/pinSession', { request: { sessionId: second.id } })
  await second.command('/plan')
  await second.flipTo(first)
  const third = await first.edit(1, 'another first question')

  for (const { id } of [first, third]) {
    const { values } = await dsh.rpc('session/projections', { request: { sessionId: id } })
    expect(values).toMatchObject({ title: 'Renamed later', plan: { active: true } })
  }
  const other = await ApiChat.create(dsh)
  const { pinnedSessionIds } = await dsh.rpc('workspace/unpinSession', { request: { sessionId: other.id } })
  expect(pinnedSessionIds).toEqual([third.id])
  await dsh.rpc('workspace/unpinSession', { request: { sessionId: third.id } })
})

test('while a turn or /compact is running, the controls are disabled and the host refuses', async ({ chat, dsh }) => {
  const first = new ApiChat(dsh, await chat.sessionId())
  await first.ask('Long enough to be worth summarizing. '.repeat(60))
  const second = await first.make(1, 'regenerate')
  await chat.expectCounter(1, '2/2')

  async function expectLockedUntil(reply) {
    for (const name of ['Regenerate', 'Edit question', 'Delete turn', 'Previous version'])
      await expect(button(chat.turn(1), name)).toBeDisabled()
    expect(await second.tryMake(1, { kind: 'regenerate' })).toMatchObject({ code: 'chat-busy' })
    expect(await dsh.route('version/flip', { sessionId: second.id, targetId: first.id })).toMatchObject({
      code: 'chat-busy',
    })
    reply.open()
    await chat.expectTurn(2)
  }

  const [answer, summary] = [gate(), gate()]
  Object.assign(dsh.model.scripts, { chat: answer.after('At last.'), compact: summary.after('A summary.') })
  await chat.send('slow')
  await second.whenRequested(2)
  await expectLockedUntil(answer)
  await Promise.all([second.command('/compact'), expectLockedUntil(summary)])
})

test('a message that is still queued after a stop locks the controls too', async ({ chat, dsh }) => {
  const first = new ApiChat(dsh, await chat.sessionId())
  dsh.model.scripts.chat = never
  await first.prompt('stopped')
  await first.whenRequested(1)
  await first.prompt('queued')
  await first.stop()
  await first.whenEnded(1)
  await expect(button(chat.turn(1), 'Regenerate')).toBeDisabled()
  expect(await first.tryMake(1, { kind: 'regenerate' })).toMatchObject({ code: 'chat-busy' })
  expect(first.requests).toHaveLength(1)
})

test('a request that is repeated makes one version', async ({ dsh }) => {
  const chat = await ApiChat.create(dsh)
  await chat.ask('one')
  const replies = await Promise.all([1, 2, 3].map(() => chat.tryMake(1, { kind: 'regenerate' }, `once-${chat.id}`)))
  expect(new Set(replies.map(reply => reply.listing.sessionId)).size).toBe(1)
  expect((await chat.listing()).forks).toMatchObject([{ count: 2 }])
})

test('neither a flip nor a comparison can lead out of its conversation', async ({ dsh }) => {
  const [chat, stranger] = [await ApiChat.create(dsh), await ApiChat.create(dsh)]
  await chat.ask('one')
  const second = await chat.make(1, 'regenerate')
  expect(await dsh.route('version/flip', { sessionId: second.id, targetId: stranger.id })).toMatchObject({
    code: 'version-gone',
  })
  const comparedIds = [stranger.id, second.id]
  expect(await dsh.route('turn/compare', { sessionId: second.id, turn: 1, comparedIds })).toMatchObject({
    code: 'version-gone',
  })
})

test('a version with a reminder keeps its row, also once it has fired, and the shown one says why', async ({
  chat,
  dsh,
}) => {
  dsh.model.scripts.title = () => 'Has a reminder'
  const reminder = toolCall('schedule_create', { prompt: 'Later', title: 'Later', after_seconds: 86_400 })
  dsh.model.scripts.chat = ({ step }) => (step === 0 ? reminder : 'Noted.')
  const first = new ApiChat(dsh, await chat.sessionId())
  await first.ask('remind me', 'two')
  const second = await first.make(2, 'regenerate')
  await expect(chat.turn(2)).toContainText('Another version keeps its sidebar row, because it has a reminder.')
  await expect(chat.row('Has a reminder')).toHaveCount(2)

  // Any turn there stands for the reminder's own, which a test cannot time.
  await first.ask('fired')
  await expect(chat.turn(2)).toContainText('Something new arrived in another version.')
  await second.flipTo(first)
  expect((await first.listing()).otherRowsBusyWith).toEqual([])
})

test('the shown version and its counter outlive a restart and the browser’s data, and a lost one drops out', async ({
  chat,
  dsh,
  page,
}) => {
  dsh.model.scripts.title = () => 'Four versions'
  const first = new ApiChat(dsh, await chat.sessionId())
  await first.ask('one')
  const second = await first.edit(1, 'two')
  const third = await second.edit(1, 'three')
  const fourth = await third.edit(1, 'four')
  await fourth.flipTo(second)
  await chat.expectCounter(1, '2/4')

  await page.goto(`${dsh.origin}/favicon.svg`)
  await page.evaluate(() => localStorage.clear())
  await chat.restartHost()
  await expect(chat.row('Four versions')).toHaveCount(1)
  await chat.row('Four versions').click()
  await chat.expectCounter(1, '2/4')
  await expect(chat.transcript).toContainText('Re: two')

  rmSync(dirname(first.logFile), { recursive: true })
  await chat.press(1, 'Previous version', '1/3')
  await expect(chat.transcript.getByRole('alert')).toHaveCount(0)
  damage(fourth.logFile)
  await chat.press(1, '1/3', '1/2')
  await chat.turn(1).getByRole('button', { name: 'Re: three' }).click()
  await chat.expectCounter(1, '2/2')
  expect((await third.ask('next')).questions).toEqual(['three', 'next'])
})

test('a tightening outlives a restart and the log that it was made in, and custom permissions are carried too', async ({
  dsh,
}) => {
  async function wideThenRegenerated() {
    const first = await ApiChat.create(dsh)
    await first.command('/permission danger-full-access')
    await first.ask('one')
    return [first, await first.make(1, 'regenerate')]
  }
  const modeOf = chat => chat.storedEvents().findLast(event => event.type === 'sandbox/mode').data.mode
  const [[healthy, damaged], [tightenedUnseen, shown]] = [await wideThenRegenerated(), await wideThenRegenerated()]
  const [wide, custom] = await wideThenRegenerated()
  await custom.command('/permission read-only')
  const left = await ApiChat.create(dsh)
  await left.ask('one')
  const neverOpened = new ApiChat(dsh, (await left.tryMake(1, { kind: 'delete-turn' })).listing.sessionId)
  await damaged.command('/permission read-only')
  await damaged.listing()
  await dsh.setPluginEnabled(false)
  await tightenedUnseen.command('/permission read-only')
  await dsh.setPluginEnabled(true)
  await dsh.host.stop()
  for (const { logFile } of [damaged, neverOpened]) damage(logFile)
  // No preset is read-only without asking, and DSH's page offers presets only.
  const neverAsk = {
    type: 'approval/policy',
    seq: custom.storedEvents().at(-1).seq + 1,
    time: Date.now(),
    data: { policy: 'never' },
  }
  appendFileSync(custom.logFile, zstdCompressSync(`${JSON.stringify(neverAsk)}\n`))
  await dsh.boot()

  await shown.flipTo(tightenedUnseen)
  expect(modeOf(tightenedUnseen)).toBe('read-only')

  await dsh.rpc('workspace/unarchiveSession', { request: { sessionId: healthy.id } })
  expect((await healthy.ask('two')).question).toBe('two')
  expect(modeOf(healthy)).toBe('read-only')
  expect((await healthy.listing()).forks).toEqual([])

  expect(await neverOpened.listing()).toMatchObject({ code: 'chat-unavailable' })
  await dsh.route('version/opened', { sessionId: left.id, isFollowing: false })
  expect(await archivedIds(dsh), 'the version that takes a damaged one’s place keeps its row').not.toContain(left.id)

  for (const version of [await custom.make(1, 'regenerate'), await custom.flipTo(wide)]) {
    const { values } = await dsh.rpc('session/projections', { request: { sessionId: version.id } })
    expect([values.permissions.currentValue, modeOf(version)]).toEqual(['custom', 'read-only'])
  }
})

test('no command is left running in a new version', async ({ dsh }) => {
  const chat = await ApiChat.create(dsh)
  await chat.ask('one')
  await chat.command('/plan think first')
  await chat.whenEnded(2)
  await chat.command('/plan off')
  const version = await chat.make(2, 'regenerate')
  const { values } = await dsh.rpc('session/projections', { request: { sessionId: version.id } })
  expect(values.plan).toEqual({ active: false, pending: false })
})

test('the source keeps its row if the new version cannot be read back from disk', async ({ dsh }) => {
  dsh.model.scripts.chat = ({ sessionId }) => (sessionId === chat.id ? 'Fine.' : never())
  const chat = await ApiChat.create(dsh)
  await chat.ask('one')
  const version = new ApiChat(dsh, (await chat.tryMake(1, { kind: 'regenerate' })).listing.sessionId)
  await version.whenRequested(1)
  damage(version.logFile)

  expect(await dsh.route('version/opened', { sessionId: version.id, isFollowing: true })).toMatchObject({
    code: 'version-unreadable',
  })
  const { archivedSessionIds } = await dsh.rpc('workspace/archiveSession', {
    request: { sessionId: version.id, stopActivity: true },
  })
  expect(archivedSessionIds).not.toContain(chat.id)
})
