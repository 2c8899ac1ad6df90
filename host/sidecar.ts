import { Changes } from './changes.ts'
import type { Config } from './config.ts'
import { DeckError } from './contract/problem.ts'
import { Checker } from './deck/checker.ts'
import type { Deck } from './deck/deck.ts'
import { GitHub } from './github/github.ts'
import { Research } from './research/research.ts'
import type { RunWorker } from './research/worker.ts'
import { Database } from './store/database.ts'
import { interruptRunningRounds } from './store/rounds.ts'
import type { Chats } from './versions/sessions.ts'
import { Versions } from './versions/versions.ts'

/** What the sidecar needs from DSH. */
export interface Environment {
  databasePath: () => string
  githubToken: () => Promise<string | undefined>
  runWorker: RunWorker
  chats: Chats
  enabledPlugins: () => string[]
  /** Logs an error that has no caller to go to. */
  report: (error: unknown) => void
}

export interface Parts {
  deck: Deck
  checker: Checker
  research: Research
  versions: Versions
}

/** Opens the store on first use: DSH starts no later for it, and a file that cannot be opened is reported to a user. */
export class Sidecar {
  readonly changes = new Changes()
  readonly #config: Config
  readonly #environment: Environment
  #parts: Parts | undefined
  #isClosed = false

  constructor(config: Config, environment: Environment) {
    this.#config = config
    this.#environment = environment
  }

  get parts(): Parts {
    if (this.#isClosed) throw new DeckError('offline')
    return (this.#parts ??= this.#open())
  }

  /** The parts, if anything has needed them yet. */
  get openParts(): Parts | undefined {
    return this.#isClosed ? undefined : this.#parts
  }

  async close(): Promise<void> {
    this.#isClosed = true
    if (!this.#parts) return
    const { deck, checker, research, versions } = this.#parts
    checker.close()
    await Promise.all([research.close(), versions.settled()])
    deck.db.close()
  }

  #open(): Parts {
    const { databasePath, githubToken, runWorker, chats, report } = this.#environment
    const deck = { db: new Database(databasePath()), changes: this.changes }
    try {
      interruptRunningRounds(deck.db)
      const checker = new Checker(deck, new GitHub({ apiUrl: this.#config.githubApiUrl, token: githubToken }), report)
      checker.scheduleRetry()
      const research = new Research({ deck, checker, runWorker, report, timeoutMs: this.#config.researchTimeoutMs })
      return { deck, checker, research, versions: new Versions(deck, chats) }
    } catch (error) {
      deck.db.close()
      throw error
    }
  }
}
