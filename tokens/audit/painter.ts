import { CLEAR, type Colour, fade, over, resolveColour, UNKNOWN } from './colour.ts'
import { flatAncestry, flatParent } from './flat-tree.ts'

interface Layer {
  background: Colour
  opacity: number
  /** Painted over the layer's content. */
  veil?: Colour
}

/** The styles of an element's `::before` and `::after`, if it has them. */
export function generatedBoxes(element: Element): CSSStyleDeclaration[] {
  return ['::before', '::after'].map(name => getComputedStyle(element, name)).filter(box => box.content !== 'none')
}

function layerOf(style: CSSStyleDeclaration): Layer {
  if (style.display === 'contents') return { background: CLEAR, opacity: 1 }
  const background = style.backgroundImage === 'none' ? resolveColour(style.backgroundColor) : UNKNOWN
  return { background, opacity: Number(style.opacity) }
}

/** Works out what reaches the screen. It remembers styles, so it serves one state of the page. */
export class Painter {
  readonly #layers = new Map<Element, Layer[]>()
  readonly #veils = new Map<Element | undefined, Colour>()

  /** A control may stretch a generated box over its neighbours, which then tints them. */
  constructor(controls: Element[]) {
    for (const control of controls) {
      const veil = generatedBoxes(control).find(box => box.position === 'absolute' && box.inset === '0px')
      if (!veil) continue
      const covered = flatAncestry(control).find(element => getComputedStyle(element).position !== 'static')
      const { background, opacity } = layerOf(veil)
      this.#veils.set(covered, fade(background, opacity))
    }
  }

  /** The colour on screen where `ink` is drawn in `element`. Without ink, that is the background. */
  paint(element: Element, ink: Colour = CLEAR): Colour {
    return this.#layersFrom(element).reduce(
      (content, { background, opacity, veil = CLEAR }) => fade(over(veil, over(content, background)), opacity),
      ink,
    )
  }

  isFadedOut(element: Element): boolean {
    return this.#layersFrom(element).some(layer => layer.opacity === 0)
  }

  #layersFrom(element: Element | null): Layer[] {
    if (!element) return []
    const layers = this.#layers.get(element) ?? [
      { ...layerOf(getComputedStyle(element)), veil: this.#veils.get(element) },
      ...this.#layersBehind(element),
    ]
    this.#layers.set(element, layers)
    return layers
  }

  /** Dialogs, popovers and pickers float above the page, free of their ancestors' backgrounds and opacity. */
  #layersBehind(element: Element): Layer[] {
    const parent = flatParent(element)
    const floating = (style: CSSStyleDeclaration): Layer[] => [layerOf(style), ...this.#layersFrom(document.body)]
    if (element.matches(':modal, :popover-open')) return floating(getComputedStyle(element, '::backdrop'))
    if (parent && isStyledSelect(parent) && !element.matches('button')) {
      return floating(getComputedStyle(parent, '::picker(select)'))
    }
    return this.#layersFrom(parent)
  }
}

function isStyledSelect(element: Element): boolean {
  return element.matches('select') && getComputedStyle(element, '::picker(select)').appearance === 'base-select'
}
