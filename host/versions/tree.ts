import type { Fork } from '../contract/versions.ts'

/** A version made at `turn` shares the turns before it with its source. The first version has no source and turn 0. */
export interface TreeNode {
  sessionId: string
  sourceId: string | null
  turn: number
  /** Grows each time a version is shown. */
  shownOrder: number
}

/** The versions that have the same copy of a turn. */
export interface Branch<Node> {
  /** The version in which that copy was first made. */
  owner: Node
  /** The one to open comes first: the version asked about, or else the one last shown. */
  members: Node[]
}

export const lastShownFirst = <Node extends TreeNode>(versions: Node[]): Node[] =>
  versions.toSorted((a, b) => b.shownOrder - a.shownOrder)

/** The branches that part at one turn of a version, its own included. `versions` is the whole conversation, oldest first. */
export function branchesAt<Node extends TreeNode>(versions: Node[], sessionId: string, turn: number): Branch<Node>[] {
  const byId = new Map(versions.map(version => [version.sessionId, version]))
  const self = byId.get(sessionId)
  if (!self) return []

  function ownerOf(version: Node, turn: number): Node {
    const source = byId.get(version.sourceId ?? '')
    return source && version.turn > turn ? ownerOf(source, turn) : version
  }

  const alike = [...new Set([self, ...lastShownFirst(versions)])].filter(
    version => ownerOf(version, turn - 1) === ownerOf(self, turn - 1),
  )
  const byOwner = Map.groupBy(alike, version => ownerOf(version, turn))
  return versions.filter(owner => byOwner.has(owner)).map(owner => ({ owner, members: byOwner.get(owner) ?? [] }))
}

/** The turns of one version at which others part from it. Those in `goneIds` are not offered, but hold the tree together. */
export function forksOf(versions: TreeNode[], sessionId: string, goneIds: ReadonlySet<string>): Fork[] {
  const turns = [...new Set(versions.map(version => version.turn))].filter(turn => turn > 0).sort((a, b) => a - b)
  return turns.flatMap(turn => {
    const ids = branchesAt(versions, sessionId, turn).flatMap(
      ({ members }) => members.find(member => !goneIds.has(member.sessionId))?.sessionId ?? [],
    )
    if (ids.length < 2) return []
    const index = ids.indexOf(sessionId)
    return {
      turn,
      position: index + 1,
      count: ids.length,
      previousId: ids[index - 1] ?? null,
      nextId: ids[index + 1] ?? null,
    }
  })
}
