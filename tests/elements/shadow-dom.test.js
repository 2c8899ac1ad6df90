import { expect } from '@open-wc/testing'
import { sendKeys } from '@web/test-runner-commands'
import { html } from 'lit'
import { plant } from './planted.js'
import { all, focused, named, until } from './support.js'

const BASE_SELECT = 'select, ::picker(select) { appearance: base-select }'
const POPUPS = {
  popover: html`<button aria-label="Open" popovertarget="list"></button>
    <p id="list" popover>word</p>`,
  select: html`<select aria-label="Open">
    <option>word</option>
  </select>`,
}

async function plantDialog(content) {
  const dismissals = []
  const stage = await plant(
    BASE_SELECT,
    html`<dshd-dialog heading="Title" @dismiss=${event => dismissals.push(event)}>${content}</dshd-dialog>`,
  )
  return { stage, dismissals }
}

/** Presses Escape, and tells whether the page heard it. */
async function isEscapeHeard() {
  const heard = []
  const listening = new AbortController()
  document.addEventListener('keydown', event => heard.push(event), { signal: listening.signal })
  await sendKeys({ press: 'Escape' })
  listening.abort()
  return heard.length > 0
}

for (const [name, popup] of Object.entries(POPUPS)) {
  describe(`Escape in an open ${name}`, () => {
    const isOpen = stage => all(stage, ':popover-open, select:open').length > 0
    async function open(stage) {
      named(stage, 'Open', '*').focus()
      await sendKeys({ press: 'Space' })
      await until(() => isOpen(stage))
    }

    it('closes it unheard by the page, which hears the next one', async () => {
      const stage = await plant(BASE_SELECT, popup)
      await open(stage)
      expect(await isEscapeHeard()).to.be.false
      expect(isOpen(stage)).to.be.false
      expect(await isEscapeHeard()).to.be.true
    })

    it('leaves the dialog around it to the next one', async () => {
      const { stage, dismissals } = await plantDialog(popup)
      await open(stage)
      expect(await isEscapeHeard()).to.be.false
      expect([isOpen(stage), dismissals.length]).to.eql([false, 0])
      expect(await isEscapeHeard()).to.be.false
      expect(dismissals).to.have.length(1)
    })
  })
}

describe('a dialog', () => {
  async function namesAfter(press, times) {
    const names = []
    while (names.length < times) {
      await sendKeys({ press })
      names.push(focused().ariaLabel)
    }
    return names
  }

  it('wraps Tab both ways, through shadow roots and past disabled controls', async () => {
    await plantDialog(
      html`<input aria-label="First" /><dshd-menu bare label="Last"></dshd-menu><button disabled></button>`,
    )
    expect(await namesAfter('Tab', 4)).to.eql(['First', 'Last', 'Close', 'First'])
    expect(await namesAfter('Shift+Tab', 3)).to.eql(['Close', 'Last', 'First'])
  })

  it('keeps the focus on its only control', async () => {
    await plantDialog('word')
    expect([...(await namesAfter('Tab', 1)), ...(await namesAfter('Shift+Tab', 1))]).to.eql(['Close', 'Close'])
  })

  it('frees the page when what holds it is hidden', async () => {
    const { stage, dismissals } = await plantDialog('word')
    stage.hidden = true
    await until(() => dismissals.length === 1)
    expect(all(stage, ':modal')).to.be.empty
  })
})
