import { expect } from '@open-wc/testing'
import { emulateMedia } from '@web/test-runner-commands'
import { auditView } from '../../elements/gallery/audit.ts'
import { EXAMPLES } from '../../elements/gallery/examples.ts'
import { playExample, settle } from '../../elements/gallery/stage.ts'
import { viewsOf } from '../../elements/gallery/views.ts'
import { describeFailures } from '../../tokens/audit/findings.ts'
import { addressOf } from '../../tokens/audit/flat-tree.ts'
import { statesLostIn } from './forced-colours.js'
import { animatedIn } from './motion.js'
import { all, mount } from './support.js'

const SIZES = [320, 420, 640, 900].flatMap(width => [1, 1.25].map(zoom => `width: ${width}px; zoom: ${zoom}`))

const overflowingIn = stage =>
  [stage, ...all(stage, 'section, article, .scroller, dialog')].filter(box => box.scrollWidth > box.clientWidth)

async function faultsOf(view) {
  // Our audit measures contrast in more states, and it is axe's slowest rule.
  await expect(view.root).to.be.accessible({ ignoredRules: ['color-contrast'] })
  return [
    ...animatedIn(view.root).map(address => `reduced motion: ${address} animates`),
    ...(await statesLostIn(view.root)).map(fault => `forced colours: ${fault}`),
    ...describeFailures(auditView(view)),
  ]
}

before(() => emulateMedia({ reducedMotion: 'reduce' }))
after(() => emulateMedia({ reducedMotion: 'no-preference' }))

for (const [tag, examples] of Object.entries(EXAMPLES)) {
  describe(tag, () => {
    for (const [name, example] of Object.entries(examples)) {
      it(`${name}: is accessible, and fits each width in both languages`, async () => {
        const { stage, app } = await mount(example, { width: 320 })
        await playExample(stage, example, app)
        expect(all(stage, tag), 'the example shows its element').not.to.be.empty
        const faults = []
        for await (const view of viewsOf(stage)) faults.push(...(await faultsOf(view)))
        for (const language of ['en', 'zh']) {
          app.language.set(language)
          await settle(stage)
          for (const size of SIZES) {
            stage.style.cssText = size
            faults.push(...overflowingIn(stage).map(box => `${language}, ${size}: ${addressOf(box)} overflows`))
          }
        }
        expect([...new Set(faults)]).to.eql([])
      })
    }
  })
}
