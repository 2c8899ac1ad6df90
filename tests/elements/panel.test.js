import { expect, nextFrame } from '@open-wc/testing'
import { sendKeys } from '@web/test-runner-commands'
import { EXAMPLES } from '../../elements/gallery/examples.ts'
import { CARDS, checked, ROUNDS, sampleCard, sampleTopic } from '../../elements/gallery/samples.ts'
import { DeckError } from '../../host/contract/problem.ts'
import { all, fill, focused, mount, named, textOf, until } from './support.js'

const { content } = EXAMPLES['dshd-panel'].researching
const mountPanel = (scene, options) => mount({ content, scene }, options)
const titles = stage => all(stage, 'article').map(card => card.ariaLabel.replace('sample_labs/', ''))
const toggle = (stage, name, label) => named(named(stage, `sample_labs/${name}`), label)
const threeCards = ['one', 'two', 'three'].map(name => sampleCard(name))
const arrival = (revision, ...cards) => ({ type: 'cards', revision, topicId: 'editors', cards, removedIds: [] })

describe('layout', () => {
  for (const [width, columns] of [
    [619, 1],
    [620, 2],
  ]) {
    it(`has ${columns} column(s) at ${width} px`, async () => {
      const { stage } = await mountPanel({}, { width })
      expect(new Set(all(stage, 'article').map(card => card.getBoundingClientRect().left)).size).to.equal(columns)
    })
  }

  it('leaves three quarters of a 420×800 pane to the cards', async () => {
    const { stage } = await mountPanel({})
    expect(all(stage, '.scroller')[0].clientHeight).to.be.at.least(600)
  })

  it('moves nothing when a card is excluded', async () => {
    const { stage } = await mountPanel({ cards: threeCards })
    const positions = () => all(stage, 'article button').map(button => button.getBoundingClientRect().top)
    const before = positions()
    toggle(stage, 'one', 'Exclude').click()
    await until(() => named(stage, 'Reason for excluding'))
    expect(positions()).to.eql(before)
  })

  it('draws a large topic as it is scrolled', async () => {
    const { stage } = await mountPanel({ cards: Array.from({ length: 100 }, (_, index) => sampleCard(`lib${index}`)) })
    expect(titles(stage).length).to.be.below(50)
    await until(() => {
      all(stage, '.scroller')[0].scrollTop = 1e6
      return titles(stage).length === 100
    })
  })
})

it('advises other words only after a round that ran to its end', async () => {
  const isAdvised = async round => {
    const { stage } = await mountPanel({ cards: [], topics: [sampleTopic(ROUNDS[round], { cardCount: 0 })] })
    await until(() => textOf(stage).includes('Round 1') && !all(stage, '.aside')[0].textContent.includes('Loading'))
    return all(stage, '.aside')[0].textContent.includes('Describe it another way')
  }
  expect([await isAdvised('nothing new'), await isAdvised('timed out')]).to.eql([true, false])
})

describe('screening', () => {
  it('shows a verdict at once, and takes it back with a message if the host refuses', async () => {
    const reply = Promise.withResolvers()
    const { stage } = await mountPanel({ cards: threeCards }, { routes: { 'cards/decide': () => reply.promise } })
    toggle(stage, 'one', 'Keep').click()
    await until(() => named(stage, 'Cite in chat (1)'))
    reply.reject(new DeckError('offline'))
    await until(() => textOf(stage).includes('cannot reach DSH'))
    expect(toggle(stage, 'one', 'Keep').ariaPressed).to.equal('false')
  })

  it('filters by every word, in any case or width', async () => {
    const { stage } = await mountPanel({})
    fill(named(stage, 'Filter cards'), ' ＲＵＳＴ\u3000输入法 ')
    await nextFrame()
    expect(titles(stage)).to.eql(['marklet'])
  })

  it('filters by a warning, in either language', async () => {
    const old = sampleCard('old', { check: checked({ archived: true }) })
    const { stage } = await mountPanel({ cards: [...threeCards, old] })
    for (const word of ['archived', '已归档']) {
      fill(named(stage, 'Filter cards'), word)
      await nextFrame()
      expect(titles(stage)).to.eql(['old'])
    }
  })

  it('keeps a judged card in "To review" until the view changes', async () => {
    const { stage } = await mountPanel({ cards: threeCards })
    named(stage, 'To review 3').click()
    toggle(stage, 'one', 'Keep').click()
    await until(() => named(stage, 'To review 2'))
    expect(titles(stage)).to.eql(['one', 'two', 'three'])
    for (const [view, expected] of [
      ['Kept 1', ['one']],
      ['To review 2', ['two', 'three']],
    ]) {
      named(stage, view).click()
      await nextFrame()
      expect(titles(stage)).to.eql(expected)
    }
  })

  it('keeps a half-typed reason when the card or the language changes', async () => {
    const { stage, app } = await mountPanel({ cards: [CARDS.excluded] })
    fill(named(stage, 'Reason for excluding'), 'half typed')
    app.feed.receive(arrival(1, { ...CARDS.excluded, note: 'changed' }))
    app.language.set('zh')
    await nextFrame()
    expect(named(stage, '排除原因').value).to.equal('half typed')
  })

  it('keeps the focus and a half-typed reason on their card when one above it goes', async () => {
    const { stage, app, callsTo } = await mountPanel({
      cards: threeCards.with(1, sampleCard('two', { verdict: 'excluded' })),
    })
    named(stage, 'Reason for excluding').focus()
    await sendKeys({ type: 'too heavy' })
    app.feed.receive({ ...arrival(1), removedIds: ['one'] })
    await nextFrame()
    await sendKeys({ press: 'Enter' })
    await until(() => callsTo('cards/decide').length > 0)
    expect(callsTo('cards/decide').map(({ cardId, reason }) => [cardId, reason])).to.eql([['two', 'too heavy']])
  })

  it('cites once on a double click', async () => {
    const { stage, callsTo } = await mountPanel({})
    for (const detail of [1, 1, 2]) named(stage, 'Cite in chat (1)').dispatchEvent(new MouseEvent('click', { detail }))
    await until(() => textOf(stage).includes('Added to your draft'))
    expect(callsTo('citation/create').map(input => input.cardIds)).to.eql([['inkwell']])
  })
})

describe('staying current', () => {
  it('applies the changes that arrive during a load, except those that the snapshot holds', async () => {
    const snapshot = Promise.withResolvers()
    const { stage, app } = await mountPanel({}, { routes: { 'cards/load': () => snapshot.promise } })
    app.feed.receive(arrival(5, sampleCard('one', { title: 'outdated' })))
    app.feed.receive(arrival(7, sampleCard('two')))
    snapshot.resolve({ revision: 6, cards: [sampleCard('one')] })
    await nextFrame()
    expect(titles(stage)).to.eql(['one', 'two'])
  })

  it('says when it is disconnected, and refetches when the host is back', async () => {
    let snapshot = { revision: 90, cards: threeCards }
    const { stage, app } = await mountPanel({}, { routes: { 'cards/load': () => snapshot } })
    app.feed.isConnected.set(false)
    await until(() => textOf(stage).includes('Reconnecting'))
    snapshot = { revision: 0, cards: [sampleCard('fresh')] }
    app.feed.receive({ type: 'hello' })
    app.feed.receive(arrival(1, sampleCard('newer')))
    await nextFrame()
    expect(titles(stage)).to.eql(['fresh', 'newer'])
    expect(textOf(stage)).not.to.include('Reconnecting')
  })

  it('does not let a slow reply undo a later change', async () => {
    const reply = Promise.withResolvers()
    const { stage, app } = await mountPanel({ cards: threeCards }, { routes: { 'cards/decide': () => reply.promise } })
    toggle(stage, 'one', 'Keep').click()
    app.feed.receive(arrival(2, sampleCard('one', { verdict: 'excluded' })))
    reply.resolve(arrival(1, sampleCard('one', { verdict: 'kept' })))
    await until(() => toggle(stage, 'one', 'Exclude').ariaPressed === 'true')
  })
})

describe('keyboard', () => {
  it('switches topic through the menu', async () => {
    const topics = [sampleTopic(), sampleTopic({}, { id: 'charts', title: 'Charts' })]
    const { stage, callsTo } = await mountPanel({ topics })
    const [trigger] = all(stage, '[popovertarget]')
    trigger.focus()
    await sendKeys({ press: 'Enter' })
    await until(() => focused().role === 'menuitemradio')
    await expect(stage).to.be.accessible()
    await sendKeys({ press: 'ArrowDown' })
    await sendKeys({ press: 'Enter' })
    expect(callsTo('topic/show').map(input => input.topicId)).to.eql(['charts'])
    expect(focused() === trigger).to.equal(true)
  })
})
