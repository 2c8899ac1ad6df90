import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE_FOLDER = /^\0?(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)/

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const file = readdirSync(folder).find(file => /^licen[cs]e/i.test(file))
  if (!file) throw new Error(`${name} is bundled, but has no licence file`)
  return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim()}\n`
}

/** The licences of the packages that these bundled modules belong to. */
export function noticesFor(moduleIds) {
  const folders = new Set(moduleIds.flatMap(id => PACKAGE_FOLDER.exec(id)?.[1] ?? []))
  const notices = [...new Set([...folders].map(noticeOf))].sort()
  return ['dsh-deck bundles these libraries.\n', ...notices].join(`\n${'-'.repeat(80)}\n\n`)
}
