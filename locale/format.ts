import type { Text } from './en.ts'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE
const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
]

/** Numbers and times in one language. Making an `Intl` formatter is slow, so cards share these. */
export class Format {
  readonly #justNow: string
  readonly #relative: Intl.RelativeTimeFormat
  readonly #compact: Intl.NumberFormat
  readonly #clock: Intl.DateTimeFormat
  readonly #dateTime: Intl.DateTimeFormat

  constructor({ locale, card }: Text) {
    this.#justNow = card.justNow
    this.#relative = new Intl.RelativeTimeFormat(locale)
    this.#compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumFractionDigits: 1 })
    this.#clock = new Intl.DateTimeFormat(locale, { timeStyle: 'short', hourCycle: 'h23' })
    this.#dateTime = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' })
  }

  ago(time: number, now: number): string {
    const unit = UNITS.find(([, length]) => now - time >= length)
    return unit ? this.#relative.format(-Math.floor((now - time) / unit[1]), unit[0]) : this.#justNow
  }

  compact(value: number): string {
    return this.#compact.format(value)
  }

  clock(time: number): string {
    return this.#clock.format(time)
  }

  dateTime(time: number): string {
    return this.#dateTime.format(time)
  }

  stopwatch(milliseconds: number): string {
    const seconds = Math.max(0, Math.floor(milliseconds / 1000))
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
  }
}
