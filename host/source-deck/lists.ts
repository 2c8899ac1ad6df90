export type Some<Item> = [Item, ...Item[]]

/** Each text once, on a line of its own. */
export const joinLines = (texts: string[]): string => [...new Set(texts)].filter(Boolean).join('\n')

/** What has no time comes first. */
export const oldestFirst = <Item>(items: Iterable<Item>, timeOf: (item: Item) => number | undefined): Item[] =>
  [...items].sort((a, b) => (timeOf(a) ?? -1) - (timeOf(b) ?? -1))

export const groupsOf = <Item>(items: Item[], keyOf: (item: Item) => string): Some<Item>[] =>
  [...Map.groupBy(items, keyOf).values()] as Some<Item>[]

export const definedOnly = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>
