import { expect } from '@playwright/test'

/** Options for a host that has the probe. */
export const WITH_PROBE = { rows: [{ insert: [{ id: 'probe', name: new URL('index.js', import.meta.url).href }] }] }

export class Probe {
  #dsh

  constructor(dsh) {
    this.#dsh = dsh
  }

  /** Starts `action`, does `meanwhile` while the deck waits for DSH's `service.method`, and returns the action's reply. */
  async during(call, action, meanwhile) {
    await this.#post('hold', call.split('.'))
    const reply = action()
    await this.#post('reached')
    await meanwhile()
    await this.#post('release')
    return reply
  }

  /** Likewise with the plugin turned off meanwhile, and on again once nothing of it is left. */
  async unloadDuring(call, action) {
    const dsh = this.#dsh
    let unloading
    const reply = await this.during(call, action, () => {
      unloading = dsh.setPluginEnabled(false)
      return expect
        .poll(async () => (await dsh.post('dsh-deck/data/count', '{}')).status, { intervals: [10] })
        .toBe(404)
    })
    await unloading
    expect(await this.census()).toEqual({ timers: 0, listeners: 0 })
    await dsh.setPluginEnabled(true)
    return reply
  }

  /** The deck's next call of DSH's `service.method` fails. */
  failOnce(call) {
    return this.#post('fail', call.split('.'))
  }

  census() {
    return this.#post('census')
  }

  async #post(name, input = null) {
    return (await this.#dsh.post(`probe/${name}`, JSON.stringify(input))).json()
  }
}
