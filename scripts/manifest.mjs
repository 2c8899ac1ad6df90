import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { create, ts } from '@custom-elements-manifest/analyzer'
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js'
import { ROOT, TOOLS } from './paths.mjs'

export const MANIFEST_FILE = join(TOOLS, 'custom-elements.json')

/** The analyzer looks for `customElements.define` with a literal tag. Ours are in tables of `'dshd-tag': Class`. */
function tagsFromTables() {
  const tagsByClass = new Map()
  return {
    name: 'tags-from-tables',
    collectPhase({ node }) {
      const isEntry = ts.isPropertyAssignment(node) && ts.isIdentifier(node.initializer)
      if (isEntry && node.name.text?.startsWith('dshd-')) tagsByClass.set(node.initializer.text, node.name.text)
    },
    packageLinkPhase({ customElementsManifest: { modules } }) {
      for (const declaration of modules.flatMap(module => module.declarations)) {
        const tagName = tagsByClass.get(declaration.name)
        if (tagName) Object.assign(declaration, { tagName, customElement: true })
      }
    },
  }
}

/** Describes our elements from their source and its doc comments. */
export function writeManifest() {
  const modules = globSync('elements/**/*.ts', { cwd: ROOT, exclude: ['elements/{bridge,gallery,state}/**'] }).map(
    path => ts.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), ts.ScriptTarget.Latest, true),
  )
  const manifest = create({ modules, plugins: [...litPlugin(), tagsFromTables()] })
  writeFileSync(MANIFEST_FILE, JSON.stringify(manifest, null, 2))
}
