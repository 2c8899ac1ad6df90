import { ApiChat } from './support/api-chat.js'
import { button, expect, test } from './support/fixtures.js'

test('by keyboard alone, versions are listed, compared and opened', async ({ chat, dsh, page }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name)
  }
  const dialog = page.getByRole('dialog', { name: 'Compare versions' })
  const marked = role => page.getByRole(role).filter({ visible: true })
  const side = name => button(page, name)
  const row = text => chat.turn(1).getByRole('button', { name: text })

  await test.step('a new answer of the demo offers the comparison', async () => {
    await chat.ask('one')
    await chat.press(1, 'Regenerate', '2/2')
    await button(chat.turn(1), 'Compare versions').press('Enter')
    await expect(marked('deletion')).toHaveText([/^\d+$/])
    await expect(marked('insertion')).toHaveText([/^\d+$/])
    await keys('Escape')
    await expect(button(chat.turn(1), 'Compare versions')).toBeFocused()
  })

  const markup = '<img src=x onerror="alert(1)">'
  const filler = 'More.\n\n'.repeat(60)
  const answers = ['北京', '南京'].map(
    city => `# 我们明天去${city}开会。\n\n\`\`\`\n${city === '北京' ? '' : '  '}go()\n\`\`\`\n\n${markup}\n\n${filler}`,
  )
  dsh.model.scripts.chat = () => answers.shift()
  const third = await new ApiChat(dsh, await chat.sessionId()).make(1, 'regenerate')
  const fourth = await third.make(1, 'regenerate')
  await chat.expectSession(fourth.id)

  await test.step('the list leads to a comparison of words and of code lines', async () => {
    await button(chat.turn(1), '4/4').press('Enter')
    await expect(row('4 我们明天去南京开会。 just now · Scripted demo (not a real model)')).toBeFocused()
    await keys('ArrowUp', 'Tab', 'Enter')
    await expect(marked('deletion')).toHaveText(['北京', 'go()'])
    await expect(marked('insertion')).toHaveText(['南京', 'go()'])
    await expect(page.getByRole('paragraph').filter({ hasText: markup }).last()).toContainText(`${markup}\n\nMore.`)
    await keys('End')
    await expect(marked('insertion').first()).not.toBeInViewport()
  })

  await test.step('a side takes another version, and opens it', async () => {
    await keys('Tab')
    await expect(side('Version 3')).toBeFocused()
    await keys('Enter')
    await expect(page.getByRole('menuitemradio', { checked: true })).toBeFocused()
    await keys('Home', 'Enter')
    await expect(side('Version 1')).toBeFocused()
    await keys('Tab', 'Enter')
    await expect(dialog).toBeHidden()
    await expect(button(chat.turn(1), '1/4')).toBeFocused()
  })

  await test.step('the list jumps to a version', async () => {
    await keys('Enter')
    await expect(row(/^1 This is the scripted demo/)).toBeFocused()
    await keys('ArrowDown', 'ArrowDown', 'Enter')
    await chat.expectSession(third.id)
    await expect(button(chat.turn(1), '3/4')).toBeFocused()
  })
  expect(dsh.model.requestsOf('chat')).toHaveLength(4)

  await test.step('a long comparison opens on its first difference', async () => {
    answers.push(`${filler}Early.`, `${filler}Late.`)
    await chat.ask('two')
    await chat.press(2, 'Regenerate', '2/2')
    await chat.press(2, 'Compare versions')
    await expect(marked('insertion')).toBeInViewport()
  })
})
