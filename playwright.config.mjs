import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './scripts/setup/chromium.mjs'

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: '.tools/test-results',
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1536, height: 860 },
    locale: 'en-US',
    // Keeps the browser's compiled copy of DSH's page from one test to the next.
    reuseContext: true,
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
})
