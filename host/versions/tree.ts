import type { Fork } from '../contract/versions.ts'

/** A version made at `turn` shares the turns before it with its source. The first version has no source and turn 0. */
export interface TreeNode {
  sessionId: string
  sourceId: string | null
  turn: number
  /** Grows each time a version is shown. */
  shownOrder: number
}

export function lastShown<Node extends TreeNode>(versions: Node[]): Node | undefined {
  return versions.toSorted((a, b) => a.shownOrder - b.shownOrder).at(-1)
}

/**
 * The turns of one version at which others part from it. `versions` is the whole conversation, oldest first.
 * Versions in `goneIds` are not offered, but still hold the tree together.
 */
export function forksOf(versions: TreeNode[], sessionId: string, goneIds: ReadonlySet<string>): Fork[] {
  const byId = new Map(versions.map(version => [version.sessionId, version]))
  const self = byId.get(sessionId)
  if (!self) return []

  /** The version in which this version's copy of `turn` was first made. */
  function ownerOf(version: TreeNode, turn: number): TreeNode {
    const source = byId.get(version.sourceId ?? '')
    return source && version.turn > turn ? ownerOf(source, turn) : version
  }

  const present = versions.filter(version => !goneIds.has(version.sessionId))
  const turns = [...new Set(versions.map(version => version.turn))].filter(turn => turn > 0).sort((a, b) => a - b)
  return turns.flatMap(turn => {
    const alike = present.filter(version => ownerOf(version, turn - 1) === ownerOf(self, turn - 1))
    const byBranch = Map.groupBy(alike, version => ownerOf(version, turn))
    const branches = versions.filter(version => byBranch.has(version))
    if (branches.length < 2) return []
    const index = branches.indexOf(ownerOf(self, turn))
    const entryTo = (branch: TreeNode | undefined): string | null =>
      (branch && lastShown(byBranch.get(branch) ?? [])?.sessionId) ?? null
    return {
      turn,
      position: index + 1,
      count: branches.length,
      previousId: entryTo(branches[index - 1]),
      nextId: entryTo(branches[index + 1]),
    }
  })
}
