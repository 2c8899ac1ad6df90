import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { TOOLS } from '../paths.mjs'
import { DSH_EXECUTABLE } from '../setup/dsh.mjs'

export const THEME_FILE = join(TOOLS, 'dsh/theme.css')

/** Copies DSH's theme sheets out of its executable, for pages that show our elements with no DSH running. */
export function extractTheme() {
  if (existsSync(THEME_FILE)) return
  const executable = readFileSync(DSH_EXECUTABLE)
  const anchor = executable.indexOf('var design_platform_css_default = ')
  const source = executable.toString('utf8', anchor - 8 * 1024, anchor + 60 * 1024)
  const sheets = [...source.matchAll(/var \w+_css_default = (".*");$/gm)].map(([, literal]) => JSON.parse(literal))
  if (sheets.length === 0) throw new Error(`No theme was found in ${DSH_EXECUTABLE}`)
  writeFileSync(THEME_FILE, sheets.join('\n'))
}
