// Each action on each kind of turn, judged by what the model receives.
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ApiChat, dialogueOf, echo } from './support/api-chat.js'
import { TestDsh } from './support/dsh.js'
import { expect, gate, modelError, never, test, toolCall } from './support/fixtures.js'
import { isThorough, sample } from './support/sample.js'

const turn = question => [question, `Re: ${question}`]
const LONG = 'Long enough to be worth summarizing. '.repeat(60)

function expectAnswersInsideSteps(events) {
  let openStep
  for (const { type, data } of events) {
    if (type === 'step/start') openStep = [data.turn, data.step]
    if (type === 'step/end') openStep = undefined
    if (type === 'assistant/message') expect([data.turn, data.step]).toEqual(openStep)
  }
}

// These share one host of their own: the first fills it with foreign logs, and the last uninstalls the plugin.
let dsh

test.beforeAll(async () => {
  dsh = await TestDsh.start()
})
test.afterAll(() => dsh?.close())

test('regenerate completes on the human turns of DSH’s own session logs', async () => {
  const folder = process.env.DECK_SESSION_LOGS
  test.skip(!folder, 'DECK_SESSION_LOGS names no folder of session logs')
  test.setTimeout(240_000)
  const { loadCorpus } = await import(pathToFileURL(join(dirname(folder), 'load-session-logs.mjs')))
  const corpus = loadCorpus(folder, dsh.host.home, join(dsh.host.folder, 'corpus'))
  const outcomes = []
  async function regenerateEachTurn({ id }) {
    const chat = new ApiChat(dsh, id)
    const { lastTurn = 0, kinds } = await chat.listing()
    for (let number = 1; number <= lastTurn; number++) {
      if (!['asked', 'unanswered'].includes(kinds[number] ?? 'asked')) continue
      const version = await chat.make(number, {
        kind: 'regenerate',
        model: { provider: 'deepseek-official', model: 'demo' },
      })
      const endOf = () => version.storedEvents().find(event => event.type === 'turn/end' && event.data.turn === number)
      await expect.poll(endOf, { intervals: [200] }).toBeDefined()
      outcomes.push({ id, number, ending: endOf().data.reason.kind, requests: version.requests.length })
    }
  }
  const waiting = sample(
    corpus.filter(log => !log.child),
    10,
  ).values()
  await Promise.all(
    Array.from({ length: 6 }, async () => {
      for (const log of waiting) await regenerateEachTurn(log)
    }),
  )
  const completed = outcomes.filter(({ ending, requests }) => ending === 'completed' && requests === 1)
  console.log(`Regenerate completed on ${completed.length} of ${outcomes.length} turns.`)
  expect(
    completed.length,
    JSON.stringify(outcomes.filter(outcome => !completed.includes(outcome))),
  ).toBeGreaterThanOrEqual(isThorough ? 77 : Math.max(1, outcomes.length))
})

test('every action on every kind of turn gives a version that lasts, with or without the plugin', async () => {
  test.setTimeout(240_000)
  const { scripts } = dsh.model
  const versions = []

  /** Runs the four actions on one turn. `before` and `after` are the dialogue around its `questions`. */
  async function tryAllActions(chat, number, { before, questions, after, outcome = 'answered' }) {
    scripts.chat = echo
    const regenerated = await chat.make(number, 'regenerate')
    expect(regenerated.requests.map(dialogueOf)).toEqual([[...before, ...questions]])
    const edited = await chat.edit(number, 'edited', questions.length - 1)
    expect(edited.requests.map(dialogueOf)).toEqual([[...before, ...questions.with(-1, 'edited')]])

    const deleted = await chat.make(number, 'delete-turn')
    const unanswered = await chat.make(number, 'delete-answer')
    expect([...deleted.requests, ...unanswered.requests]).toEqual([])
    expect((await unanswered.listing()).forks).toMatchObject([{ turn: number, position: 5, count: 5 }])
    const summaries = await dsh.route('turn/versions', { sessionId: chat.id, turn: number })
    expect(summaries.map(summary => summary.outcome)).toEqual([
      outcome,
      'answered',
      'answered',
      'deleted',
      'unanswered',
    ])
    expect(summaries.map(summary => summary.time)).toEqual(summaries.map(summary => summary.time).sort())
    const comparedIds = [deleted.id, unanswered.id]
    expect(await dsh.route('turn/compare', { sessionId: chat.id, turn: number, comparedIds })).toMatchObject({
      question: [questions.map(text => ({ text: `${text}\n\n`, change: 'added' }))],
      answer: [],
    })
    expect(dialogueOf(await unanswered.ask('next'))).toEqual([...before, ...questions, ...after, 'next'])
    await unanswered.flipTo(deleted)
    expect(dialogueOf(await deleted.ask('next'))).toEqual([...before, ...after, 'next'])
    versions.push(regenerated, edited, deleted, unanswered)
  }

  for (const [index, name] of ['first', 'middle', 'last'].entries()) {
    // The failed, stopped and steered turns below are middle ones too.
    if (name === 'middle' && !isThorough) continue
    await test.step(`the ${name} turn`, async () => {
      scripts.chat = echo
      const all = ['one', 'two', 'three']
      const chat = await ApiChat.create(dsh)
      await chat.ask(...all)
      await tryAllActions(chat, index + 1, {
        before: all.slice(0, index).flatMap(turn),
        questions: [all[index]],
        after: all.slice(index + 1).flatMap(turn),
      })
    })
  }

  /** A chat of three turns, whose second is made by `playSecond`. */
  async function around(playSecond) {
    scripts.chat = echo
    const chat = await ApiChat.create(dsh)
    await chat.ask('one')
    await playSecond(chat)
    await chat.whenEnded(2)
    scripts.chat = echo
    await chat.ask('three')
    return chat
  }
  const middle = { before: turn('one'), questions: ['two'], after: turn('three') }

  await test.step('a failed turn', async () => {
    const chat = await around(chat => {
      scripts.chat = () => modelError(400, 'refused')
      return chat.prompt('two')
    })
    await tryAllActions(chat, 2, { ...middle, outcome: 'failed' })
  })

  await test.step('a stopped turn, whose versions can still be compacted', async () => {
    const chat = await around(async chat => {
      scripts.chat = ({ step }) =>
        step === 1 ? ['Half of it', toolCall('glob', { pattern: '*' })] : ['and more', never()]
      await chat.prompt('two')
      await chat.whenRequested(3)
      await chat.stop()
    })
    await tryAllActions(chat, 2, { ...middle, outcome: 'stopped' })
    for (const version of sample(versions.slice(-4), 2)) {
      await dsh.rpc('workspace/unarchiveSession', { request: { sessionId: version.id } })
      await version.ask(LONG, 'last')
      await version.command('/compact')
      expectAnswersInsideSteps(version.storedEvents())
    }
  })

  await test.step('a steered turn', async () => {
    const chat = await around(async chat => {
      const firstStep = gate()
      scripts.chat = request => (request.question === 'two' ? firstStep.after('Starting')() : echo(request))
      await chat.prompt('two')
      await chat.whenRequested(2)
      await chat.prompt('steer', 'steer')
      firstStep.open()
    })
    await tryAllActions(chat, 2, { ...middle, questions: ['two', 'steer'] })
    const { id } = await chat.edit(2, 'steer elsewhere', 1)
    const listed = await dsh.route('turn/versions', { sessionId: id, turn: 2 })
    expect([listed[0].question, listed.at(-1).question]).toEqual(['steer', 'steer elsewhere'])
  })

  await test.step('a compacted turn', async () => {
    scripts.chat = echo
    const chat = await ApiChat.create(dsh)
    await chat.ask('one', 'two', LONG, 'four', 'five')
    await chat.command('/compact')
    await chat.ask('six')

    const sixAgain = await chat.make(6, 'regenerate')
    expect(JSON.stringify(sixAgain.requests[0].messages)).toContain('A scripted summary.')
    expect(sixAgain.requests[0].questions).not.toContain('two')
    const edited = await chat.edit(2, 'edited')
    expect(dialogueOf(edited.requests[0])).toEqual([...turn('one'), 'edited'])
    const twoAgain = await chat.make(2, 'regenerate')
    expect(dialogueOf(twoAgain.requests[0])).toEqual([...turn('one'), 'two'])

    for (const [kind, kept] of [
      ['delete-turn', []],
      ['delete-answer', ['two']],
    ]) {
      expect(await chat.tryMake(2, { kind })).toMatchObject({ code: 'turn-compacted' })
      const shortened = await chat.make(2, { kind, withLaterTurns: true })
      expect(dialogueOf(await shortened.ask('next'))).toEqual([...turn('one'), ...kept, 'next'])
      versions.push(shortened)
    }
    versions.push(sixAgain, edited, twoAgain, await chat.make(6, 'delete-turn'))
  })

  await test.step('a turn that a reminder started', async () => {
    const reminder = toolCall('schedule_create', { prompt: 'Stretch now', title: 'Stretch', after_seconds: 1 })
    scripts.chat = ({ step }) => (step === 0 ? reminder : 'Noted.')
    const chat = await ApiChat.create(dsh)
    await chat.ask('remind me')
    await chat.whenEnded(2)
    expect((await chat.listing()).kinds).toEqual({ 2: 'triggered' })

    const again = await chat.make(2, 'regenerate')
    expect(again.requests.map(request => request.questions.join().match(/Stretch now/g).length)).toEqual([1])
    expect(await chat.tryMake(2, { kind: 'edit', seq: 0, text: 'x', removedParts: [] })).toMatchObject({
      code: 'action-unavailable',
    })
    const deleted = await chat.make(2, 'delete-turn')
    expect((await deleted.ask('next')).questions).toEqual(['remind me', 'next'])
    versions.push(again, deleted)
  })

  await test.step('a goal round', async () => {
    const chat = await ApiChat.create(dsh)
    scripts.chat = () => modelError(400, 'refused')
    await chat.command('/goal tidy the attic')
    await chat.whenEnded(1)
    await chat.command('/goal clear')
    expect((await chat.listing()).kinds[1]).toBe('goal')
    expect(await chat.tryMake(1, { kind: 'regenerate' })).toMatchObject({ code: 'action-unavailable' })
    versions.push(await chat.make(1, 'delete-turn'))
  })

  // Without the plugin there is no listing to wait on, so this watches the model instead.
  async function expectAllTakeAMessage(text) {
    scripts.chat = echo
    for (const version of sample(versions, 8)) {
      await dsh.rpc('workspace/unarchiveSession', { request: { sessionId: version.id } })
      const count = version.requests.length
      await version.prompt(text)
      await version.whenRequested(count + 1)
      expect(version.requests.at(-1).question).toBe(text)
    }
  }

  await test.step('every version takes a message, and again after a restart', async step => {
    step.skip(!isThorough, 'the next step restarts too')
    await expectAllTakeAMessage('before the restart')
    await dsh.restart()
    await expectAllTakeAMessage('after the restart')
  })

  await test.step('every version loads, and takes a message, with the plugin uninstalled', async () => {
    await dsh.host.stop()
    await dsh.host.plugin('remove', 'dsh-deck')
    await dsh.boot()
    expect((await dsh.post('dsh-deck/version/load', '{}')).status).toBe(404)
    for (const { id } of versions) await dsh.rpc('session/projections', { request: { sessionId: id } })
    await expectAllTakeAMessage('without the plugin')
  })
})
