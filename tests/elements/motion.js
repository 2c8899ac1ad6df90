import { addressOf, flatElements } from '../../tokens/audit/flat-tree.ts'
import { generatedBoxes } from '../../tokens/audit/painter.ts'

const lasts = durations => durations.split(',').some(duration => parseFloat(duration) > 0)
/** One step shows no movement. It only times something, such as a passing message. */
const isTimer = style => style.animationTimingFunction === 'steps(1)'
const isAnimated = style =>
  (style.animationName !== 'none' && lasts(style.animationDuration) && !isTimer(style)) ||
  lasts(style.transitionDuration)

/** The parts of `root` that animate, or would on a change. */
export function animatedIn(root) {
  return flatElements(root)
    .filter(element => [getComputedStyle(element), ...generatedBoxes(element)].some(isAnimated))
    .map(addressOf)
}
