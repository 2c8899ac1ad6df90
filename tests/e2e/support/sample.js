import { hash } from 'node:crypto'

const SEED = 20270102

export const isThorough = Boolean(process.env.DECK_THOROUGH)

/** All the items with `DECK_THOROUGH` set. Otherwise `count` of them, from the same places on every run. */
export function sample(items, count) {
  const lots = items.map((_, index) => hash('sha256', `${SEED} ${index}`))
  const drawn = lots.toSorted().slice(0, count)
  return items.filter((_, index) => isThorough || drawn.includes(lots[index]))
}
