import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { TOOLS } from '../paths.mjs'
import { findOnPath, giveUp, run } from './step.mjs'

/** The release that DSH embeds. */
const NODE_MAJOR = 24

export function findNode() {
  if (parseInt(process.versions.node) >= NODE_MAJOR) return process.execPath
  const prefix = join(TOOLS, 'node')
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node')
  if (existsSync(node)) return node

  const micromamba = findOnPath('micromamba')
  if (!micromamba) {
    giveUp(
      `dsh-deck needs Node ${NODE_MAJOR} or later, and this is ${process.version}. ` +
        'Install it from nodejs.org, or put micromamba on PATH and this command will fetch it.',
    )
  }
  console.log(`Installing Node ${NODE_MAJOR} into .tools/node`)
  run(micromamba, [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '--channel',
    'conda-forge',
    `nodejs=${NODE_MAJOR}`,
  ])
  return node
}
