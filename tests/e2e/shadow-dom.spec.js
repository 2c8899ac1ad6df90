import { button, expect, INKWELL, test } from './support/fixtures.js'

test('our controls take the focus from a click, and have DSH’s focus ring and corners', async ({ chat, page }) => {
  await chat.research('markdown editors')
  await chat.deck.getByRole('searchbox', { name: 'Filter cards' }).click()
  await page.keyboard.type('inkwell')
  await expect(chat.cards).toHaveAccessibleName(INKWELL)
  await expect(chat.composer).toHaveText('')

  const lookOf = control =>
    control.evaluate(element => {
      element.focus()
      const { outline, cornerShape } = getComputedStyle(element)
      return { outline, cornerShape }
    })
  expect(await lookOf(chat.toggle(INKWELL, 'Keep'))).toEqual(await lookOf(button(page, 'Plugins')))
})

test('a dialog keeps Tab inside it, and pauses DSH’s shortcuts until it closes', async ({ chat, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'Win32' }))
  await chat.reload()
  await chat.ask('one')
  const session = await chat.sessionId()
  await chat.press(1, 'Delete turn')
  const close = button(page.getByRole('dialog', { name: 'Delete turn' }), 'Close')
  await expect(close).toBeFocused()

  await page.keyboard.press('Control+Alt+N')
  await page.keyboard.press('Shift+Tab')
  await expect(button(page, 'Cancel')).toBeFocused()
  await page.keyboard.press('Tab')
  await expect(close).toBeFocused()
  await page.keyboard.press('Escape')
  await chat.ask('two')
  await chat.expectSession(session)

  await page.keyboard.press('Control+Alt+N')
  await expect.poll(() => chat.sessionId()).not.toBe(session)
})

test('Tab reaches the settings on the plugin’s page', async ({ chat: { page } }) => {
  await button(page, 'Plugins').click()
  await button(page, 'View Deck').click()
  const setting = page.getByRole('switch', { name: 'One sidebar row per conversation' })
  await setting.waitFor()
  await page.getByRole('switch', { name: 'Enable Deck' }).focus()
  await expect(async () => {
    await page.keyboard.press('Tab')
    expect(await setting.evaluate(element => element.matches(':focus'))).toBe(true)
  }).toPass({ intervals: [0], timeout: 20_000 })
})
