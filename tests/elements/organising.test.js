import { expect, nextFrame, oneEvent } from '@open-wc/testing'
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands'
import { EXAMPLES } from '../../elements/gallery/examples.ts'
import { CARDS, checked, COMPARED, ROUNDS, sampleCard, sampleTopic } from '../../elements/gallery/samples.ts'
import { all, fill, focused, IME_KEYS, mount, named, textOf, until } from './support.js'

const PANELS = EXAMPLES['dshd-panel']
const mountPanel = (scene, options) => mount({ content: PANELS.researching.content, scene }, options)
const titles = stage => all(stage, 'article').map(card => card.ariaLabel.replace('sample_labs/', ''))
const card = (stage, name) => named(stage, `sample_labs/${name}`)
const arrival = (revision, ...cards) => ({ type: 'cards', revision, topicId: 'editors', cards, removedIds: [] })
const starred = (name, stars, more) =>
  sampleCard(name, { check: checked({ stars, pushedAt: Date.now() - stars }), ...more })
const cards = [
  starred('b10', 5),
  sampleCard('ghost', { check: { state: 'not-found', at: 0 } }),
  starred('b9', 0),
  starred('a', 70),
]

async function choose(stage, menu, item) {
  named(stage, menu).click()
  await until(() => named(stage, item))
  named(stage, item).click()
  await nextFrame()
}

async function pointAt(element) {
  const { x, y } = element.getBoundingClientRect()
  await sendMouse({ type: 'move', position: [Math.round(x) + 4, Math.round(y) + 4] })
  await until(() => element.matches(':hover'))
}

afterEach(() => resetMouse())

describe('order', () => {
  it('sorts by stars, last push, name or arrival, with unknown figures after zero', async () => {
    const { stage } = await mountPanel({ cards })
    for (const [sort, expected] of Object.entries({
      Stars: 'a b10 b9 ghost',
      'Last push': 'b9 b10 a ghost',
      Name: 'a b9 b10 ghost',
      Arrival: 'b10 ghost b9 a',
    })) {
      await choose(stage, 'Sort', sort)
      expect(titles(stage).join(' '), sort).to.equal(expected)
    }
  })

  it('folds cards outside the policy, from where they can be kept', async () => {
    const { stage } = await mountPanel({ cards: [CARDS['outside the policy'], CARDS.checked] })
    expect(titles(stage)).to.eql(['marklet'])
    named(stage, 'Outside your policy (1)').click()
    await until(() => textOf(stage).includes('Outside your policy: stars, a fork'))
    named(card(stage, 'nibble'), 'Keep').click()
    await until(() => !named(stage, 'Outside your policy (1)'))
    expect(titles(stage)).to.eql(['nibble', 'marklet'])
  })
})

describe('arriving cards', () => {
  const tall = starred('tall', 999, { note: 'A long note. '.repeat(30) })

  async function expectStill(button, app, ...arriving) {
    await pointAt(button)
    const before = button.getBoundingClientRect().toJSON()
    app.feed.receive(arrival(9, ...arriving))
    app.feed.receive({ type: 'topic', revision: 10, topic: sampleTopic(ROUNDS.failed) })
    await nextFrame()
    expect(button.getBoundingClientRect().toJSON()).to.eql(before)
  }

  it('do not move the card under the pointer by sorting before it, stretching its row, waiting or failing', async () => {
    const { stage, app } = await mountPanel({ cards: [cards[0]] }, { width: 700 })
    await choose(stage, 'Sort', 'Stars')
    await expectStill(named(card(stage, 'b10'), 'Keep'), app, tall, CARDS.waiting)
    expect(titles(stage)).to.eql(['b10', 'tall', 'quillpad'])
    await resetMouse()
    await until(() => titles(stage)[0] === 'tall')
  })

  it('do not push down a folded card that is under the pointer', async () => {
    const { stage, app } = await mountPanel({ cards: [CARDS['outside the policy']] })
    named(stage, 'Outside your policy (1)').click()
    await nextFrame()
    await expectStill(named(card(stage, 'nibble'), 'Keep'), app, tall)
    await resetMouse()
    await until(() => titles(stage).join() === 'tall,nibble')
  })
})

describe('keys on a card', () => {
  const state = (stage, name) =>
    all(card(stage, name), '[aria-pressed=true]')
      .map(button => button.ariaKeyShortcuts)
      .join('')

  it('judge, mark, move on and undo step by step, but not while a reason is typed', async () => {
    const { stage } = await mountPanel({ cards })
    named(card(stage, 'b10'), 'Keep').focus()
    for (const press of ['k', 'c', 'f', 'ArrowDown', 'Control+k', 'X']) await sendKeys({ press })
    named(stage, 'Reason for excluding').focus()
    await sendKeys({ type: 'kxu' })
    await sendKeys({ press: 'Enter' })
    await until(() => named(stage, 'Reason for excluding').title === 'kxu')
    expect([state(stage, 'b10'), state(stage, 'ghost')]).to.eql(['CFK', 'X'])

    card(stage, 'ghost').focus()
    await sendKeys({ press: 'u' })
    await until(() => named(stage, 'Reason for excluding').value === '')
    await sendKeys({ press: 'u' })
    await until(() => state(stage, 'ghost') === '')
    named(stage, 'Undo last verdict').click()
    await until(() => state(stage, 'b10') === 'CF' && named(stage, 'Undo last verdict').ariaDisabled === 'true')
  })

  it('are letters of the reason after a verdict by mouse, and shortcuts again after Enter', async () => {
    const { stage, callsTo } = await mountPanel({ cards })
    await pointAt(named(card(stage, 'b10'), 'Exclude'))
    for (const type of ['down', 'up']) await sendMouse({ type })
    expect(focused().ariaLabel).to.equal('Reason for excluding')
    await sendKeys({ type: 'no fixes, stuck' })
    expect(focused().offsetWidth).to.be.above(0.8 * card(stage, 'b10').offsetWidth)
    for (const press of ['Enter', 'ArrowRight', 'k']) await sendKeys({ press })
    await until(() => callsTo('cards/decide').length === 3)
    expect(callsTo('cards/decide').map(({ verdict, reason }) => [verdict, reason])).to.eql([
      ['excluded', ''],
      ['excluded', 'no fixes, stuck'],
      ['kept', ''],
    ])
    expect([state(stage, 'b10'), state(stage, 'ghost')]).to.eql(['X', 'K'])
    named(stage, 'Reason for keeping').focus()
    await sendKeys({ press: 'ArrowDown' })
    expect(focused().ariaLabel).to.equal('sample_labs/b9')
  })

  it('do not undo over a newer verdict from another tab', async () => {
    const { stage, app, callsTo } = await mountPanel({ cards })
    for (const name of ['a', 'b10']) named(card(stage, name), 'Keep').click()
    await until(() => callsTo('cards/decide').length === 2)
    app.feed.receive(arrival(2, { ...cards[0], verdict: 'excluded', reason: 'from elsewhere' }))
    await until(() => state(stage, 'b10') === 'X')
    named(stage, 'Undo last verdict').click()
    await until(() => state(stage, 'a') === '')
    expect(state(stage, 'b10')).to.equal('X')
  })

  it('change nothing in a submitted topic', async () => {
    const { stage, callsTo } = await mountPanel({ cards, topics: [sampleTopic({}, { isSubmitted: true })] })
    card(stage, 'b10').focus()
    for (const press of ['k', 'x', 'c', 'f']) await sendKeys({ press })
    await until(() => callsTo('cards/favorite').length === 1)
    expect([...callsTo('cards/decide'), ...callsTo('cards/compare')]).to.eql([])
  })
})

describe('pages', () => {
  it('take the focus, and give it back with the scroll position', async () => {
    const { stage } = await mountPanel({})
    const scroller = () => all(stage, '.scroller')[0]
    scroller().scrollTop = 200
    await oneEvent(scroller(), 'scroll')
    named(stage, 'Favorites').focus()
    await sendKeys({ press: 'Enter' })
    await until(() => focused().ariaLabel === 'Back')
    await sendKeys({ press: 'Enter' })
    await until(() => focused().ariaLabel === 'Favorites')
    expect(scroller().scrollTop).to.equal(200)
  })

  it('come back from the comparison without scrolling to its button', async () => {
    const many = Array.from({ length: 10 }, (_, index) => sampleCard(`n${index}`, { isCompared: index < 2 }))
    const { stage } = await mountPanel({ cards: many })
    named(stage, 'Compare 2 cards').focus({ preventScroll: true })
    await sendKeys({ press: 'Enter' })
    await until(() => focused().ariaLabel === 'Back')
    await sendKeys({ press: 'Enter' })
    await until(() => focused() === named(stage, 'Compare 2 cards'))
    expect(all(stage, '.scroller')[0].scrollTop).to.equal(0)
  })

  it('offer no undo over a topic that is opened afterwards', async () => {
    const { stage, app } = await mountPanel({}, { routes: { 'topic/delete': () => null } })
    await choose(stage, 'More', 'Delete topic')
    await until(() => named(stage, 'Undo'))
    app.deck(all(stage, 'dshd-panel')[0].sessionId).reveal()
    await until(() => !named(stage, 'Undo'))
  })

  it('keep a favourite that was just removed, so that it can be put back', async () => {
    const { stage } = await mount(PANELS.favorites)
    named(stage, 'Favorite').click()
    await until(() => named(stage, 'Favorite').ariaPressed === 'false')
  })

  it('rename once on Enter, and not on Escape or an input method’s keys', async () => {
    const { stage, callsTo } = await mount(PANELS.history, { routes: { 'topic/rename': () => null } })
    for (const press of ['Escape', 'Enter']) {
      named(stage, 'Rename topic').focus()
      await sendKeys({ press: 'Enter' })
      await until(() => focused().ariaLabel === 'Topic name')
      await sendKeys({ type: press })
      for (const key of ['Enter', 'Escape'])
        for (const ime of IME_KEYS) focused().dispatchEvent(new KeyboardEvent('keydown', { key, ...ime }))
      await sendKeys({ press })
      await until(() => focused().localName === 'button')
    }
    expect(callsTo('topic/rename').map(input => input.title)).to.eql(['Enter'])
  })
})

describe('comparison', () => {
  const tops = stage => new Set(all(stage, '.criterion:first-of-type td').map(cell => cell.getBoundingClientRect().top))

  it('is a table when wide and stacked when narrow, and keeps a typed criterion through both', async () => {
    const { stage, app, callsTo } = await mount(PANELS.comparison, { width: 900 })
    fill(named(stage, 'Criterion'), 'half typed')
    expect(tops(stage).size).to.equal(1)
    stage.style.width = '420px'
    app.language.set('zh')
    await nextFrame()
    expect(tops(stage).size).to.equal(COMPARED.length)
    expect(named(stage, '标准').value).to.equal('half typed')
    expect(callsTo('comparison/fetch')).to.have.length(1)
  })

  it('fetches nothing until it is opened', async () => {
    const { stage, callsTo } = await mountPanel({ cards: COMPARED })
    expect(callsTo('comparison/fetch')).to.eql([])
    named(stage, 'Compare 3 cards').click()
    await until(() => callsTo('comparison/fetch').length === 1)
  })
})
