import { expect, nextFrame } from '@open-wc/testing'
import { sendKeys } from '@web/test-runner-commands'
import { SESSION } from '../../elements/gallery/samples.ts'
import { sampleListing } from '../../elements/gallery/version-samples.ts'
import { VERSION_EXAMPLES } from '../../elements/gallery/version-examples.ts'
import { DeckError } from '../../host/contract/problem.ts'
import { all, fill, mount, named, textOf, until } from './support.js'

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
      for (const ime of [{ isComposing: true }, { keyCode: 229 }]) {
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

describe('the settings', () => {
  it('put a switch back, and say why, when saving fails', async () => {
    const { stage } = await mount(VERSION_EXAMPLES['dshd-settings-page'].usual, {
      routes: { 'settings/save': refuse('offline') },
    })
    const [toggle] = all(stage, '[role=switch]')
    toggle.click()
    await until(() => textOf(stage).includes('cannot reach DSH') && toggle.checked)
  })
})
