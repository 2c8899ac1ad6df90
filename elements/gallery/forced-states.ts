/** A script cannot hover, and can focus only one control. So each rule for those states also gets an attribute. */
import { flatAncestry, flatElements, styleScopesOf } from '../../tokens/audit/flat-tree.ts'
import { CONTROLS } from '../../tokens/audit/pairs.ts'

const ATTRIBUTE = 'data-forced'
const PSEUDO_CLASSES = /:(hover|focus-visible|focus-within|focus)(?![\w-])/g

/** For each state, the pseudo-classes that it gives to controls, to what holds them, and to all else. */
const STATES = {
  rest: {},
  // The pointer is on a card or a row, but not yet on one of its controls.
  'hover nearby': { holder: 'hover', other: 'hover' },
  hover: { control: 'hover', holder: 'hover', other: 'hover' },
  focus: { control: 'focus focus-visible focus-within', holder: 'focus-within' },
} satisfies Record<string, { control?: string; holder?: string; other?: string }>

export type ForcedState = keyof typeof STATES
export const FORCED_STATES = Object.keys(STATES) as ForcedState[]

const widenedSheets = new WeakSet<CSSStyleSheet>()

/** An attribute weighs as much as a pseudo-class, so the cascade stays as it was. */
function widenRules(rules: CSSRuleList): void {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule && rule.selectorText.match(PSEUDO_CLASSES)) {
      rule.selectorText = rule.selectorText.replace(PSEUDO_CLASSES, `:is($&, [${ATTRIBUTE}~="$1"])`)
    }
    if ('cssRules' in rule) widenRules(rule.cssRules as CSSRuleList)
  }
}

function widenSheets({ styleSheets, adoptedStyleSheets }: DocumentOrShadowRoot): void {
  for (const sheet of [...styleSheets, ...adoptedStyleSheets]) {
    if (!widenedSheets.has(sheet)) widenRules(sheet.cssRules)
    widenedSheets.add(sheet)
  }
}

/** Styles every control in `root` as if it were in `state`. */
export function forceState(root: Element, state: ForcedState): void {
  const { control, holder, other }: Partial<Record<string, string>> = STATES[state]
  const elements = flatElements(root)
  const controls = new Set(elements.filter(element => element.matches(CONTROLS)))
  const holders = new Set([...controls].flatMap(flatAncestry))
  styleScopesOf(root).forEach(widenSheets)
  for (const element of elements) {
    const forced = controls.has(element) ? control : holders.has(element) ? holder : other
    if (forced) element.setAttribute(ATTRIBUTE, forced)
    else element.removeAttribute(ATTRIBUTE)
  }
}
