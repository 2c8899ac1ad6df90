import { expect, nextFrame } from '@open-wc/testing'
import { sendKeys } from '@web/test-runner-commands'
import { EXAMPLES } from '../../elements/gallery/examples.ts'
import { readRule } from '../../elements/settings/policy-fields.ts'
import { DeckError } from '../../host/contract/problem.ts'
import { all, mount, named, textOf, until } from './support.js'

const { usual } = EXAMPLES['dshd-settings-page']
const field = (stage, name) => all(stage, `#${name}`)[0]

describe('the policy', () => {
  it('reads numbers and lists as they are typed, and guesses at no ambiguous number', () => {
    const counts = { '': 0, ' 1,000 ': 1000, '１２': 12, '1.5K': 1500, '2万': 20_000, '1 000': 1000, '500+': 500 }
    expect(Object.keys(counts).map(typed => readRule(0, typed))).to.eql(Object.values(counts))
    for (const typed of ['1.000', '1,5', '-3', 'many', '1e99'])
      expect(() => readRule(0, typed), typed).to.throw('bad-number')
    expect(readRule([], 'C++，Go、Jupyter Notebook;\r\n')).to.eql(['C++', 'Go', 'Jupyter Notebook'])
  })

  it('keeps a text that could not be saved, says why, and saves it on the next try', async () => {
    let isOffline = true
    const routes = { 'policy/save': (_input, save) => (isOffline ? Promise.reject(new DeckError('offline')) : save()) }
    const { stage } = await mount(usual, { routes })
    field(stage, 'minStars').focus()
    await sendKeys({ type: '2k' })
    await sendKeys({ press: 'Enter' })
    await until(() => textOf(stage).includes('cannot reach DSH'))
    expect([field(stage, 'minStars').value, textOf(stage).includes('Saved')]).to.eql(['2k', false])
    isOffline = false
    await sendKeys({ press: 'Tab' })
    await until(() => textOf(stage).includes('Saved') && field(stage, 'minStars').value === '2000')
  })

  it('keeps a field’s refusal while others are saved, and saves guidance when the typing pauses', async () => {
    const { stage, callsTo } = await mount(usual)
    field(stage, 'minStars').focus()
    await sendKeys({ type: 'many' })
    field(stage, 'guidance').focus()
    await sendKeys({ type: 'Small ones ' })
    await until(() => callsTo('policy/save').at(-1)?.guidance === 'Small ones ')
    await nextFrame()
    expect(textOf(stage)).to.include('not a whole number').and.not.include('Saved')
  })

  it('takes a preset without touching the user’s sites and guidance', async () => {
    const { stage, callsTo } = await mount(usual)
    named(stage, 'Established').click()
    await until(() => field(stage, 'minStars').value === '1000')
    expect(all(stage, '[aria-pressed=true]').map(button => button.textContent.trim())).to.eql(['Established'])
    expect(callsTo('policy/save')[0]).not.to.have.any.keys('blockedSites', 'allowedSites', 'guidance')
  })

  it('has no rule on facts left after "Anything"', async () => {
    const { stage } = await mount(usual)
    field(stage, 'languages').focus()
    await sendKeys({ type: 'Rust\n' })
    await until(() => textOf(stage).includes('Saved'))
    named(stage, 'Anything').click()
    await until(() => field(stage, 'languages').value === '')
  })
})

it('clears no data until the confirmation, which says what goes, is accepted', async () => {
  const { stage, callsTo } = await mount(usual)
  for (const choice of ['Cancel', 'Clear for good']) {
    expect(callsTo('data/clear')).to.eql([])
    named(stage, 'Clear data').click()
    await until(() => textOf(stage).includes('12 topics, 140 cards, 5 favorites and 9 citations'))
    named(stage, choice).click()
    await until(() => !named(stage, choice))
  }
  expect(callsTo('data/clear')).to.have.length(1)
})
