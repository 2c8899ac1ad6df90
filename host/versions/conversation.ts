import { DeckError, messageOf } from '../contract/problem.ts'
import type { VersionChange, VersionListing } from '../contract/versions.ts'
import type { Deck } from '../deck/deck.ts'
import { rememberedSettings, rememberSettings } from '../store/shared-settings.ts'
import { markLeft, markShown, setHidingAfter, type Version, versionsOf } from '../store/versions.ts'
import { listVersion } from './listing.ts'
import type { Log } from './log.ts'
import type { Chats } from './sessions.ts'
import { currentSettings, settingsMissingFrom, type SharedSettings } from './shared-settings.ts'
import { lastShownFirst } from './tree.ts'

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

  /** The version last shown, of those that are not gone. */
  async shownId(): Promise<string> {
    for (const { sessionId } of lastShownFirst(this.versions)) {
      if (await this.#chats.sessions.exists(sessionId)) return sessionId
    }
    return this.id
  }

  /** Refuses a version that is gone, and a session of another conversation. */
  async requireLog(sessionId: string): Promise<Log> {
    const log =
      this.versions.some(version => version.sessionId === sessionId) && (await this.#chats.sessions.logOf(sessionId))
    if (!log) throw new DeckError('version-gone')
    return log
  }

  async listing(sessionId: string): Promise<VersionListing> {
    const listed = await listVersion(this.#chats, this.versions, sessionId)
    return { conversationId: this.id, shownId: await this.shownId(), ...listed }
  }

  /**
   * The current shared settings, from what is remembered, the versions in memory and `moreLogs`. The logs count too,
   * because nothing is remembered while the plugin is off.
   */
  async settings(...moreLogs: Log[]): Promise<SharedSettings> {
    const { db } = this.#deck
    const { sessions } = this.#chats
    const shownLog = (await sessions.logOf(await this.shownId())) ?? []
    const liveLogs = this.versions.map(version => sessions.liveLog(version.sessionId) ?? [])
    const remembered = rememberedSettings(db, this.id)
    const settings = currentSettings(shownLog, [...liveLogs, ...moreLogs], remembered)
    try {
      rememberSettings(
        db,
        this.id,
        [...settings.values()].filter(setting => setting !== remembered.get(setting.type)),
      )
    } catch {
      // A store that cannot be written must stop no chat. The logs still hold these, and the next call tries again.
    }
    return settings
  }

  /** Gives a version the conversation's current title, plan mode and permissions. */
  async align(sessionId: string): Promise<void> {
    const { sessions } = this.#chats
    try {
      const { log } = await sessions.read(sessionId)
      const settings = await this.settings(log)
      // Appending wakes a session, which a flip should not wait for without need.
      if (settingsMissingFrom(log, settings).length > 0)
        await sessions.append(sessionId, now => settingsMissingFrom(now, settings))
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
    if (leftId !== sessionId && sidebar.isPinned(leftId)) {
      await sidebar.setPinned(sessionId, true)
      await sidebar.setPinned(leftId, false)
    }
    db.transaction(() => {
      if (hidesLeftRow) markLeft(db, leftId)
      markShown(db, sessionId, Date.now())
    })
    return this.announce(sessionId)
  }

  /** Archives the versions that were left. One with work going on keeps its row, and the shown version says so. */
  async hideRows(): Promise<void> {
    const { sessions } = this.#chats
    const shownId = await this.shownId()
    await sessions.confirm(shownId)
    const left = this.versions.filter(version => version.hidingAfter && version.sessionId !== shownId)
    // Unless the shown version can be read, the rows of the others are the only way into the conversation.
    if (left.length === 0 || !(await sessions.logOf(shownId))) return
    let hasNews = false
    for (const { sessionId, hidingAfter, leftAt } of left) {
      // A failure costs only an extra row, and the next opening tries again.
      const work = await this.#hide(sessionId, leftAt ?? 0).catch(() => undefined)
      if (!work) continue
      setHidingAfter(this.#deck.db, sessionId, work.length > 0 ? work : null)
      hasNews ||= work.join() !== hidingAfter?.join()
    }
    if (hasNews) await this.announce(shownId)
  }

  async #hide(sessionId: string, leftAt: number): Promise<string[]> {
    const log = await this.#chats.sessions.logOf(sessionId)
    // A reminder or a job has spoken there since. Archiving it now would hide that from the user.
    if (log?.some(event => event.type === 'turn/start' && event.time > leftAt)) return ['unread']
    return log ? this.#chats.sidebar.archive(sessionId) : []
  }

  /** Tells every page that this version is the shown one, and how it stands now. */
  async announce(sessionId: string): Promise<VersionChange> {
    return this.#deck.changes.publish({ type: 'version', listing: await this.listing(sessionId) })
  }
}
