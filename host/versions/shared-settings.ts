/** Title, plan mode and permissions belong to the conversation, but DSH keeps them in each session's log. */
import { isDeepStrictEqual } from 'node:util'
import { is, type Log, type LogEvent, type NewEvent } from './log.ts'
import { userTitle } from './seeds.ts'

const SHARED = ['permission/preset', 'sandbox/mode', 'approval/policy', 'plan/mode', 'session/title']

/** The latest event of each shared setting. */
export type SharedSettings = Map<string, LogEvent>

const valueOf = (event: LogEvent): unknown => (is(event, 'session/title') ? userTitle(event.data.title) : event.data)

const historyOf = (log: Log): Map<string, LogEvent[]> =>
  Map.groupBy(
    log.filter(event => SHARED.includes(event.type)),
    event => event.type,
  )

/** The shown version's settings, except where the user changed one later in another version, as a second tab can. */
export function currentSettings(shown: Log, others: Log[]): SharedSettings {
  const settings: SharedSettings = new Map()
  for (const log of [shown, ...others]) {
    for (const [type, events] of historyOf(log)) {
      // A log's first value may be a default that DSH filled in on opening it, and not the user's choice.
      const latest = events.slice(log === shown ? 0 : 1).at(-1)
      if (latest && latest.time > (settings.get(type)?.time ?? -1)) settings.set(type, latest)
    }
  }
  return settings
}

/** What to append so that `log` has these settings. Copying the events themselves also carries custom permissions. */
export function settingsMissingFrom(log: Log, settings: SharedSettings): NewEvent[] {
  const history = historyOf(log)
  return SHARED.flatMap(type => {
    const [wanted, own] = [settings.get(type), history.get(type)?.at(-1)]
    if (!wanted || (own && isDeepStrictEqual(valueOf(own), valueOf(wanted)))) return []
    return { type, data: valueOf(wanted) }
  })
}
