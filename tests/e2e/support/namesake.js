import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Installs a plugin that has only another plugin's name, and the host code given. */
export async function installNamesake(host, name, code = 'export function apply() {}') {
  const folder = join(host.folder, name)
  const manifest = {
    name,
    version: '1.0.0',
    type: 'module',
    main: 'index.js',
    dsh: { bundle: { patch: './patch.yml' } },
  }
  mkdirSync(folder)
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest))
  writeFileSync(join(folder, 'index.js'), code)
  writeFileSync(join(folder, 'patch.yml'), JSON.stringify([{ insert: [{ id: name, name }] }]))
  await host.plugin('add', `link:${folder}`)
}
