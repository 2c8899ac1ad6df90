import { atom, onMount, type ReadableAtom } from 'nanostores'
import type { Change } from '../../host/contract/events.ts'
import { type Problem, problemOf } from '../../host/contract/problem.ts'
import type { Feed } from './feed.ts'

/** Neither field while it first loads. A failed reload keeps the last value beside its problem. */
export interface Loaded<Value> {
  value?: Value
  problem?: Problem
}

export type Live<Value> = ReadableAtom<Loaded<Value>> & { reload(): Promise<void> }

/** A snapshot from the host that changes keep current, for as long as something shows it. */
export function live<Value extends { revision: number }>(
  feed: Feed,
  load: () => Promise<Value>,
  apply: (value: Value, change: Change) => Value,
): Live<Value> {
  const store = atom<Loaded<Value>>({})
  const applyIfNewer = (value: Value, change: Change): Value =>
    change.revision > value.revision ? apply(value, change) : value
  /** Changes that arrive during the newest load, which its snapshot may or may not hold. */
  let backlog: Change[] | undefined

  async function reload(): Promise<void> {
    const ownBacklog: Change[] = (backlog = [])
    const { value, problem } = await load().then<Loaded<Value>, Loaded<Value>>(
      snapshot => ({ value: snapshot }),
      error => ({ value: store.value?.value, problem: problemOf(error) }),
    )
    if (backlog !== ownBacklog) return
    backlog = undefined
    store.set({ value: value && ownBacklog.reduce(applyIfNewer, value), problem })
  }

  function update(change: Change): void {
    const loaded = store.get()
    const value = loaded.value && applyIfNewer(loaded.value, change)
    if (value !== loaded.value) store.set({ ...loaded, value })
  }

  onMount(store, () => {
    void reload()
    return feed.listen(event => {
      if (event.type === 'hello' || event.type === 'everything') void reload()
      else if (backlog) backlog.push(event)
      else update(event)
    })
  })
  return Object.assign(store, { reload })
}

/** Replaces items in place by id, and appends the new ones. */
export function upsert<Item extends { id: string }>(items: Item[], changed: Item[]): Item[] {
  return [...new Map([...items, ...changed].map(item => [item.id, item])).values()]
}
