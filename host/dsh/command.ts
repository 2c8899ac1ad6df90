import type { Context } from '@deepseek-ai/cordis'
import { explain, TEXTS } from '../../locale/texts.ts'
import type { Language, Topic } from '../contract/model.ts'
import { DeckError, problemOf } from '../contract/problem.ts'
import { agentOf, keepBlankChat } from './chats.ts'
import { type CommandInvocation, type CommandResult, service } from './port.ts'

type StartTopic = (sessionId: string, need: string, commandId: string) => Topic

/** `/deck <need>`. DSH shows a plugin command's texts as they are, so they follow the language of the latest page. */
export class DeckCommand {
  readonly #ctx: Context
  readonly #startTopic: StartTopic
  readonly #registration: { restart(): Promise<void> }
  #language: Language = 'en'

  constructor(ctx: Context, startTopic: StartTopic) {
    this.#ctx = ctx
    this.#startTopic = startTopic
    this.#registration = ctx.inject(['commands'], scope => {
      const { description, hint } = TEXTS[this.#language].command
      service(scope, 'commands').register({
        name: 'deck',
        description,
        input: { hint },
        handler: call => this.#handle(call),
      })
    })
  }

  async setLanguage(language: Language): Promise<void> {
    if (language === this.#language) return
    this.#language = language
    await this.#registration.restart()
  }

  /** Runs the command for a need that was typed into the panel, so that the chat gets its card too. */
  async submit(sessionId: string, need: string): Promise<void> {
    const agent = await agentOf(this.#ctx, sessionId)
    const run = await service(this.#ctx, 'commands').execute(agent, `/deck ${need}`, [], new AbortController().signal)
    if (run?.result.kind !== 'success') throw new DeckError('worker-not-started', run?.result.text)
  }

  async #handle({ commandId, agent, rawInput }: CommandInvocation): Promise<CommandResult> {
    const need = rawInput.trim()
    // The page that sent a bare `/deck ` opens the panel itself.
    if (!/[^\s\p{Cc}\p{Cf}]/u.test(need)) return { kind: 'success' }
    const text = TEXTS[this.#language]
    try {
      const { title } = this.#startTopic(agent.id, need, commandId)
      // The research is running by now, so this failing must not read as a refusal.
      await keepBlankChat(this.#ctx, agent, title).catch(error => this.#ctx.logger.warn(error))
      return { kind: 'success', text: text.command.started(title) }
    } catch (error) {
      return { kind: 'error', text: explain(text, problemOf(error)) }
    }
  }
}
