import { CLEAR, type Colour, contrastRatio, fade, resolveColour, toHex } from './colour.ts'
import { addressOf, flatAncestry, flatChildren, flatElements, flatParent } from './flat-tree.ts'
import { generatedBoxes, Painter } from './painter.ts'

/** WCAG 2.2, level AA. Large text gets no allowance. */
export const MINIMUM_RATIOS = { text: 4.5, placeholder: 4.5, icon: 3, mark: 3, 'focus ring': 3 }

export const CONTROLS = 'a[href], button, input, textarea, select, option, summary, [tabindex]:not([tabindex="-1"])'

/** Something drawn, and what it is drawn on. */
export interface Pair {
  kind: keyof typeof MINIMUM_RATIOS
  address: string
  sample: string
  foreground: string
  background: string
  /** NaN over an image or a gradient. */
  ratio: number
}

interface Ink extends Pick<Pair, 'kind' | 'sample'> {
  colour: Colour
  /** Where it is drawn, if not in the element that it belongs to. */
  on?: Element | null
}

export const passes = ({ kind, ratio }: Pair): boolean => ratio >= MINIMUM_RATIOS[kind]

function isShown(element: Element | null): boolean {
  if (!element) return false
  const { display, clipPath } = getComputedStyle(element)
  // A script cannot open a picker, but its options have their styles while it is closed.
  if (display === 'contents' || element.matches('select *')) return isShown(flatParent(element))
  const isForScreenReaders = clipPath === 'inset(50%)'
  return element.checkVisibility({ visibilityProperty: true }) && !isForScreenReaders
}

function isDisabled(element: Element): boolean {
  return flatAncestry(element).some(ancestor => ancestor.matches(':disabled, [aria-disabled="true"]'))
}

function textOf(element: Element): string {
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.label ?? ''
  if (element.matches('textarea, input:not([type="checkbox"], [type="radio"], [type="range"])')) {
    return (element as HTMLInputElement).value
  }
  return flatChildren(element)
    .map(child => (child instanceof Text ? child.data : ''))
    .join('')
}

function* inksOf(element: Element): Generator<Ink> {
  const style = getComputedStyle(element)
  const text = textOf(element).replace(/\s+/g, ' ').trim()
  if (text) yield { kind: 'text', sample: text, colour: resolveColour(style.color) }
  if (element.matches(':placeholder-shown')) {
    const { color, opacity } = getComputedStyle(element, '::placeholder')
    const sample = element.getAttribute('placeholder') ?? ''
    yield { kind: 'placeholder', sample, colour: fade(resolveColour(color), Number(opacity)) }
  }
  if (element instanceof SVGGeometryElement) {
    const edge = style.stroke === 'none' ? style.fill : style.stroke
    yield { kind: 'icon', sample: element.ownerSVGElement?.classList.value ?? '', colour: resolveColour(edge) }
  }
  if (element.matches('[type="checkbox"], [type="radio"]') && style.appearance === 'none') {
    const sample = element.matches(':checked') ? 'on' : 'off'
    for (const box of generatedBoxes(element))
      yield { kind: 'mark', sample, colour: resolveColour(box.backgroundColor) }
  }
}

/** The outline of a control, of its generated boxes, or of a frame around it. With none, the ratio is 1. */
function ringOf(control: Element): Ink {
  const sample = control.ariaLabel ?? control.textContent.replace(/\s+/g, ' ').trim()
  for (let owner: Element | null = control; owner; owner = owner.parentElement) {
    const boxes = [getComputedStyle(owner), ...generatedBoxes(owner)]
    const ring = boxes.find(box => box.outlineStyle !== 'none' && parseFloat(box.outlineWidth) > 0)
    if (!ring) continue
    const on = parseFloat(ring.outlineOffset) < 0 ? owner : flatParent(owner)
    return { kind: 'focus ring', sample, colour: resolveColour(ring.outlineColor), on }
  }
  return { kind: 'focus ring', sample: `${sample} (no outline)`, colour: CLEAR }
}

/**
 * Measures what is drawn in `root` now, except in disabled controls.
 * `areControlsFocused` says that each control is styled as focused, and so owes a ring.
 */
export function measurePairs(root: Element, areControlsFocused = false): Pair[] {
  const elements = flatElements(root)
  const painter = new Painter(elements.filter(element => element.matches(CONTROLS)))
  return elements.flatMap(element => {
    const inks = [...inksOf(element), ...(areControlsFocused && element.matches(CONTROLS) ? [ringOf(element)] : [])]
    if (inks.length === 0 || !isShown(element) || isDisabled(element) || painter.isFadedOut(element)) return []
    return inks.map(({ kind, sample, colour, on }) => {
      const [foreground, background] = [painter.paint(on ?? element, colour), painter.paint(on ?? element)]
      return {
        kind,
        sample,
        address: addressOf(element.closest('svg') ?? element),
        foreground: toHex(foreground),
        background: toHex(background),
        ratio: contrastRatio(foreground, background),
      }
    })
  })
}
