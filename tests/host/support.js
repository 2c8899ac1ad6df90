import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { loadCards } from '../../host/deck/screening.ts'
import { settingsHandlers } from '../../host/routes/settings-handlers.ts'
import { Sidecar } from '../../host/sidecar.ts'
import { startStandIns } from '../stand-ins/index.js'

export const SESSION = 'chat'
export const NEVER_ABORTED = new AbortController().signal
export const PROPERTY = { seed: 20270102, numRuns: 300 }

export function temporaryFile(t, name) {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-deck-'))
  t.after(() => rmSync(folder, { recursive: true, force: true }))
  return join(folder, name)
}

export async function githubStandIn(t) {
  const standIns = await startStandIns()
  t.after(standIns.close)
  return standIns.github
}

/** The sidecar's own rules, on a real file and the GitHub stand-in. The test plays each round's worker. */
export async function createSidecar(
  t,
  {
    path = temporaryFile(t, 'deck.sqlite'),
    sourceDeckFolder = `${path}-absent`,
    messages,
    report = error => t.assert.ifError(error),
  } = {},
) {
  const github = await githubStandIn(t)
  const workers = []
  const runWorker = spec =>
    new Promise(resolve => {
      const call = (name, args) => spec.tools.find(tool => tool.name === name).run(args)
      workers.push({
        spec,
        find: (...queries) => call('deck_find', { queries }),
        submit: (...sources) => call('deck_submit_sources', { sources }),
        fill: (...cells) => call('deck_submit_cells', { cells }),
        finish: () => new Promise(done => setImmediate(done, resolve({ status: 'completed' }))),
      })
      spec.signal.addEventListener('abort', () => resolve({ status: 'stopped' }))
    })
  const sidecar = new Sidecar(
    { githubApiUrl: github.url, researchTimeoutMs: 2 ** 30 },
    {
      databasePath: () => path,
      sourceDeckFolder: () => sourceDeckFolder,
      githubToken: { value: async () => undefined },
      messages,
      runWorker,
      report,
    },
  )
  t.after(() => sidecar.close())
  return { sidecar, path, github, workers }
}

/** The same with its store open, and its parts at hand. */
export async function openSidecar(t, options) {
  const { sidecar, path, github, workers } = await createSidecar(t, options)
  const startTopic = (need = 'editors', sessionId = SESSION) => ({
    topicId: sidecar.parts.research.start(sessionId, need, 'command').id,
    worker: workers.at(-1),
  })
  const cardsOf = topicId => loadCards(sidecar.parts.deck, topicId).cards
  const clear = settingsHandlers(sidecar, {})['data/clear']
  return { cardsOf, clear, ...sidecar.parts, sidecar, path, github, workers, startTopic }
}

export const refusedAs = code => error => error.problem?.code === code
