import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { ROOT, TOOLS } from '../paths.mjs'
import { DSH_EXECUTABLE } from '../setup/dsh.mjs'

/** The pinned DSH, with all its state in one folder. It never sees the developer's own home. */
export class DshHost {
  /** The address to open, with its login token. */
  url
  output = ''
  #process

  /** `rows` are patch rows for the web profile. */
  constructor({ folder, port = 0, env = {}, rows = [] }) {
    Object.assign(this, { folder, port, env, rows, home: join(folder, 'home'), documents: join(folder, 'documents') })
    for (const name of ['tmp', 'documents']) mkdirSync(join(folder, name), { recursive: true })
  }

  get isRunning() {
    return this.#process?.exitCode === null && this.#process.signalCode === null
  }

  get pid() {
    return this.#process?.pid
  }

  /** Runs `dsh plugin --profile web …`. */
  plugin(...args) {
    return promisify(execFile)(DSH_EXECUTABLE, ['plugin', '--profile', 'web', ...args], this.#spawnOptions())
  }

  /** A later start keeps the port, because the page's drafts are stored by origin. */
  async start() {
    const patch = join(this.folder, 'patch.yml')
    const ownRows = [
      { id: 'office-to-pdf', disabled: true }, // Its engine is not in the wheel.
      { id: 'workspace-controller', config: { documentsDirectory: this.documents } },
    ]
    writeFileSync(patch, JSON.stringify([...ownRows, ...this.rows], null, 2))
    const args = ['--profile', 'web', '--patch', patch, '--no-open', '--port', String(this.port)]
    const preload = { NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, 'scripts/dsh/preload.cjs'))}` }
    const child = (this.#process = spawn(DSH_EXECUTABLE, args, this.#spawnOptions(preload)))
    this.output = ''
    this.url = await new Promise((resolve, reject) => {
      const read = chunk => {
        this.output += chunk
        const url = /dsh web: (http\S+)\s/.exec(this.output)?.[1]
        if (url) resolve(url)
      }
      child.stdout.on('data', read)
      child.stderr.on('data', read)
      child.on('error', reject)
      child.on('close', () => reject(new Error(`DSH did not start:\n${this.output}`)))
    })
    this.port = Number(new URL(this.url).port)
  }

  async whenStopped() {
    if (this.isRunning) await once(this.#process, 'exit')
  }

  async stop(signal = 'SIGTERM') {
    this.#process?.kill(signal)
    await this.whenStopped()
  }

  #spawnOptions(extra = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('DSH_'))
    const env = {
      ...Object.fromEntries(inherited),
      DSH_HOME: this.home,
      DSH_AGENTS_HOME: join(this.folder, 'agents'),
      TMPDIR: join(this.folder, 'tmp'),
      PKG_NATIVE_CACHE_PATH: join(TOOLS, 'native'),
      // DSH installs plugins with the pnpm on PATH.
      PATH: [join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
      ...this.env,
      ...extra,
    }
    return { cwd: this.documents, env }
  }
}
