import { emulateMedia } from '@web/test-runner-commands'
import { forceState } from '../../elements/gallery/forced-states.ts'
import { whileStill } from '../../elements/gallery/audit.ts'
import { resolveColour, toHex } from '../../tokens/audit/colour.ts'
import { addressOf, flatElements } from '../../tokens/audit/flat-tree.ts'
import { generatedBoxes, Painter } from '../../tokens/audit/painter.ts'

const STATE_ATTRIBUTES = ['aria-pressed', 'aria-checked', 'aria-selected', 'aria-current']
const IS_ON = ['input:checked', ...STATE_ATTRIBUTES.map(name => `[${name}]:not([${name}="false"])`)].join()
const SHAPE = ['outline', 'borderStyle', 'borderWidth', 'textDecorationLine', 'fontWeight', 'visibility', 'fill']

/** What is left of a control's look when the system picks the colours. A generated box counts only if it is drawn. */
function lookOf(control) {
  const painter = new Painter([])
  const shapeOf = style => SHAPE.map(name => (name === 'outline' && style.outlineStyle === 'none' ? '' : style[name]))
  return JSON.stringify(
    flatElements(control).map(element => {
      const style = getComputedStyle(element)
      const boxes = generatedBoxes(element)
      const painted = ink => toHex(painter.paint(element, ink && resolveColour(ink)))
      const isDrawn = box =>
        box.borderWidth !== '0px' || box.content !== '""' || painted(box.backgroundColor) !== painted()
      return [
        shapeOf(style),
        boxes.filter(isDrawn).map(box => [shapeOf(box), box.content, box.translate]),
        [painted(style.color), painted()],
        // A generated box covers the browser's own tick.
        style.appearance === 'auto' && boxes.length === 0 && element.checked,
      ]
    }),
  )
}

/** Looks at the control while it is off. */
function lookWhenOff(control) {
  const attributes = STATE_ATTRIBUTES.filter(name => control.hasAttribute(name))
  const [values, { checked }] = [attributes.map(name => control.getAttribute(name)), control]
  for (const name of attributes) control.setAttribute(name, 'false')
  if (checked) control.checked = false
  const look = lookOf(control)
  attributes.forEach((name, index) => control.setAttribute(name, values[index]))
  if (checked) control.checked = true
  return look
}

function lookWhenFocused(control) {
  forceState(control, 'focus')
  const look = lookOf(control)
  forceState(control, 'rest')
  return look
}

function faultsOf(control) {
  const look = lookOf(control)
  const canGainFocus = control.tabIndex >= 0 && !control.matches(':focus, :disabled')
  return [
    look === lookWhenOff(control) && `${addressOf(control)} looks the same when off`,
    canGainFocus && look === lookWhenFocused(control) && `${addressOf(control)} looks the same when focused`,
  ].filter(Boolean)
}

/** Under forced colours, the controls in `root` that are on, but look the same when off or when focused. */
export async function statesLostIn(root) {
  const controls = flatElements(root).filter(element => element.matches(IS_ON) && element.checkVisibility())
  if (controls.length === 0) return []
  await emulateMedia({ forcedColors: 'active' })
  try {
    return whileStill(root, () => controls.flatMap(faultsOf))
  } finally {
    await emulateMedia({ forcedColors: 'none' })
  }
}
