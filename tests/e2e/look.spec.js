import { PIXEL_PNG } from './support/chat.js'
import { button, expect, INKWELL, never, steps, submit, test } from './support/fixtures.js'

const columnCount = chat =>
  chat.cards.evaluateAll(cards => new Set(cards.map(card => card.getBoundingClientRect().left)).size)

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

  await dsh.setLanguage('zh')
  try {
    await expect(button(deck, '对比 1 张卡片')).toBeVisible()
    expect(await fields.evaluateAll(all => all.map(field => field.value))).toEqual(typed)
    await expect(chat.draftChip).toBeVisible()
  } finally {
    await dsh.setLanguage(undefined)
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
  for (const [title, initials] of [
    ['pics/html', 'HT'],
    ['pics/hanging', 'HA'],
    ['pics/elsewhere', 'EL'],
  ]) {
    await expect(chat.card(title).getByText(initials, { exact: true })).toBeVisible()
    await expect(shown(title)).toHaveCount(0)
  }
  expect([...hosts].toSorted()).toEqual(['avatars.githubusercontent.com', 'raw.githubusercontent.com'])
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
    await expect(chat.draftChip).toContainText('资料台 · 已选 1 条')
    await chat.send('选哪个？')
    await expect(button(chat.transcript, '资料台 · 已选 1 条')).toBeVisible()
  })
})
