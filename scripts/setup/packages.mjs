import { join } from 'node:path'
import { ROOT } from '../paths.mjs'
import { findOnPath, installOnce, run } from './step.mjs'

export function installPackages() {
  installOnce(join(ROOT, 'node_modules'), join(ROOT, 'package-lock.json'), () =>
    run(findOnPath('npm') ?? 'npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit']),
  )
}
