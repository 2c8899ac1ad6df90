import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { ROOT } from '../paths.mjs'

export function giveUp(advice) {
  console.error(advice)
  process.exit(1)
}

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : ['']
  const files = names.flatMap(name => endings.map(ending => name + ending))
  return files.flatMap(file => folders.map(folder => join(folder, file))).find(existsSync)
}

export function run(command, args) {
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell: command.endsWith('.cmd') })
  if (status !== 0) giveUp(`This failed: ${command} ${args.join(' ')}`)
}

/** Runs `install` unless `folder` was already filled from this very `input` file. */
export function installOnce(folder, input, install) {
  const stamp = join(folder, '.installed-from')
  const hash = createHash('sha256').update(readFileSync(input)).digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return
  install()
  writeFileSync(stamp, hash)
}
