import { button, expect, gate, INKWELL, MARKLET, steps, submit, test } from './support/fixtures.js'

const MAX_TABS = 80

test('both jobs can be done by keyboard alone, and arrivals and outcomes are announced', async ({
  chat,
  dsh,
  page,
}) => {
  const { keyboard } = page
  const { deck } = chat
  async function tabTo(control, key = 'Tab') {
    await expect(control).toBeAttached()
    for (let presses = 0; !(await control.evaluate(element => element.matches(':focus'))); presses++) {
      expect(presses, `${control} is reached`).toBeLessThan(MAX_TABS)
      await keyboard.press(key)
    }
  }
  async function press(control, key) {
    await tabTo(control, key)
    await keyboard.press('Enter')
  }
  const announced = text => expect(deck.getByRole('status').filter({ hasText: text })).toBeAttached()

  const ending = gate()
  const usualWorker = dsh.model.scripts.worker
  dsh.model.scripts.worker = steps(submit([INKWELL, MARKLET], false), ending.after(submit([])))
  await tabTo(chat.composer)
  await keyboard.insertText('/deck by keyboard')
  await keyboard.press('Enter')
  await announced('Researching · 2 new cards')
  ending.open()
  await announced('Done · 2 new cards')

  await test.step('screen and compare', async () => {
    await press(chat.toggle(INKWELL, 'Keep'))
    for (const key of ['c', 'ArrowDown', 'c', 'x']) await keyboard.press(key)
    await expect(chat.toggle(MARKLET, 'Exclude')).toHaveAttribute('aria-pressed', 'true')
    await press(button(deck, 'Compare 2 cards'))
    await tabTo(deck.getByRole('textbox', { name: 'Criterion' }))
    await keyboard.type('small\n')
    dsh.model.scripts.worker = usualWorker
    await press(button(deck, 'Research empty cells'), 'Shift+Tab')
    await announced('Done · 2 cells filled')
    await expect(button(deck, 'Back'), 'the pressed button has gone').toBeFocused()
    await press(button(deck, 'Partly'))
    await expect(deck.getByRole('menuitemradio', { name: /^As researched/ })).toBeFocused()
    for (const key of ['Home', 'Enter']) await keyboard.press(key)
    await expect(deck).toContainText('Your answer')
    await press(button(deck, 'Cite in chat (2)'))
    await announced('Added to your draft.')
  })

  await test.step('send, regenerate, flip, edit and delete', async () => {
    await tabTo(chat.composer, 'Shift+Tab')
    await keyboard.press('ControlOrMeta+End')
    await keyboard.type('which?\n')
    await chat.expectTurn(2)
    await press(button(chat.turn(2), 'Regenerate'), 'Shift+Tab')
    await chat.expectCounter(2, '2/2')
    await chat.expectTurn(2)
    await press(button(chat.turn(2), 'Previous version'), 'Shift+Tab')
    await chat.expectCounter(2, '1/2')
    await press(button(chat.turn(2), 'Edit question'))
    await expect(chat.editor).toBeFocused()
    await keyboard.type(' and why?')
    await keyboard.press('ControlOrMeta+Enter')
    await chat.expectCounter(2, '3/3')
    await expect(chat.composer).toBeFocused()
    await chat.expectTurn(2)
    await press(button(chat.turn(2), 'Delete turn'), 'Shift+Tab')
    await press(button(page, 'Delete question and answer'))
    await expect(button(chat.turn(2), '4/4')).toBeFocused()
  })
})
