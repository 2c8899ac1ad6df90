// `npm test` runs every stage; `npm test -- host e2e` runs those named.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { build } from '../build.mjs'
import { extractTheme } from '../dsh/theme.mjs'
import { installChromium } from '../setup/chromium.mjs'
import { installDsh } from '../setup/dsh.mjs'
import { giveUp } from '../setup/step.mjs'

async function succeeds(command, env) {
  const [status] = await once(
    spawn(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } }),
    'close',
  )
  return status === 0
}
const asOneTest = isPassed => (isPassed ? { passed: 1, failed: 0 } : { passed: 0, failed: 1 })

/** Runs a test runner and counts from its report. One that crashes or finds no test counts as a failure. */
async function runSuite(command, reportFile, count, env) {
  rmSync(reportFile, { force: true })
  const isPassed = await succeeds(command, env)
  const { passed = 0, failed = 0 } = existsSync(reportFile) ? count(readFileSync(reportFile, 'utf8')) : {}
  return { passed, failed: Math.max(failed, isPassed && passed > 0 ? 0 : 1) }
}

const STAGES = {
  async build() {
    const stale = await build()
    if (stale.length > 0) console.error(`Out of date, and now rebuilt: ${stale.join(', ')}. Commit lib/.`)
    return asOneTest(stale.length === 0)
  },
  lint: async () => asOneTest(await succeeds('eslint --max-warnings 0 . && prettier --check --log-level warn .')),
  types: async () => asOneTest(await succeeds('tsc')),
  host() {
    const report = '.tools/host-results.tap'
    const reporters = `--test-reporter=dot --test-reporter-destination=stdout --test-reporter=tap --test-reporter-destination=${report}`
    const total = (tap, name) => Number(new RegExp(`^# ${name} (\\d+)`, 'm').exec(tap)?.[1] ?? 0)
    const count = tap => ({ passed: total(tap, 'pass'), failed: total(tap, 'fail') })
    return runSuite(`node --test ${reporters} "tests/host/*.test.js"`, report, count)
  },
  elements: () => runSuite('web-test-runner', '.tools/element-results.json', JSON.parse),
  e2e() {
    const report = '.tools/e2e-results.json'
    const count = json => {
      const { expected, unexpected, flaky } = JSON.parse(json).stats
      return { passed: expected, failed: unexpected + flaky }
    }
    return runSuite('playwright test --reporter=list,json', report, count, { PLAYWRIGHT_JSON_OUTPUT_FILE: report })
  },
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES)
if (!names.every(name => name in STAGES)) giveUp(`The stages are: ${Object.keys(STAGES).join(', ')}`)

installDsh()
installChromium()
extractTheme()

const total = { passed: 0, failed: 0 }
async function run(...stages) {
  for (const name of stages.filter(stage => names.includes(stage))) {
    console.log(`
== ${name}`)
    const { passed, failed } = await STAGES[name]()
    total.passed += passed
    total.failed += failed
  }
}
await run('build')
// The checks print nothing unless they fail, so they can share the time and the screen with the quick tests.
await Promise.all([run('lint', 'types'), run('host', 'elements')])
await run('e2e')
console.log(`\n${total.passed} passed, ${total.failed} failed`)
process.exitCode = total.failed > 0 ? 1 : 0
