import { writeFileSync } from 'node:fs'
import { defaultReporter } from '@web/test-runner'
import { playwrightLauncher } from '@web/test-runner-playwright'
import { serveSource } from './scripts/serve-source.mjs'
import { chromiumOptions } from './scripts/setup/chromium.mjs'

const testsIn = suite => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : [])

/** Leaves the counts where `npm test` adds them up. */
const countReporter = {
  stop({ sessions }) {
    const tests = sessions.flatMap(session => testsIn(session.testResults)).filter(test => !test.skipped)
    const passed = tests.filter(test => test.passed).length
    writeFileSync('.tools/element-results.json', JSON.stringify({ passed, failed: tests.length - passed }))
  },
}

export default {
  ...serveSource,
  files: 'tests/elements/*.test.js',
  concurrency: 1,
  browsers: [
    playwrightLauncher({
      product: 'chromium',
      launchOptions: chromiumOptions(),
      createBrowserContext: ({ browser }) => browser.newContext({ viewport: { width: 1000, height: 900 } }),
    }),
  ],
  reporters: [defaultReporter(), countReporter],
  testFramework: { config: { timeout: 20_000 } },
  testsFinishTimeout: 300_000,
  testRunnerHtml: testFramework => `<!doctype html>
    <html lang="en">
      <link rel="stylesheet" href="/.tools/dsh/theme.css" />
      <link rel="stylesheet" href="/elements/gallery/stage.css" />
      <script type="module" src="${testFramework}"></script>
    </html>`,
}
