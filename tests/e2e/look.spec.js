import { PIXEL_PNG } from './support/chat.js'
import { button, expect, INKWELL, never, steps, submit, test } from './support/fixtures.js'

const columnCount = chat =>
  chat.cards.evaluateAll(cards => new Set(cards.map(card => card.getBoundingClientRect().left)).size)

/** The contrast of two opaque computed colours. One with any transparency gives NaN. */
function contrastOf(...colours) {
  const luminances = colours.map(colour => {
    const channels = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(colour)?.slice(1) ?? [NaN]
    const linear = channels.map(value => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4))
    return linear.reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05)
  })
  return Math.max(...luminances) / Math.min(...luminances)
}

const coloursOf = elements =>
  elements.map(element => getComputedStyle(element)).map(style => [style.color, style.backgroundColor])

test('a change of columns, theme or language clears no input, filter, reason, comparison or chip', async ({
  chat,
  dsh,
  page,
}) => {
  const { deck } = chat
  await chat.research('markdown in columns')
  await chat.toggle(INKWELL, 'Compare').click()
  await chat.keepAndCite(INKWELL)
  const fields = deck.locator('input, textarea')
  const typed = ['editor', 'half a reason', 'half a note']
  for (const index of [0, 2, 1]) await fields.nth(index).fill(typed[index])
  await expect.poll(() => columnCount(chat)).toBe(2)

  const { x, y, width, height } = await page.locator('[data-side=rightbar]').boundingBox()
  await page.mouse.move(x + width / 2, y + height / 2)
  await page.mouse.down()
  await page.mouse.move(x + 200, y + height / 2, { steps: 4 })
  await page.mouse.up()
  await expect.poll(() => columnCount(chat)).toBe(1)

  const ownColour = () => deck.evaluate(deck => getComputedStyle(deck).color)
  const light = await ownColour()
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(ownColour).not.toBe(light)
  await expect(chat.composer).toHaveCSS('color', await ownColour())

  await dsh.prefer('locale', 'zh')
  try {
    await expect(button(deck, '对比 1 张卡片')).toBeVisible()
    expect(await fields.evaluateAll(all => all.map(field => field.value))).toEqual(typed)
    await expect(chat.draftChip).toBeVisible()
  } finally {
    await dsh.prefer('locale')
  }
})

test('pictures come from GitHub’s image hosts only, and broken ones leave initials', async ({ chat, dsh, page }) => {
  const avatar = id => ({ owner: { avatar_url: `https://avatars.githubusercontent.com/u/${id}?v=4` } })
  dsh.github.put('pics/logo', avatar('ok'))
  dsh.github.put('pics/avatar', avatar('ok'))
  dsh.github.put('pics/html', avatar('html'))
  dsh.github.put('pics/hanging', avatar('hanging'))
  dsh.github.put('pics/elsewhere', { owner: { avatar_url: 'https://tracker.example.com/a.png' } })
  const hosts = new Set()
  await page.route(/^https:/, route => {
    const url = route.request().url()
    hosts.add(new URL(url).host)
    if (url.includes('hanging')) return never()
    if (url.includes('html')) return route.fulfill({ contentType: 'text/html', body: '<p>no image</p>' })
    return route.fulfill(url.includes('gone') ? { status: 404 } : { contentType: 'image/png', body: PIXEL_PNG })
  })
  dsh.model.scripts.worker = steps(
    submit([
      { url: 'pics/logo', picture: 'docs/logo.png' },
      { url: 'pics/avatar', picture: 'gone.png' },
      'pics/html',
      'pics/hanging',
      { url: 'pics/elsewhere', picture: 'https://tracker.example.com/b.png' },
    ]),
  )
  await chat.research('pictures')

  const shown = title => chat.card(title).locator('img:not(.loading)')
  await expect(shown('pics/logo')).toHaveAttribute(
    'src',
    'https://raw.githubusercontent.com/pics/logo/HEAD/docs/logo.png',
  )
  await expect(shown('pics/avatar')).toHaveAttribute('src', /avatars.*ok/)
  const sizeOf = element => element.boundingBox().then(({ width, height }) => [width, height])
  for (const [title, initials] of [
    ['pics/html', 'HT'],
    ['pics/hanging', 'HA'],
    ['pics/elsewhere', 'EL'],
  ]) {
    const letters = chat.card(title).getByText(initials, { exact: true })
    await expect(letters).toBeVisible()
    await expect(shown(title)).toHaveCount(0)
    expect(await sizeOf(chat.card(title).locator('.head > :first-child'))).toEqual(await sizeOf(shown('pics/logo')))
  }
  await chat.keepAndCite('pics/hanging')
  expect([...hosts].toSorted()).toEqual(['avatars.githubusercontent.com', 'raw.githubusercontent.com'])

  for (const [theme, colorScheme] of [
    ['dark', 'light'],
    ['light', 'dark'],
  ]) {
    await test.step(`with DSH ${theme} and the system ${colorScheme}, transparent logos and every menu are readable`, async () => {
      await Promise.all([dsh.prefer('ui-theme', theme), page.emulateMedia({ colorScheme })])
      await expect(page.locator('body[data-ds-dark-theme]')).toHaveCount(theme === 'dark' ? 1 : 0)
      const [[, plate]] = await shown('pics/logo').evaluateAll(coloursOf)
      for (const ink of ['rgb(0, 0, 0)', 'rgb(255, 255, 255)']) expect(contrastOf(ink, plate)).toBeGreaterThan(2)
      for (const menu of ['Sort', 'Export', 'More']) {
        await button(chat.deck, menu).click()
        const options = chat.deck.getByRole('menu').locator('button')
        await expect(options.first()).toBeVisible()
        for (const pair of await options.evaluateAll(coloursOf)) expect(contrastOf(...pair)).toBeGreaterThanOrEqual(4.5)
        await page.keyboard.press('Escape')
      }
    })
  }
  await dsh.prefer('ui-theme')
})

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' })

  test('the command, the deck and the chips speak Chinese', async ({ chat, page }) => {
    await chat.type('/dec')
    await expect(page.getByText('用资料台在后台查找开源库')).toBeVisible()
    await chat.send('k 适合桌面端的 Markdown 编辑器')
    await chat.expectRound('第 1 轮 · 已完成 · 新增 6 张卡片')
    await expect(chat.card(INKWELL)).toContainText('1.2万 · 最近推送 3天前')
    await chat.toggle(INKWELL, '保留').click()
    await button(chat.deck, '引用到对话（1 条）').click()
    await expect(chat.draftChip).toContainText(`资料台 · ${INKWELL}`)
    await chat.send('选哪个？')
    await expect(button(chat.transcript, `资料台 · ${INKWELL}`)).toBeVisible()
  })
})
