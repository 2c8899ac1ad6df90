import { expect, nextFrame } from '@open-wc/testing'
import { sendKeys } from '@web/test-runner-commands'
import { html } from 'lit'
import { EXAMPLES } from '../../elements/gallery/examples.ts'
import { SESSION } from '../../elements/gallery/samples.ts'
import { COMPARISON, sampleListing, SUMMARIES } from '../../elements/gallery/version-samples.ts'
import { VERSION_EXAMPLES } from '../../elements/gallery/version-examples.ts'
import { importHouhuiyao } from '../../elements/state/houhuiyao.ts'
import { DeckError } from '../../host/contract/problem.ts'
import { all, fill, focused, IME_KEYS, mount, named, textOf, until } from './support.js'

const refuse = code => () => Promise.reject(new DeckError(code))

async function openDialog(example, routes) {
  const mounted = await mount(example, { routes })
  const open = async () => {
    await example.open(mounted.app)
    await until(() => all(mounted.stage, 'dialog:modal').length > 0)
  }
  await open()
  return { ...mounted, open }
}

describe('the editor', () => {
  const { usual } = VERSION_EXAMPLES['dshd-question-editor']

  it('ignores an input method’s Enter and Escape, and then submits once', async () => {
    const { stage, callsTo } = await openDialog(usual, { 'version/make': () => new Promise(() => {}) })
    for (const key of ['Enter', 'Escape']) {
      for (const ime of IME_KEYS) {
        named(stage, 'Question').dispatchEvent(
          new KeyboardEvent('keydown', { key, ctrlKey: true, bubbles: true, composed: true, ...ime }),
        )
      }
    }
    await nextFrame()
    expect(callsTo('version/make')).to.eql([])
    await sendKeys({ press: 'Control+Enter' })
    await sendKeys({ press: 'Control+Enter' })
    expect(callsTo('version/make')).to.have.length(1)
  })

  it('retries under the same id, so that a lost reply cannot make a second version', async () => {
    const { stage, callsTo } = await openDialog(usual, { 'version/make': refuse('offline') })
    for (const text of ['same', 'same', 'changed']) {
      fill(named(stage, 'Question'), text)
      await nextFrame()
      named(stage, 'Save and resend').click()
      await nextFrame()
    }
    const [first, second, third] = callsTo('version/make').map(input => input.requestId)
    expect([second === first, third === first]).to.eql([true, false])
  })

  it('sends without images only after it has warned', async () => {
    const { stage, callsTo } = await openDialog(usual, { 'version/make': refuse('images-unseen') })
    named(stage, 'Save and resend').click()
    await until(() => named(stage, 'Send without images'))
    named(stage, 'Send without images').click()
    expect(callsTo('version/make').map(({ action }) => action.mayDropImages)).to.eql([undefined, true])
  })

  it('forgets an edit on Cancel', async () => {
    const { stage, open } = await openDialog(usual)
    fill(named(stage, 'Question'), 'never mind')
    named(stage, 'Cancel').click()
    await nextFrame()
    await open()
    expect(named(stage, 'Question').value).to.equal('Which of these suits us?')
  })
})

describe('the delete dialog', () => {
  it('says that a compacted turn takes the later ones with it, and asks for just that', async () => {
    const { stage, callsTo } = await openDialog(VERSION_EXAMPLES['dshd-delete-dialog'].compacted)
    expect(textOf(stage)).to.include('part of a summary').and.include('2 later turns will stay with this version only')
    named(stage, 'Delete question and answer').click()
    expect(callsTo('version/make')[0].action).to.eql({ kind: 'delete-turn', withLaterTurns: true })
  })
})

describe('a turn’s controls', () => {
  const tails = VERSION_EXAMPLES['dshd-turn-tail']

  it('say in place why a reminder has no Edit and a goal round only Delete', async () => {
    const edit = named((await mount(tails.reminder)).stage, 'Edit question')
    expect([edit.ariaDisabled, edit.title]).to.eql([
      'true',
      'A reminder or a notice began this turn, so it has no question to edit',
    ])
    const { stage } = await mount(tails['goal round'])
    expect(all(stage, 'button').map(button => button.ariaLabel)).to.eql(['Delete turn'])
    expect(textOf(stage)).to.include('A goal round cannot be asked again')
  })

  it('are absent from the turn that a first /deck leaves', async () => {
    const { stage, app } = await mount(tails['goal round'])
    app.versions(SESSION).accept(sampleListing({ kinds: { 1: 'placeholder' }, forks: [] }))
    await nextFrame()
    expect(all(stage, 'button, p')).to.eql([])
  })

  it('do not regenerate when the list of models is retried', async () => {
    const { stage, callsTo } = await mount(tails.reminder, { routes: { 'models/load': refuse('offline') } })
    named(stage, 'Use another model').click()
    await until(() => named(stage, 'Try again'))
    named(stage, 'Try again').click()
    expect([callsTo('models/load').length, callsTo('version/make').length]).to.eql([2, 0])
  })

  it('regenerate once on a double click', async () => {
    const { stage, callsTo } = await mount(tails.reminder, { routes: { 'version/make': () => new Promise(() => {}) } })
    named(stage, 'Regenerate').click()
    named(stage, 'Regenerate').click()
    await nextFrame()
    expect(callsTo('version/make')).to.have.length(1)
    expect(all(stage, '[role=alert]')).to.eql([])
  })
})

describe('the list of versions', () => {
  const { 'several versions': several, answering } = VERSION_EXAMPLES['dshd-turn-actions']
  const isOpen = stage => all(stage, ':popover-open').length > 0

  async function openList(example, routes) {
    const mounted = await mount(example, { routes })
    named(mounted.stage, '2/3').focus()
    await sendKeys({ press: 'Enter' })
    await until(() => focused().ariaCurrent === 'true')
    return mounted
  }

  it('starts on the shown version, and opens the one that the arrow keys lead to', async () => {
    const { stage, callsTo } = await openList(several, { 'version/flip': () => new Promise(() => {}) })
    expect(textOf(focused())).to.include('Use marklet').and.include('20 minutes ago · Another model')
    await sendKeys({ press: 'ArrowUp' })
    await sendKeys({ press: 'Enter' })
    expect(callsTo('version/flip')).to.eql([{ sessionId: SESSION, targetId: 'first' }])
    expect(isOpen(stage)).to.equal(false)
  })

  it('closes on Escape, and when the focus leaves it', async () => {
    const { stage } = await openList(several)
    await sendKeys({ press: 'Escape' })
    expect([isOpen(stage), focused().textContent.trim()]).to.eql([false, '2/3'])
    await sendKeys({ press: 'Enter' })
    named(stage, 'Next version').focus()
    expect(isOpen(stage)).to.equal(false)
  })

  it('compares but does not flip while the chat is answering', async () => {
    const { stage, callsTo } = await openList(answering)
    all(stage, '[aria-current=false]')[0].click()
    named(stage, 'Compare with version 3').click()
    await until(() => callsTo('turn/compare').length > 0)
    expect([callsTo('version/flip'), callsTo('turn/compare')[0].comparedIds]).to.eql([[], [SESSION, 'third']])
  })

  it('corrects the counter when a version turns out to be gone', async () => {
    const { stage } = await openList(several, {
      'turn/versions': () => SUMMARIES.usual.slice(0, 2),
      'version/load': () => sampleListing({ forks: [{ ...sampleListing().forks[0], count: 2, nextId: null }] }),
    })
    await until(() => named(stage, '2/2'))
  })

  it('says at the turn why it could not load', async () => {
    const { stage } = await mount(VERSION_EXAMPLES['dshd-turn-tail'].failed, {
      routes: { 'turn/versions': refuse('offline') },
    })
    named(stage, '2/3').click()
    await until(() => textOf(stage).includes('cannot reach DSH') && !isOpen(stage))
  })
})

describe('the comparison', () => {
  const { usual, 'too long': tooLong } = VERSION_EXAMPLES['dshd-compare-dialog']
  const showing = text => ({ ...COMPARISON, answer: [[{ text, isCode: false }]] })

  async function pick(stage, side, item) {
    await until(() => named(stage, side, 'dshd-menu'))
    const menu = named(stage, side, 'dshd-menu')
    all(menu, 'button')[0].click()
    await until(() => all(menu, '[role=menuitemradio]').length > 0)
    all(menu, '[role=menuitemradio]')[item - 1].click()
  }

  it('stands side by side when wide, and is one text when narrow', async () => {
    const seen = async width => {
      const { stage } = await mount(
        { content: html`<dshd-differences .rows=${COMPARISON.answer.slice(0, 1)}></dshd-differences>` },
        { width },
      )
      await nextFrame()
      return all(stage, 'p')
        .filter(side => side.checkVisibility())
        .map(side => side.innerText.trim())
    }
    expect(await seen(620)).to.eql(['Use inkwell: it is small.', 'Use marklet: it is small.'])
    expect(await seen(619)).to.eql(['Use inkwellmarklet: it is small.'])
  })

  it('marks each change by a line or a sign, besides its colour', async () => {
    const { stage } = await mount(VERSION_EXAMPLES['dshd-differences']['prose and code'])
    const marksOf = tag =>
      new Set(
        all(stage, tag).map(
          mark => `${getComputedStyle(mark).textDecorationLine} ${getComputedStyle(mark, '::before').content}`,
        ),
      )
    expect([...marksOf('del')]).to.eql(['line-through none', 'none "−"'])
    expect([...marksOf('ins')]).to.eql(['underline none', 'none "+"'])
  })

  it('swaps the sides when one picks the other’s version, and ignores a reply that comes late', async () => {
    const late = Promise.withResolvers()
    const { stage } = await openDialog(usual, {
      'turn/compare': ({ comparedIds }) =>
        comparedIds.includes('third') ? late.promise : showing(comparedIds.join(' to ')),
    })
    await pick(stage, 'Version 1', 3)
    await pick(stage, 'Version 1', 2)
    await until(() => textOf(stage).includes(`${SESSION} to first`))
    late.resolve(showing('late'))
    await nextFrame()
    expect(textOf(stage)).to.include(`${SESSION} to first`)
  })

  it('says that a version is gone, and lets another take its place', async () => {
    const { stage } = await openDialog(usual, {
      'turn/versions': () => SUMMARIES.usual.slice(1),
      'turn/compare': ({ comparedIds }, usual) => (comparedIds.includes('first') ? refuse('version-gone')() : usual()),
    })
    await until(() => textOf(stage).includes('That version no longer exists'))
    await pick(stage, 'Choose a version', 2)
    await until(() => all(stage, 'ins').length > 0)
  })

  it('says which parts are the same, and when only the start was compared', async () => {
    const { stage } = await openDialog(tooLong)
    await until(() => textOf(stage).includes('only its start is shown'))
    expect(all(stage, 'h3').map(heading => heading.textContent)).to.eql([
      'Question · No differences',
      'Attachments and citations',
      'Answer',
    ])
  })

  it('is offered under a new answer only', async () => {
    const tails = VERSION_EXAMPLES['dshd-turn-tail']
    const offers = async example => Boolean(named((await mount(example)).stage, 'Compare versions'))
    expect([await offers(tails['just regenerated']), await offers(tails.failed)]).to.eql([true, false])
  })
})

describe('the import from dsh-houhuiyao', () => {
  it('takes each table from the first of that plugin’s names that has one', async () => {
    const stored = new Map([
      ['dsh-houhuiyao:versions', '{not json'],
      ['dsh-answer-versions:versions', '{"a#1":["a","b"]}'],
      ['dsh-banben:member', '{"c":"a#1"}'],
      ['dsh-houhuiyao:viewed', '{"a#1":"c"}'],
      ['dsh-banben:viewed', '{"a#1":"b"}'],
    ])
    const sent = []
    for (const [key, value] of stored) localStorage.setItem(key, value)
    await importHouhuiyao(async (_, input) => sent.push(input)).finally(() => localStorage.clear())
    expect(sent).to.eql([{ groups: [['a', 'b', 'c']], viewedIds: ['c'] }])
  })
})

describe('the settings', () => {
  it('put a switch back, and say why, when saving fails', async () => {
    const { stage } = await mount(EXAMPLES['dshd-settings-page'].usual, {
      routes: { 'settings/save': refuse('offline') },
    })
    const toggle = named(stage, 'One sidebar row per conversation')
    toggle.click()
    await until(() => textOf(stage).includes('cannot reach DSH') && toggle.checked)
  })
})
