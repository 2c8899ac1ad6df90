import { join } from 'node:path'
import { ROOT, TOOLS } from '../paths.mjs'
import { findOnPath, giveUp, installOnce, run } from './step.mjs'

const FOLDER = join(TOOLS, 'dsh')
const REQUIREMENTS = join(ROOT, 'scripts/setup/dsh-requirements.txt')
const PLATFORM = { linux: `linux-${process.arch}`, darwin: `macos-${process.arch}`, win32: 'win-x64.exe' }[
  process.platform
]

export const DSH_EXECUTABLE = join(
  FOLDER,
  'deepseek_harness_runtime/runtime',
  `deepseek-harness-sdk-runtime-${PLATFORM}`,
)

export function installDsh() {
  installOnce(FOLDER, REQUIREMENTS, () => {
    const python = findOnPath('python3', 'python') ?? giveUp('DSH comes as a Python wheel. Install Python 3 with pip.')
    console.log('Installing DSH into .tools/dsh')
    const options = '--quiet --disable-pip-version-check --upgrade --no-deps --only-binary=:all: --require-hashes'
    run(python, ['-m', 'pip', 'install', ...options.split(' '), '--target', FOLDER, '-r', REQUIREMENTS])
  })
}
