import { expect, nextFrame } from '@open-wc/testing'
import { EXAMPLES } from '../../elements/gallery/examples.ts'
import { setDarkTheme } from '../../elements/gallery/stage.ts'
import { all, mount } from './support.js'

for (const [tag, states] of Object.entries(EXAMPLES)) {
  describe(tag, () => {
    for (const [state, example] of Object.entries(states)) {
      it(`${state}: passes axe in both themes and languages, and fits 320 px`, async () => {
        const { stage, app } = await mount(example, { width: 320 })
        await example.open?.(app)
        for (const [isDark, language] of [
          [false, 'en'],
          [true, 'zh'],
        ]) {
          setDarkTheme(isDark)
          app.language.set(language)
          await nextFrame()
          expect(all(stage, tag), 'the example shows its element').not.to.be.empty
          await expect(stage).to.be.accessible()
          const overflowing = [stage, ...all(stage, 'section, article, .scroller, dialog')].filter(
            box => box.scrollWidth > box.clientWidth,
          )
          expect(overflowing.map(box => box.className || box.localName)).to.eql([])
        }
      })
    }
  })
}
