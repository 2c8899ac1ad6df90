import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)))

/** Everything that the scripts download or generate. Deleting it is safe. */
export const TOOLS = join(ROOT, '.tools')
