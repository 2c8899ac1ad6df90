// Run this after a change to assets/icon.svg.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from '@playwright/test'
import { ROOT } from './paths.mjs'
import { chromiumOptions } from './setup/chromium.mjs'

const browser = await chromium.launch(chromiumOptions())
const page = await browser.newPage({ viewport: { width: 256, height: 256 } })
await page.goto(pathToFileURL(join(ROOT, 'assets/icon.svg')).href)
await page.screenshot({ path: join(ROOT, 'assets/icon.png'), omitBackground: true })
await browser.close()
