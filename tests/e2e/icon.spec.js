import { readFileSync } from 'node:fs'
import { button, expect, test } from './support/fixtures.js'

const ICON = `data:image/svg+xml;base64,${readFileSync('assets/icon.svg', 'base64')}`
const { title, description } = JSON.parse(readFileSync('locale/zh.json', 'utf8')).meta

test.use({ locale: 'zh-CN' })

test('DSH’s plugin list shows the icon and the localized texts, also while disabled', async ({ chat, dsh, page }) => {
  async function expectListed(checked) {
    await button(page, '插件').click()
    await expect(page.getByRole('switch', { name: title })).toBeChecked({ checked })
    await expect(button(page, `查看 ${title}`)).toHaveAccessibleDescription(description)
    await page.locator(`img[src="${ICON}"]`).evaluate(image => image.decode())
  }
  await expectListed(true)
  await dsh.setPluginEnabled(false)
  try {
    await chat.reload()
    await expectListed(false)
  } finally {
    await dsh.setPluginEnabled(true)
  }
})
