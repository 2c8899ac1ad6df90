import { DeckError, messageOf } from '../contract/problem.ts'
import type { VersionChange, VersionListing } from '../contract/versions.ts'
import type { Deck } from '../deck/deck.ts'
import { markShown, setHidingAfter, type Version, versionsOf } from '../store/versions.ts'
import { listVersion } from './listing.ts'
import type { Log } from './log.ts'
import type { Chats } from './sessions.ts'
import { currentSettings, settingsMissingFrom, type SharedSettings } from './shared-settings.ts'

/** One chat with all its versions: which is shown, the settings that they share, and their sidebar rows. */
export class Conversation {
  readonly id: string
  readonly #deck: Deck
  readonly #chats: Chats

  constructor(deck: Deck, chats: Chats, id: string) {
    this.id = id
    this.#deck = deck
    this.#chats = chats
  }

  get versions(): Version[] {
    return versionsOf(this.#deck.db, this.id)
  }

  /** The version last shown, of those that still exist. */
  async shownId(): Promise<string> {
    for (const { sessionId } of this.versions.toSorted((a, b) => b.shownOrder - a.shownOrder)) {
      if (await this.#chats.sessions.exists(sessionId)) return sessionId
    }
    return this.id
  }

  listing(sessionId: string): Promise<VersionListing> {
    return listVersion(this.#chats, this.id, this.versions, sessionId)
  }

  async settings(): Promise<SharedSettings> {
    const { sessions } = this.#chats
    const shownId = await this.shownId()
    const others = this.versions
      .filter(version => version.sessionId !== shownId)
      .map(version => sessions.liveLog(version.sessionId))
    return currentSettings(
      (await sessions.read(shownId)).log,
      others.filter(log => log !== undefined),
    )
  }

  /** Gives a version the conversation's current title, plan mode and permissions. */
  async align(sessionId: string): Promise<void> {
    const { sessions } = this.#chats
    try {
      const settings = await this.settings()
      const missingFrom = (log: Log): ReturnType<typeof settingsMissingFrom> => settingsMissingFrom(log, settings)
      // Appending wakes a session, which a flip should not wait for without need.
      if (missingFrom((await sessions.read(sessionId)).log).length > 0) await sessions.append(sessionId, missingFrom)
    } catch (error) {
      throw new DeckError('settings-not-carried', messageOf(error))
    }
  }

  /** Makes a version the shown one and tells every page. The row of the one left goes at the next `hideRows`. */
  async show(sessionId: string, hidesLeftRow: boolean): Promise<VersionChange> {
    const { db } = this.#deck
    const { sidebar } = this.#chats
    const leftId = await this.shownId()
    await this.align(sessionId)
    await sidebar.unarchive(sessionId)
    if (leftId !== sessionId) {
      await sidebar.setPinned(sessionId, sidebar.isPinned(leftId))
      await sidebar.setPinned(leftId, false)
    }
    db.transaction(() => {
      if (hidesLeftRow) setHidingAfter(db, leftId, [])
      markShown(db, sessionId)
    })
    return this.#announce(sessionId)
  }

  /** Archives the versions that were left. One with work going on keeps its row, and the shown version says so. */
  async hideRows(): Promise<void> {
    let hasNews = false
    for (const { sessionId, hidingAfter } of this.versions) {
      if (!hidingAfter) continue
      const work = (await this.#chats.sessions.exists(sessionId)) ? await this.#chats.sidebar.archive(sessionId) : []
      setHidingAfter(this.#deck.db, sessionId, work.length > 0 ? work : null)
      hasNews ||= work.join() !== hidingAfter.join()
    }
    if (hasNews) await this.#announce(await this.shownId())
  }

  async #announce(sessionId: string): Promise<VersionChange> {
    return this.#deck.changes.publish({ type: 'version', listing: await this.listing(sessionId) })
  }
}
