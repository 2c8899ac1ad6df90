import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DshHost } from '../../../scripts/dsh/host.mjs'
import { ROOT } from '../../../scripts/paths.mjs'
import { startStandIns } from '../../stand-ins/index.js'

/** The real DSH in a fresh home, with the plugin installed and the stand-ins around it. */
export class TestDsh {
  #standIns
  #cookie

  /** `prepare(host)` runs before the first start. Other options go to the stand-ins' `hostOptions`. */
  static async start({ install = `link:${ROOT}`, prepare, ...options } = {}) {
    const dsh = new TestDsh(await startStandIns(), options)
    try {
      if (install) await dsh.host.plugin('add', install)
      await prepare?.(dsh.host)
      await dsh.boot()
      return dsh
    } catch (error) {
      await dsh.close()
      throw error
    }
  }

  constructor(standIns, options, folder = mkdtempSync(join(tmpdir(), 'dsh-deck-'))) {
    const { model, github, web } = (this.#standIns = standIns)
    const host = new DshHost({ folder, ...standIns.hostOptions(options) })
    Object.assign(this, { model, github, web, host, databaseFile: join(host.home, 'dsh-deck/deck.sqlite') })
  }

  get origin() {
    return new URL(this.host.url).origin
  }

  async boot() {
    await this.host.start()
    const login = await fetch(this.host.url, { redirect: 'manual' })
    this.#cookie = login.headers
      .getSetCookie()
      .map(cookie => cookie.split(';')[0])
      .join('; ')
    this.workspace ??= (await this.rpc('workspace/initializeDefault'))?.workspace
  }

  /** Another DSH on the same home and stand-ins. Stop it with `host.stop()`. */
  async startSecond() {
    const second = new TestDsh(this.#standIns, {}, this.host.folder)
    second.workspace = this.workspace
    await second.boot()
    return second
  }

  async restart(signal) {
    await this.host.stop(signal)
    await this.boot()
  }

  reset() {
    this.#standIns.reset()
  }

  async close() {
    await this.host.stop('SIGKILL')
    await this.#standIns.close()
    rmSync(this.host.folder, { recursive: true, force: true, maxRetries: 3 })
  }

  /** Posts to the host as a logged-in page does. */
  post(path, body) {
    const headers = { cookie: this.#cookie, 'content-type': 'application/json' }
    return fetch(`${this.origin}/api/${path}`, { method: 'POST', headers, body })
  }

  /** Calls one of DSH's own methods. */
  async rpc(method, args = {}) {
    const response = await this.post(
      method,
      JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload: { args } }),
    )
    const { result } = await response.json()
    if (!result.ok) throw new Error(`${method}: ${JSON.stringify(result.error)}`)
    return result.value
  }

  /** Calls one of our routes, and returns its reply or its problem. */
  async route(name, input) {
    return (await this.post(`dsh-deck/${name}`, JSON.stringify(input))).json()
  }

  async createSession(request = {}) {
    return (await this.rpc('session/create', { request: { workspaceId: this.workspace.workspaceId, ...request } }))
      .sessionId
  }

  /** Sets DSH's own `locale` or `ui-theme`. With no preference, each page follows its browser again. */
  prefer(ns, preference) {
    return this.rpc('settings/replace', { ns, section: { preference } })
  }

  setPluginEnabled(enabled) {
    return this.rpc('pluginManager/setBundleEnabled', { name: 'dsh-deck', enabled })
  }
}
