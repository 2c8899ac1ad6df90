import * as z from 'zod'
import { Comparison, VersionSummary } from './comparison.ts'
import { Id, InChat } from './model.ts'
import { ModelChoice, TurnAction, TurnDetails, TurnNumber, VersionChange, VersionListing } from './versions.ts'

const InTurn = InChat.extend({ turn: TurnNumber })

/** Each one is a log to read. docs/settings.md states it. */
const MAX_IMPORTED_IDS = 5000
const Groups = z.array(z.array(Id)).refine(groups => groups.flat().length <= MAX_IMPORTED_IDS, 'Too many sessions')

export const VERSION_ROUTES = {
  'version/load': { input: InChat, output: VersionListing },
  'version/opened': { input: InChat.extend({ isFollowing: z.boolean() }), output: VersionListing },
  'version/flip': { input: InChat.extend({ targetId: Id }), output: VersionChange },
  'version/make': { input: InTurn.extend({ requestId: Id, action: TurnAction }), output: VersionChange },
  'version/import': { input: z.object({ groups: Groups, viewedIds: z.array(Id) }), output: z.number() },
  'turn/load': { input: InTurn, output: TurnDetails },
  'turn/versions': { input: InTurn, output: z.array(VersionSummary) },
  'turn/compare': { input: InTurn.extend({ comparedIds: z.tuple([Id, Id]) }), output: Comparison },
  'models/load': { input: InChat, output: z.array(ModelChoice) },
} as const
