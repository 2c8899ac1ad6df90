// Each action on each kind of turn, judged by what the model receives.
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ApiChat, dialogueOf, echo } from './support/api-chat.js'
import { TestDsh } from './support/dsh.js'
import { expect, gate, modelError, never, test, toolCall } from './support/fixtures.js'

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

test.describe('on a host of its own', () => {
  test.use({ ownHost: {} })

  test('every action on every kind of turn gives a version that lasts, with or without the plugin', async ({ dsh }) => {
    test.setTimeout(240_000)
    const { scripts } = dsh.model
    const versions = []

    /** Runs the four actions on one turn. `before` and `after` are the dialogue around its `questions`. */
    async function tryAllActions(chat, number, { before, questions, after }) {
      scripts.chat = echo
      const regenerated = await chat.make(number, 'regenerate')
      expect(regenerated.requests.map(dialogueOf)).toEqual([[...before, ...questions]])
      const edited = await chat.edit(number, 'edited', questions.length - 1)
      expect(edited.requests.map(dialogueOf)).toEqual([[...before, ...questions.with(-1, 'edited')]])

      const deleted = await chat.make(number, 'delete-turn')
      const unanswered = await chat.make(number, 'delete-answer')
      expect([...deleted.requests, ...unanswered.requests]).toEqual([])
      expect((await unanswered.listing()).forks).toMatchObject([{ turn: number, position: 5, count: 5 }])
      expect(dialogueOf(await unanswered.ask('next'))).toEqual([...before, ...questions, ...after, 'next'])
      await unanswered.flipTo(deleted)
      expect(dialogueOf(await deleted.ask('next'))).toEqual([...before, ...after, 'next'])
      versions.push(regenerated, edited, deleted, unanswered)
    }

    for (const [index, name] of ['first', 'middle', 'last'].entries()) {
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
      await tryAllActions(chat, 2, middle)
    })

    await test.step('a stopped turn, whose versions can still be compacted', async () => {
      const chat = await around(async chat => {
        scripts.chat = ({ step }) =>
          step === 1 ? ['Half of it', toolCall('glob', { pattern: '*' })] : ['and more', never()]
        await chat.prompt('two')
        await chat.whenRequested(3)
        await chat.stop()
      })
      await tryAllActions(chat, 2, middle)
      for (const version of versions.slice(-4)) {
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
      for (const version of versions) {
        await dsh.rpc('workspace/unarchiveSession', { request: { sessionId: version.id } })
        const count = version.requests.length
        await version.prompt(text)
        await version.whenRequested(count + 1)
        expect(version.requests.at(-1).question).toBe(text)
      }
    }

    await test.step('every version takes a message, and again after a restart', async () => {
      await expectAllTakeAMessage('before the restart')
      await dsh.restart()
      await expectAllTakeAMessage('after the restart')
    })

    await test.step('and again with the plugin uninstalled', async () => {
      await dsh.host.stop()
      await dsh.host.plugin('remove', 'dsh-deck')
      await dsh.boot()
      expect((await dsh.post('dsh-deck/version/load', '{}')).status).toBe(404)
      await expectAllTakeAMessage('without the plugin')
    })
  })
})

test('regenerate completes on the human turns of DSH’s own session logs', async () => {
  const folder = process.env.DECK_SESSION_LOGS
  test.skip(!folder, 'DECK_SESSION_LOGS names no folder of session logs')
  test.setTimeout(240_000)
  const { loadCorpus } = await import(pathToFileURL(join(dirname(folder), 'load-session-logs.mjs')))
  let logs
  const dsh = await TestDsh.start({
    prepare: host => (logs = loadCorpus(folder, host.home, join(host.folder, 'corpus'))),
  })
  try {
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
        const endOf = () =>
          version.storedEvents().find(event => event.type === 'turn/end' && event.data.turn === number)
        await expect.poll(endOf, { intervals: [200] }).toBeDefined()
        outcomes.push({ id, number, ending: endOf().data.reason.kind, requests: version.requests.length })
      }
    }
    const waiting = logs.filter(log => !log.child).values()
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
    ).toBeGreaterThanOrEqual(77)
  } finally {
    await dsh.close()
  }
})
