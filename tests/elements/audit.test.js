import { expect } from '@open-wc/testing'
import { html } from 'lit'
import { icon } from '../../elements/controls/icons.ts'
import { auditView } from '../../elements/gallery/audit.ts'
import { playExample } from '../../elements/gallery/stage.ts'
import { viewsOf } from '../../elements/gallery/views.ts'
import { describeFailures, rank } from '../../tokens/audit/findings.ts'
import { statesLostIn } from './forced-colours.js'
import { animatedIn } from './motion.js'
import { plant } from './planted.js'
import { all } from './support.js'

/** Too pale for the light theme only. */
const PALE = 'light-dark(#bbb, #fff)'
const word = html`<p>word</p>`
const button = html`<button>word</button>`
const select = html`<select>
  <option>first</option>
  <option>word</option>
</select>`
const BASE_SELECT = 'select, ::picker(select) { appearance: base-select; color: var(--deck-text) }'

async function audit(...planted) {
  const findings = []
  for await (const view of viewsOf(await plant(...planted))) findings.push(...auditView(view))
  return findings
}

describe('the contrast audit', () => {
  // prettier-ignore
  for (const [name, expected, ...planted] of [
    ['pale text', 'light, rest: text "word"', `p { color: ${PALE} }`, word],
    ['text that fails only in dark', 'dark, rest: text', 'p { color: #333 }', word],
    ['a mixed colour', 'light, rest: text', `p { color: color-mix(in oklch, ${PALE} 90%, black) }`, word],
    ['slotted text', 'light, rest: text "word"', 'p { background: light-dark(#333, #000) }', html`<p><slot></slot></p>`, 'word'],
    ['a placeholder', 'light, rest: placeholder', `::placeholder { color: ${PALE} }`, html`<input placeholder="word" />`],
    ['a field’s value', 'light, rest: text "word"', `input { color: ${PALE} }`, html`<input value="word" />`],
    ['an icon', 'light, rest: icon', `svg { color: ${PALE} }`, icon('check')],
    ['a switch’s thumb', 'light, rest: mark', `input { appearance: none } input::before { content: ''; background: ${PALE} }`, html`<input type="checkbox" />`],
    ['a hovered control, before its transition', 'light, hover: text', `button { transition: color 9s } button:hover { color: ${PALE} }`, button],
    ['a control in a hovered row', 'light, hover nearby: text', `p:hover button:not(:hover) { color: ${PALE} }`, html`<p>${button}</p>`],
    ['a control that shows on hover', 'light, hover nearby: text', `button { color: ${PALE}; opacity: 0 } :host(:hover) button { opacity: 1 }`, button],
    ['text under a control’s stretched box', 'light, rest: text', `div { position: relative } button::after { content: ''; position: absolute; inset: 0; background: light-dark(#fffc, #0000) }`, html`<div>${word}<button></button></div>`],
    ['a focus ring', 'light, focus: focus ring', `:focus-visible { outline-color: ${PALE} }`, button],
    ['a closed menu', 'light, open menu, rest: text', `[popover] { color: ${PALE} }`, html`<button popovertarget="menu">open</button><p id="menu" popover>word</p>`],
    ['closed details', 'light, open details, rest: text', `p { color: ${PALE} }`, html`<details><summary>open</summary>${word}</details>`],
    ['a picker', 'light, rest: text', `${BASE_SELECT} ::picker(select) { background: light-dark(#333, #000) }`, select],
    ['a hovered option', 'light, hover: text', `${BASE_SELECT} option:hover { color: ${PALE} }`, select],
    ['a dialog', 'light, rest: text "word"', `p { color: ${PALE} }`, html`<dshd-dialog heading="Title">${word}</dshd-dialog>`],
  ]) {
    it(`fails ${name}`, async () => {
      const failures = describeFailures(await audit(...planted))
      expect(failures.some(failure => failure.startsWith(expected)), failures.join('\n')).to.be.true
      expect(new Set(failures.map(failure => failure.split(',')[0])).size, 'themes that fail').to.equal(1)
    })
  }

  it('fails a control with no focus ring, and text on a gradient', async () => {
    const styles = 'button:focus { outline: 0 } p { background: linear-gradient(#fff, #000) }'
    const failures = describeFailures(await audit(styles, html`${button}${word}`))
    expect(failures.join()).to.include('(no outline)').and.include('is unknown')
  })

  it('composites alpha and opacity, and lists the worst pair first', async () => {
    const styles = 'div { background: #000; opacity: 0.5 } p { color: rgb(255 255 255 / 0.6) }'
    const [worst] = rank(
      await audit(
        styles,
        html`${button}
          <div>${word}</div>`,
      ),
    )
    expect(worst).to.include({ theme: 'light', foreground: '#cccccc', background: '#808080' })
    expect(worst.ratio).to.be.closeTo(2.476, 0.001)
  })

  it('draws the line at 4.5 for text and at 3 for icons', async () => {
    const failuresOf = async (text, stroke) => {
      const styles = `:host { background: #fff } p { color: ${text} } svg { color: ${stroke} }`
      return describeFailures(await audit(styles, html`${word}${icon('check')}`))
    }
    expect(await failuresOf('#767676', '#949494')).to.eql([])
    expect(await failuresOf('#777777', '#959595')).to.have.length(4)
  })

  it('leaves out what is disabled or not shown', async () => {
    const content = html`<button disabled>word</button><button aria-disabled="true">${icon('check')}</button>
      <p hidden>word</p>
      <p class="unseen">word</p>`
    expect(await audit('', content)).to.eql([])
  })

  it('does not see a dialog through its owner’s opacity', async () => {
    const dialog = html`<div><dshd-dialog heading="Title">${word}</dshd-dialog></div>`
    const findings = await audit('div { opacity: 0.1 }', dialog)
    expect(findings.map(finding => finding.sample)).to.include('word')
    expect(describeFailures(findings)).to.eql([])
  })
})

describe('the other checks on an example', () => {
  it('find a state that only a tint shows, which forced colours remove', async () => {
    const tab = html`<button aria-selected="true">word</button>`
    const tinted = '[aria-selected="true"] { background: var(--deck-pressed); color: var(--deck-text) }'
    expect((await statesLostIn(await plant(tinted, tab))).join()).to.include('looks the same when off')
    expect(await statesLostIn(await plant('[aria-selected="true"] { text-decoration: underline }', tab))).to.eql([])
  })

  it('find a switch whose thumb is blanked, or covers the native tick', async () => {
    const faultsWith = async (appearance, thumb) => {
      const styles = `input { appearance: ${appearance} } input::before { content: ''; background: ${thumb} }
        input:checked::before { translate: 16px }`
      return (await statesLostIn(await plant(styles, html`<input type="checkbox" checked />`))).join()
    }
    expect(await faultsWith('none', 'var(--deck-text)')).to.include('looks the same when off')
    expect(await faultsWith('auto', 'var(--deck-text)')).to.include('looks the same when off')
    expect(await faultsWith('none', 'CanvasText')).to.equal('')
  })

  it('find an outline that hides the focus ring', async () => {
    const stage = await plant(
      'button[aria-current] { outline: 2px solid }',
      html`<button aria-current="true">word</button>`,
    )
    expect((await statesLostIn(stage)).join()).to.include('looks the same when focused')
  })

  it('find animations and transitions, but not timers', async () => {
    const styles = 'p { transition: top 1s } b { animation: spin 1s step-end }'
    expect(animatedIn(await plant(styles, html`${word}${icon('spinner')}<b></b>`))).to.have.length(2)
  })
})

describe('an example’s `press`', () => {
  it('clicks controls in shadow roots, and fails if one is missing', async () => {
    const stage = await plant('', html`<input type="checkbox" />`)
    const error = await playExample(stage, { press: ['input', 'select'] }).catch(error => error)
    expect(all(stage, 'input')[0].checked).to.be.true
    expect(error.message).to.include('no select')
  })
})
