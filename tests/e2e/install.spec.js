import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { ROOT } from '../../scripts/paths.mjs'
import { ChatPage } from './support/chat.js'
import { TestDsh } from './support/dsh.js'
import { expect, INKWELL, test } from './support/fixtures.js'

const output = (command, args, cwd = ROOT) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim()

const PACKAGES = {
  'packed tarball': folder => join(folder, output('npm', ['pack', '--silent', '--pack-destination', folder])),
  /** A repository of the files that git would commit now. */
  'git URL'(folder) {
    const files = output('git', ['ls-files', '--cached', '--others', '--exclude-standard']).split('\n')
    for (const file of files.filter(file => existsSync(join(ROOT, file)))) cpSync(join(ROOT, file), join(folder, file))
    const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap(setting => [
      '-c',
      setting,
    ])
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Test']]) output('git', [...settings, ...args], folder)
    return `git+${pathToFileURL(folder)}`
  },
}

async function runTheJob(chat) {
  await chat.research('markdown editors for a desktop app')
  await chat.keepAndCite(INKWELL)
  await chat.send('Is it any good?')
  await expect(chat.transcript).toContainText(`${INKWELL} (★ 12400)`)
}

for (const [name, pack] of Object.entries(PACKAGES)) {
  test(`the ${name} installs into a fresh DSH and runs the job`, async ({ page }, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true })
    const dsh = await TestDsh.start({ install: pack(outputDir) })
    try {
      const chat = new ChatPage(page, dsh)
      await chat.open()
      await runTheJob(chat)
    } finally {
      await dsh.close()
    }
  })
}

test('npm start without a key runs a labelled demo, and leaves the developer’s DSH home alone', async ({ page }, {
  outputDir,
}) => {
  const ownHome = join(outputDir, 'own-home')
  const env = { ...process.env, DEEPSEEK_API_KEY: '', PORT: '0', DECK_STATE_DIR: outputDir, DSH_HOME: ownHome }
  const demo = spawn(process.execPath, ['scripts/run.mjs', 'start'], {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(demo, 'exit')
  try {
    let printed = ''
    for await (const line of createInterface(demo.stdout)) if ((printed += line).includes('Open http')) break
    expect(printed).toContain('DEMO')
    const chat = new ChatPage(page, { host: { url: /Open (\S+)/.exec(printed)[1] } })
    await chat.reload()
    await expect(page.getByText('Scripted demo (not a real model)')).toBeVisible()
    await runTheJob(chat)
  } finally {
    demo.kill()
  }
  expect(await exited).toEqual([0, null])
  expect(existsSync(ownHome)).toBe(false)
})
