import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { forksOf } from '../../host/versions/tree.ts'
import { PROPERTY } from './support.js'

/**
 * A plain model of a conversation: each version lists its turns' labels, and a version made at turn t has labels of
 * its own from t on. Two versions share a turn when they share its label.
 */
function play(steps) {
  const nodes = [{ sessionId: 'v0', sourceId: null, turn: 0, shownOrder: 0, labels: ['v0'] }]
  let [shown, clock] = [nodes[0], 0]
  const show = node => (shown = Object.assign(node, { shownOrder: ++clock }))
  for (const [kind, pick] of steps) {
    const turn = (pick % shown.labels.length) + 1
    const forks = forksOf(nodes, shown.sessionId, new Set())
    if (kind === 'send') shown.labels.push(shown.sessionId)
    else if (kind === 'previousId' || kind === 'nextId') {
      show(nodes.find(node => node.sessionId === forks[pick % forks.length]?.[kind]) ?? shown)
    } else {
      const sessionId = `v${nodes.length}`
      const labels = shown.labels.slice(0, kind === 'delete' ? undefined : turn).fill(sessionId, turn - 1)
      nodes.push({ sessionId, sourceId: shown.sessionId, turn, labels })
      show(nodes.at(-1))
    }
  }
  return nodes
}

function expectedForks(nodes, self, goneIds) {
  const prefixOf = (node, turn) => node.labels.slice(0, turn - 1).join()
  return self.labels.flatMap((label, index) => {
    const turn = index + 1
    const alike = nodes.filter(
      node => !goneIds.has(node.sessionId) && node.labels[index] && prefixOf(node, turn) === prefixOf(self, turn),
    )
    const branches = [...new Set(alike.map(node => node.labels[index]))].sort((a, b) => a.slice(1) - b.slice(1))
    const at = branches.indexOf(label)
    const lastIn = branch =>
      alike.filter(node => node.labels[index] === branch).sort((a, b) => b.shownOrder - a.shownOrder)[0]?.sessionId ??
      null
    return branches.length < 2
      ? []
      : {
          turn,
          position: at + 1,
          count: branches.length,
          previousId: lastIn(branches[at - 1]),
          nextId: lastIn(branches[at + 1]),
        }
  })
}

/** Follows arrows until no new version turns up. */
function reachableFrom(nodes, start, goneIds) {
  const reached = new Set([start.sessionId])
  for (const sessionId of reached) {
    for (const { previousId, nextId } of forksOf(nodes, sessionId, goneIds))
      for (const id of [previousId, nextId]) if (id) reached.add(id)
  }
  return reached
}

const step = fc.tuple(fc.constantFrom('send', 'send', 'regenerate', 'delete', 'previousId', 'nextId'), fc.nat(50))

test('after any actions, flips and lost sessions, each counter is right and every version is reachable', () => {
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 40, size: 'max' }),
      fc.uniqueArray(fc.nat(12), { maxLength: 3 }),
      (steps, lost) => {
        const nodes = play(steps)
        const goneIds = new Set(lost.map(index => `v${index}`))
        const present = nodes.filter(node => !goneIds.has(node.sessionId))
        for (const node of present) {
          assert.deepEqual(forksOf(nodes, node.sessionId, goneIds), expectedForks(nodes, node, goneIds))
          assert.equal(reachableFrom(nodes, node, goneIds).size, present.length)
        }
      },
    ),
    PROPERTY,
  )
})
