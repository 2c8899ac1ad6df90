import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { test as base, expect } from '@playwright/test'
import { ROOT } from '../../scripts/paths.mjs'

const test = base.extend({
  galleryUrl: [
    async ({}, use) => {
      const options = { cwd: ROOT, env: { ...process.env, PORT: '0' }, stdio: ['ignore', 'pipe', 'inherit'] }
      const server = spawn(process.execPath, ['scripts/run.mjs', 'gallery'], options)
      const exited = once(server, 'exit')
      let url
      for await (const line of createInterface(server.stdout)) if ((url = /Open (\S+)/.exec(line)?.[1])) break
      await use(url)
      server.kill()
      await exited
    },
    { scope: 'worker' },
  ],

  async page({ page }, use) {
    const errors = []
    page.on('pageerror', error => errors.push(error.stack))
    page.on('console', message => message.type() === 'error' && errors.push(message.text()))
    await use(page)
    expect(errors, 'errors in the page').toEqual([])
  },
})

const rowsOf = (page, name) => page.getByRole('table', { name, exact: true }).locator('tbody tr')

test('the gallery describes every element, with tables from the manifest', async ({ page, galleryUrl }) => {
  await page.goto(galleryUrl)
  await expect(page.getByRole('region', { name: 'dshd-panel' }).getByRole('article').first()).toBeVisible()
  const undescribed = await page
    .locator('.element')
    .evaluateAll(all => all.filter(one => !one.querySelector('.description').innerText).map(one => one.ariaLabel))
  expect(undescribed, 'elements with no class comment').toEqual([])

  await page.getByRole('link', { name: 'dshd-menu', exact: true }).click()
  await expect(page.locator('.element')).toHaveCount(1)
  await expect(rowsOf(page, 'Properties').filter({ hasText: 'bare' })).toContainText(/boolean\s*false/)
  await expect(rowsOf(page, 'Properties').filter({ hasText: /isOpen|styles/ })).toHaveCount(0)
  await expect(rowsOf(page, 'Events')).toContainText(['open'])
  await expect(rowsOf(page, 'Slots')).toContainText(['(default)'])
  await expect(rowsOf(page, 'Parts')).toContainText(['trigger'])
  await page.getByRole('link', { name: 'dshd-card', exact: true }).click()
  await expect(rowsOf(page, 'Events')).toHaveText([/act\s*CardActionEvent/])
})

test('the switches act on the examples, and a reload keeps them', async ({ page, galleryUrl }) => {
  await page.goto(`${galleryUrl}?width=nonsense#dshd-need-form`)
  const stage = page.locator('.stage').first()
  await expect(stage).toHaveCSS('width', '420px')
  for (const name of ['dark', '中文', '640', 'focus']) await page.getByRole('radio', { name }).check()
  for (const step of [() => {}, () => page.reload()]) {
    await step()
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
    await expect(stage).toHaveCSS('width', '640px')
    await expect(stage.getByRole('button', { name: /\p{Script=Han}/u }).last()).toHaveCSS('outline-style', 'solid')
  }
})

test('a dialog opens on request, and the audit page lists its failures first', async ({ page, galleryUrl }) => {
  await page.goto(`${galleryUrl}#dshd-delete-dialog`)
  await page.getByRole('button', { name: 'Show usual' }).click()
  await page.getByRole('button', { name: 'Cancel' }).click()
  await page.getByRole('link', { name: 'Contrast audit' }).click()
  await expect(page.getByRole('status')).toHaveText(/^All \d+ pairs pass/)

  await page.addInitScript(() => {
    const planted = new CSSStyleSheet()
    planted.replaceSync('.offstage { --dsw-alias-label-secondary: light-dark(#bbb, #fff) }')
    document.adoptedStyleSheets.push(planted)
  })
  await page.reload()
  await expect(page.getByRole('status')).toHaveText(/^\d+ of \d+ pairs fail/)
  await expect(rowsOf(page, 'Pairs').first()).toContainText(/Fail.*light/s)
  await expect(rowsOf(page, 'Pairs').last()).toContainText('Pass')
})
