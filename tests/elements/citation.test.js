import { expect, nextFrame } from '@open-wc/testing'
import { sendKeys, sendMouse } from '@web/test-runner-commands'
import { chipLabel } from '../../elements/citation/label.ts'
import { EXAMPLES } from '../../elements/gallery/examples.ts'
import { writeCitation } from '../../host/contract/citation-text.ts'
import { TEXTS } from '../../locale/texts.ts'
import { all, focused, mount, named, until } from './support.js'

async function openPreview() {
  const mounted = await mount(Object.values(EXAMPLES['dshd-citation-preview'])[0])
  const chip = named(mounted.stage, 'Deck · 2 sources')
  const isOpen = () => all(mounted.stage, 'dialog:modal').length > 0
  chip.focus()
  await sendKeys({ press: 'Enter' })
  await until(isOpen)
  return { ...mounted, chip, isOpen }
}

it('a chip names a single source, however long its title', () => {
  const labelOf = (...titles) =>
    chipLabel(TEXTS.en, writeCitation({ topic: 't', sources: titles.map(title => ({ title, url: '', check: '' })) }))
  expect([labelOf('a/b'), labelOf('😀'.repeat(41)), labelOf('a', 'b')]).to.eql([
    'Deck · a/b',
    `Deck · ${'😀'.repeat(40)}…`,
    'Deck · 2 sources',
  ])
})

describe('the citation preview', () => {
  it('closes on Escape, but not on an input method’s, and gives the focus back', async () => {
    const { chip, isOpen } = await openPreview()
    focused().dispatchEvent(
      new KeyboardEvent('keydown', { key: 'Escape', isComposing: true, bubbles: true, composed: true }),
    )
    await nextFrame()
    expect(isOpen()).to.equal(true)
    await sendKeys({ press: 'Escape' })
    await until(() => !isOpen())
    expect(focused() === chip).to.equal(true)
  })

  it('closes on a click on the backdrop, and pauses DSH’s shortcuts only while open', async () => {
    const { isOpen } = await openPreview()
    const marker = () => document.querySelectorAll('[role=dialog][aria-modal=true]').length
    expect(marker()).to.equal(1)
    await sendMouse({ type: 'click', position: [2, 2] })
    await until(() => !isOpen())
    expect(marker()).to.equal(0)
  })

  it('shows a typed imitation as text, with no script link', async () => {
    const { stage, app } = await openPreview()
    app.preview.set({
      text: writeCitation({ topic: 't', sources: [{ title: '<b>x</b>', url: 'javascript:alert(1)', check: '' }] }),
    })
    await nextFrame()
    expect(all(stage, 'li a').map(link => [link.textContent, link.href])).to.eql([['<b>x</b>', '']])
  })
})
