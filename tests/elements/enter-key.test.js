import { expect, nextFrame } from '@open-wc/testing'
import { sendKeys } from '@web/test-runner-commands'
import { EXAMPLES } from '../../elements/gallery/examples.ts'
import { DeckError } from '../../host/contract/problem.ts'
import { all, fill, IME_KEYS, mount, textOf, until } from './support.js'

const PANELS = EXAMPLES['dshd-panel']
const { content } = PANELS.researching
const SETTINGS = EXAMPLES['dshd-settings-page'].usual

for (const [selector, route, example] of [
  ['[aria-label="Need"]', 'research/start', { content, scene: { topics: [] } }],
  ['[aria-label="Note for the next round"]', 'research/continue', { content }],
  ['[aria-label="Criterion"]', 'criteria/add', PANELS.comparison],
  ['[aria-label="GitHub token"]', 'github/token', SETTINGS],
  ['#languages', 'policy/save', SETTINGS],
]) {
  it(`${selector} submits on Enter, but not on an input method’s Enter`, async () => {
    const routes = { [route]: () => Promise.reject(new DeckError('offline')) }
    const { stage, callsTo } = await mount(example, { routes })
    await until(() => all(stage, selector).length > 0)
    const [field] = all(stage, selector)
    fill(field, '编辑器')
    await nextFrame()
    for (const ime of IME_KEYS) field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ...ime }))
    await nextFrame()
    expect(callsTo(route)).to.eql([])
    field.focus()
    await sendKeys({ press: 'Enter' })
    await until(() => textOf(stage).includes('cannot reach DSH'))
    expect(callsTo(route)).to.have.length(1)
    expect(field.value, 'a failure keeps the text').to.equal('编辑器')
  })
}
