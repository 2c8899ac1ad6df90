import { access } from 'node:fs/promises'
import { Changes } from './changes.ts'
import type { Config } from './config.ts'
import { DeckError } from './contract/problem.ts'
import { Checker } from './deck/checker.ts'
import { Collector } from './deck/collector.ts'
import type { Deck } from './deck/deck.ts'
import { type ChatMessages, Summaries } from './deck/summaries.ts'
import { GitHub } from './github/github.ts'
import type { TokenStore } from './github/token.ts'
import { Research } from './research/research.ts'
import type { RunWorker } from './research/worker.ts'
import { SourceDeckImport } from './source-deck/import.ts'
import { Database } from './store/database.ts'
import { purgeDeleted } from './store/upkeep.ts'
import type { Chats } from './versions/sessions.ts'
import { Versions } from './versions/versions.ts'

/** What the sidecar needs from DSH. */
export interface Environment {
  databasePath: () => string
  sourceDeckFolder: () => string
  githubToken: TokenStore
  /** Keeps a chat that has had no turn in the sidebar. */
  keepChat: (sessionId: string, title: string) => Promise<void>
  messages: ChatMessages
  runWorker: RunWorker
  chats: Chats
  enabledPlugins: () => string[]
  /** Logs an error that has no caller to go to. */
  report: (error: unknown) => void
}

export interface Parts {
  deck: Deck
  github: GitHub
  checker: Checker
  collector: Collector
  research: Research
  summaries: Summaries
  sourceDeck: SourceDeckImport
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

  /** In the background. A home that never had SourceDeck does not open the store for it. */
  importAtFirstStart(): void {
    const { sourceDeckFolder, report } = this.#environment
    access(sourceDeckFolder())
      .then(
        () => (this.#isClosed ? undefined : this.parts.sourceDeck.runOnce()),
        () => {},
      )
      .catch(report)
  }

  async close(): Promise<void> {
    const parts = this.openParts
    this.#isClosed = true
    if (!parts) return
    const { deck, checker, research, sourceDeck, versions } = parts
    checker.close()
    await Promise.all([research.end('interrupted'), sourceDeck.cancel(), versions.settled()])
    deck.db.close()
  }

  #open(): Parts {
    const { databasePath, sourceDeckFolder, githubToken, messages, runWorker, chats, report } = this.#environment
    const deck = { db: new Database(databasePath()), changes: this.changes }
    const github = new GitHub({ apiUrl: this.#config.githubApiUrl, token: githubToken.value })
    const checker = new Checker(deck, github, report)
    const research = new Research({ deck, checker, runWorker, report, timeoutMs: this.#config.researchTimeoutMs })
    research.sweep()
    try {
      checker.scheduleRetry()
      purgeDeleted(deck.db)
    } catch (error) {
      // What is stored can still be read and exported from a full or read-only disk.
      report(error)
    }
    return {
      deck,
      github,
      checker,
      research,
      collector: new Collector(deck, checker),
      summaries: new Summaries(deck, messages),
      sourceDeck: new SourceDeckImport(deck, sourceDeckFolder()),
      versions: new Versions(deck, chats),
    }
  }
}
