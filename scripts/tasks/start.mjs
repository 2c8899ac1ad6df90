import { join } from 'node:path'
import { startStandIns } from '../../tests/stand-ins/index.js'
import { build } from '../build.mjs'
import { DshHost } from '../dsh/host.mjs'
import { ROOT } from '../paths.mjs'
import { installDsh } from '../setup/dsh.mjs'
import { giveUp } from '../setup/step.mjs'

/** Slow enough to watch cards arrive. */
const DEMO_REPLY_MS = 900

const port = Number(process.env.PORT ?? 4310)
const isDemo = !process.env.DEEPSEEK_API_KEY
const folder = join(process.env.DECK_STATE_DIR ?? join(ROOT, '.state'), isDemo ? 'demo' : 'live')

installDsh()
await build()

// A steady port, because stored cards hold the addresses of their sample pictures.
const standIns = isDemo ? await startStandIns({ port: port && port + 1, replyDelayMs: DEMO_REPLY_MS }) : undefined
const host = new DshHost({ folder, port, ...standIns?.hostOptions() })
let isStopWanted = false
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    isStopWanted = true
    void host.stop()
  })
}
await host.plugin('add', `link:${ROOT}`)
await host.start()

console.log(
  isDemo
    ? '\nDEMO: the model is scripted and every repository is made up. Nothing leaves this machine.\n' +
        'Set DEEPSEEK_API_KEY for the real model and GitHub.'
    : '\nUsing the real model and GitHub.',
)
console.log(
  `\nOpen ${host.url}\nand type: /deck markdown editors for a desktop app\n\nChats are kept in ${folder}. Ctrl+C stops DSH.`,
)

await host.whenStopped()
await standIns?.close()
if (!isStopWanted) giveUp(`DSH stopped by itself. It printed:\n${host.output}`)
