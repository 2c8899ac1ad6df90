// Times each feature in Chromium on the real host, with a model and a GitHub that answer at once.
import { cpus } from 'node:os'
import { chromium } from '@playwright/test'
import { benchCost } from '../../tests/bench/cost.js'
import { benchDeck } from '../../tests/bench/deck.js'
import { benchVersions } from '../../tests/bench/versions.js'
import { ChatPage } from '../../tests/e2e/support/chat.js'
import { TestDsh } from '../../tests/e2e/support/dsh.js'
import { build } from '../build.mjs'
import { chromiumOptions, installChromium } from '../setup/chromium.mjs'
import { installDsh } from '../setup/dsh.mjs'

const SUITES = { deck: benchDeck, versions: benchVersions, cost: benchCost }

installDsh()
installChromium()
await build()

const browser = await chromium.launch(chromiumOptions())
console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}\n`)
console.log('| Measure | Median, ms | p95, ms | Ratio of medians |\n|---|--:|--:|---|')
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES)) {
  const dsh = await TestDsh.start()
  try {
    const page = await browser.newPage({ viewport: { width: 1536, height: 860 }, locale: 'en-US' })
    await SUITES[name](new ChatPage(page, dsh))
    await page.close()
  } finally {
    await dsh.close()
  }
}
await browser.close()
