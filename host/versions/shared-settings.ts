/** Title, plan mode and permissions belong to the conversation, but DSH keeps them in each session's log. */
import { isDeepStrictEqual } from 'node:util'
import { is, type Log, type LogEvent, type NewEvent, oncePerLog } from './log.ts'
import { userTitle } from './seeds.ts'

const SHARED = ['permission/preset', 'sandbox/mode', 'approval/policy', 'plan/mode', 'session/title']

export const isSharedSetting = (event: LogEvent): boolean => SHARED.includes(event.type)

export type SharedSetting = Pick<LogEvent, 'type' | 'time' | 'data'>

/** The latest value of each, by event type. */
export type SharedSettings = Map<string, SharedSetting>

const valueOf = (event: LogEvent): unknown => (is(event, 'session/title') ? userTitle(event.data.title) : event.data)

const historyOf = oncePerLog(log => Map.groupBy(log.filter(isSharedSetting), event => event.type))

/** Each setting as it was last changed, in whichever version. */
export function currentSettings(shown: Log, others: Log[], remembered?: SharedSettings): SharedSettings {
  const settings: SharedSettings = new Map(remembered)
  for (const log of [shown, ...others]) {
    for (const [type, events] of historyOf(log)) {
      // A log's first value may be a default that DSH filled in on opening it, and not the user's choice.
      const latest = events.slice(log === shown ? 0 : 1).at(-1)
      if (latest && latest.time > (settings.get(type)?.time ?? -1))
        settings.set(type, { type, time: latest.time, data: valueOf(latest) })
    }
  }
  return settings
}

/** What to append so that `log` has these settings. Copying the events themselves also carries custom permissions. */
export function settingsMissingFrom(log: Log, settings: SharedSettings): NewEvent[] {
  const history = historyOf(log)
  return SHARED.flatMap(type => {
    const [wanted, own] = [settings.get(type), history.get(type)?.at(-1)]
    if (!wanted || (own && isDeepStrictEqual(valueOf(own), wanted.data))) return []
    return { type, data: wanted.data }
  })
}
