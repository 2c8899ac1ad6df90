import { HOUHUIYAO_NAMES } from '../../host/contract/houhuiyao.ts'
import type { RouteInput } from '../../host/contract/routes.ts'
import type { Api } from './api.ts'
import { readStored, store } from './storage.ts'
import { trace } from './trace.ts'

const IMPORTED_KEY = 'dsh-deck:imported-groups'
/** Keeps each request far below the limit, and the host free in between. */
const GROUPS_PER_REQUEST = 50

function parse(json: string | null): unknown {
  try {
    return JSON.parse(json ?? 'null')
  } catch {
    return null
  }
}

/** That plugin takes each table from the first of its names that has one. */
function readTable(table: string): [string, unknown][] {
  const values = HOUHUIYAO_NAMES.map(name => parse(readStored(`${name}:${table}`)))
  return Object.entries(values.find(value => value && typeof value === 'object' && !Array.isArray(value)) ?? {})
}

const isId = (value: unknown): value is string => typeof value === 'string' && value.length > 0 && value.length <= 200

function readGroups(): RouteInput<'version/import'> {
  const memberships = [
    ...readTable('versions').flatMap(([group, ids]) => [ids].flat().map(id => [group, id])),
    ...readTable('member').map(([id, group]) => [group, id]),
  ]
  const groups = [...Map.groupBy(memberships, ([group]) => group).values()]
  return {
    groups: groups.map(members => [...new Set(members.map(([, id]) => id).filter(isId))]).filter(ids => ids.length > 1),
    viewedIds: readTable('viewed')
      .map(([, id]) => id)
      .filter(isId),
  }
}

/** Hands dsh-houhuiyao's versions in this browser to the host, and leaves its keys alone. Returns how many were new. */
export async function importHouhuiyao(api: Api): Promise<number> {
  const { groups, viewedIds } = readGroups()
  const fingerprint = JSON.stringify(groups)
  if (groups.length === 0 || readStored(IMPORTED_KEY) === fingerprint) return 0
  let added = 0
  for (let start = 0; start < groups.length; start += GROUPS_PER_REQUEST) {
    added += await api('version/import', { groups: groups.slice(start, start + GROUPS_PER_REQUEST), viewedIds })
  }
  trace('imported', { groups: groups.length, added })
  store(IMPORTED_KEY, fingerprint)
  return added
}
