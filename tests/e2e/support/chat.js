import { expect } from '@playwright/test'

export const PIXEL_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
)

export const button = (scope, name) => scope.getByRole('button', { name, exact: true })

/** DSH's page, as a user works it. */
export class ChatPage {
  constructor(page, dsh) {
    this.page = page
    this.dsh = dsh
    this.composer = page.locator('[data-composer-input]')
    this.draftChip = page.locator('[data-composer-chip="deck"]')
    this.transcript = page.locator('[data-conversation-scroll]')
    this.deck = page.getByRole('region', { name: /^(Deck|资料台)$/ })
    this.editor = page.getByRole('textbox', { name: 'Question' })
    this.cards = this.deck.getByRole('article')
  }

  /** Loads the page on a session, a new one by default. */
  async open(sessionId) {
    sessionId ??= await this.dsh.createSession()
    await this.page.goto(`${this.dsh.origin}/favicon.svg`)
    await this.page.evaluate(
      sessionId => localStorage.setItem('dsh.sessions.current', JSON.stringify({ sessionId })),
      sessionId,
    )
    await this.reload()
    await this.expectSession(sessionId)
    return sessionId
  }

  /** Also logs in again, as a restart of the host needs. */
  async reload() {
    await this.page.goto(this.dsh.host.url)
    await expect(this.composer).toHaveAttribute('contenteditable', 'true')
  }

  /** Leaves the page first: one that stays open through a restart logs errors of DSH's own. */
  async restartHost(signal) {
    await this.page.goto('about:blank')
    await this.dsh.restart(signal)
    await this.reload()
  }

  sessionId() {
    return this.page.locator('[data-conversation-session]').getAttribute('data-conversation-session')
  }

  expectSession(sessionId) {
    return expect(this.page.locator('[data-conversation-session]')).toHaveAttribute(
      'data-conversation-session',
      sessionId,
    )
  }

  async newSession() {
    const left = await this.sessionId()
    await this.page.getByRole('button', { name: 'New session' }).last().click()
    await expect(this.page.locator('[data-conversation-session]')).not.toHaveAttribute(
      'data-conversation-session',
      left,
    )
  }

  row(title) {
    return this.page.getByRole('treeitem', { name: title })
  }

  async type(text) {
    await this.composer.focus()
    await this.page.keyboard.press('ControlOrMeta+End')
    await this.page.keyboard.insertText(text)
  }

  async send(text) {
    await this.type(text)
    await this.page.keyboard.press('Enter')
  }

  async attach(name = 'pixel.png', buffer = PIXEL_PNG) {
    await this.page.locator('input[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer })
    await expect(this.page.getByRole('img', { name }).last()).toBeVisible()
  }

  /** Sends `/deck <need>` and waits for its round to end this way. */
  async research(need, ending = 'Done') {
    await this.send(`/deck ${need}`)
    await expect(this.deck.getByText(need, { exact: true }).first()).toBeVisible()
    await this.expectRound(`Round 1 · ${ending}`)
  }

  expectRound(line) {
    return expect(this.deck.getByText(line)).toBeVisible()
  }

  /** Opens one of the deck's menus and chooses from it. */
  async choose(menu, item) {
    await button(this.deck, menu).click()
    await this.deck.getByRole('menuitem', { name: item, exact: true }).click()
  }

  card(title) {
    return this.deck.getByRole('article', { name: title, exact: true })
  }

  toggle(title, name) {
    return button(this.card(title), name)
  }

  /** Sends a question and waits until its turn can be acted on. */
  async ask(text) {
    const ended = await this.transcript
      .locator('[data-turn-tail]')
      .evaluateAll(tails => tails.at(-1)?.dataset.turnTail ?? 0)
    await this.send(text)
    await this.expectTurn(Number(ended) + 1)
  }

  /** The end of a turn, where its controls are. */
  turn(number) {
    return this.transcript.locator(`[data-turn-tail="${number}"]`)
  }

  expectTurn(number) {
    return expect(button(this.turn(number), 'Delete turn')).toBeEnabled()
  }

  expectCounter(turn, counter) {
    return expect(this.turn(turn).getByText(counter, { exact: true })).toBeVisible()
  }

  /** Presses a turn's button, and waits for the counter that it leads to. */
  async press(turn, name, counter) {
    await button(this.turn(turn), name).click()
    if (counter) await this.expectCounter(turn, counter)
  }

  async edit(turn, text, counter) {
    await this.press(turn, 'Edit question')
    await this.editor.fill(text)
    await button(this.page, 'Save and resend').click()
    await this.expectCounter(turn, counter)
  }

  async delete(turn, choice, counter) {
    await this.press(turn, 'Delete turn')
    await button(this.page, choice).click()
    await this.expectCounter(turn, counter)
  }

  async pickModel(name) {
    await this.page
      .locator('[data-composer-card]')
      .getByRole('button', { name: /Scripted demo/ })
      .click()
    await this.page.getByRole('menuitem', { name: /^Model/ }).click()
    await this.page.getByRole('menuitemradio', { name }).click()
  }

  async keepAndCite(...titles) {
    for (const title of titles) await this.toggle(title, 'Keep').click()
    await button(this.deck, `Cite in chat (${titles.length})`).click()
    await expect(this.draftChip).toBeVisible()
  }
}
