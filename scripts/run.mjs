// Every npm script starts here, on whatever Node the machine has, before any dependency is installed.
import { spawn } from 'node:child_process'
import { delimiter, dirname, join } from 'node:path'
import { ROOT } from './paths.mjs'
import { findNode } from './setup/node.mjs'
import { installPackages } from './setup/packages.mjs'

const [name, ...args] = process.argv.slice(2)

const node = findNode()
process.env.PATH = [join(ROOT, 'node_modules/.bin'), dirname(node), process.env.PATH].join(delimiter)
installPackages()

const task = spawn(node, [join(ROOT, 'scripts/tasks', `${name}.mjs`), ...args], { cwd: ROOT, stdio: 'inherit' })
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => task.kill(signal))
task.on('exit', code => process.exit(code ?? 1))
