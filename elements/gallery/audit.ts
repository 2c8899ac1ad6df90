import type { Finding } from '../../tokens/audit/findings.ts'
import { styleScopesOf } from '../../tokens/audit/flat-tree.ts'
import { measurePairs } from '../../tokens/audit/pairs.ts'
import { FORCED_STATES, forceState } from './forced-states.ts'
import { setDarkTheme } from './stage.ts'
import type { View } from './views.ts'

const stillness = new CSSStyleSheet()
stillness.replaceSync(':host, *, ::before, ::after { transition: none !important; animation: none !important }')

/** Runs `measure` with nothing in `root` part of the way to another colour. */
export function whileStill<Result>(root: Element, measure: () => Result): Result {
  const scopes = styleScopesOf(root)
  for (const scope of scopes) scope.adoptedStyleSheets.push(stillness)
  try {
    return measure()
  } finally {
    for (const scope of scopes) scope.adoptedStyleSheets.pop()
  }
}

/** Measures a view in both themes and every forced state. It is synchronous, so none of that is ever painted. */
export function auditView({ root, opened }: View): Finding[] {
  const wasDark = document.documentElement.style.colorScheme === 'dark'
  return whileStill(root, () => {
    const findings = ['light', 'dark'].flatMap(theme => {
      setDarkTheme(theme === 'dark')
      return FORCED_STATES.flatMap(forced => {
        forceState(root, forced)
        const state = opened ? `open ${opened}, ${forced}` : forced
        return measurePairs(root, forced === 'focus').map(pair => ({ ...pair, theme, state }))
      })
    })
    forceState(root, 'rest')
    setDarkTheme(wasDark)
    return findings
  })
}
