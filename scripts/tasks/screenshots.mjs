// Takes the README's pictures in the real DSH, with the demo's model and repositories.
import { chromium } from '@playwright/test'
import { TEXTS } from '../../locale/texts.ts'
import { button, ChatPage } from '../../tests/e2e/support/chat.js'
import { TestDsh } from '../../tests/e2e/support/dsh.js'
import { build } from '../build.mjs'
import { chromiumOptions, installChromium } from '../setup/chromium.mjs'
import { installDsh } from '../setup/dsh.mjs'

const SCENES = [
  {
    text: TEXTS.en,
    suffix: '',
    colorScheme: 'light',
    words: [
      'markdown editors for a desktop app',
      'needs a server',
      'Which suits our app?',
      'has plugins\nworks offline',
    ],
  },
  {
    text: TEXTS.zh,
    suffix: '.zh',
    colorScheme: 'dark',
    words: ['适合桌面端的 Markdown 编辑器', '需要单独部署服务', '哪个更适合我们的项目？', '支持插件\n可离线使用'],
  },
]
const CHOSEN = ['sample_labs/inkwell', 'sample_works/marklet']
const EXCLUDED = 'sample_works/heavydoc'

async function photograph(chat, { text, suffix, words: [need, reason, question, criteria] }) {
  const { page, deck } = chat
  async function save(name) {
    await page.mouse.move(0, 0)
    await deck.getByText(text.citation.added).waitFor({ state: 'detached' })
    // DSH slides a new version's pane open.
    await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'))
    await page.screenshot({
      path: `docs/images/${name}${suffix}.png`,
      clip: { x: 280, y: 0, width: 1256, height: 820 },
    })
  }

  await chat.send(`/deck ${need}`)
  await chat.expectRound(`${text.round.number(1)} · ${text.round.status.done}`)
  for (const title of CHOSEN) await chat.toggle(title, text.card.keep).click()
  await chat.toggle(EXCLUDED, text.card.exclude).click()
  await chat.card(EXCLUDED).getByRole('textbox').fill(reason)
  await button(deck, text.citation.cite(CHOSEN.length)).click()
  await chat.draftChip.waitFor()
  await chat.send(question)
  await button(chat.turn(2), text.versions.regenerate).click()
  await chat.expectCounter(2, '2/2')
  await save('deck')

  for (const title of [...CHOSEN, 'sample_labs/oldmark']) await chat.toggle(title, text.card.compare).click()
  await button(deck, text.compare.open(3)).click()
  await deck.getByRole('textbox').fill(criteria)
  await page.keyboard.press('Enter')
  await button(deck, text.compare.fill).click()
  await chat.expectRound(`${text.round.number(2)} · ${text.round.status.done}`)
  await save('comparison')
}

installDsh()
installChromium()
await build()

const dsh = await TestDsh.start()
const browser = await chromium.launch(chromiumOptions())
try {
  for (const scene of SCENES) {
    const { colorScheme, text } = scene
    const page = await browser.newPage({ viewport: { width: 1536, height: 820 }, colorScheme, locale: text.locale })
    const chat = new ChatPage(page, dsh)
    await chat.open()
    await photograph(chat, scene)
    await page.close()
  }
} finally {
  await Promise.all([browser.close(), dsh.close()])
}
