import * as z from 'zod'
import { LIMITS } from '../contract/limits.ts'
import type { Activity } from '../contract/model.ts'
import { DeckError, messageOf } from '../contract/problem.ts'
import { quote } from '../contract/quote.ts'
import type { Checker } from '../deck/checker.ts'
import { factsForModel } from '../deck/citations.ts'
import type { Deck } from '../deck/deck.ts'
import { addCards } from '../deck/intake.ts'
import { readSubmitted } from '../deck/submission.ts'
import type { RoundOwnership } from '../store/rounds.ts'
import type { Findings } from './findings.ts'
import type { WorkerTool } from './worker.ts'

const MAX_QUERIES = 4

/** The tools are made for one round and close over it, so no argument can name another. */
export interface ToolScope {
  deck: Deck
  checker: Checker
  round: RoundOwnership
  findings: Findings
  signal: AbortSignal
  setActivity(activity: Activity): void
}

function parseArguments<Args>(schema: z.ZodType<Args>, args: unknown): Args {
  const parsed = schema.safeParse(args)
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error))
  return parsed.data
}

const FindArguments = z.object({ queries: z.array(z.string().trim().min(1).max(256)).min(1).max(MAX_QUERIES) })

function findTool({ checker, findings, signal, setActivity }: ToolScope): WorkerTool {
  async function answer(query: string, listed: Set<number>): Promise<string[]> {
    setActivity({ kind: 'finding', subject: query })
    try {
      const results = await checker.find(query, signal)
      findings.noteSearch('github', undefined)
      const unlisted = results.filter(({ facts }) => !listed.has(facts.githubId))
      for (const { facts } of unlisted) listed.add(facts.githubId)
      if (unlisted.length === 0) return [results.length > 0 ? 'Only results listed above.' : 'No results.']
      return unlisted.map(({ facts }) => quote({ url: `github.com/${facts.fullName}`, ...factsForModel(facts) }))
    } catch (error) {
      signal.throwIfAborted()
      if (!(error instanceof DeckError)) return [`GitHub rejected this query: ${quote(messageOf(error))}`]
      findings.noteSearch('github', error.problem)
      throw error
    }
  }

  return {
    name: 'deck_find',
    description:
      'Search GitHub repositories. Gives stars, last push, language, licence and description. ' +
      'Qualifiers such as language:rust, topic:markdown or stars:>100 work.',
    parameters: FindArguments,
    async run(args) {
      const lines: string[] = []
      const listed = new Set<number>()
      try {
        for (const query of new Set(parseArguments(FindArguments, args).queries)) {
          lines.push(`Query ${quote(query)}:`, ...(await answer(query, listed)))
        }
      } catch (error) {
        if (!(error instanceof DeckError)) throw error
        lines.push(`GitHub's search is unavailable (${error.problem.code}). Use web_search instead.`)
      }
      return { text: lines.join('\n') }
    },
  }
}

const SubmitArguments = z.object({
  // Each source is read on its own, so that a bad one does not cost the rest.
  sources: z.array(z.unknown()).max(LIMITS.sourcesPerSubmission),
  done: z.boolean().optional().describe('true ends the research'),
})

const DescribedSource = z.object({
  url: z.string(),
  title: z.string().optional().describe('For pages that are not repositories'),
  note: z.string().optional(),
  snippet: z.string().optional().describe('A short quotation from the source'),
  picture: z.string().optional().describe('Path of a logo or screenshot that you saw in that repository'),
})

function submitTool({ deck, checker, round, findings, signal, setActivity }: ToolScope): WorkerTool {
  return {
    name: 'deck_submit_sources',
    description: 'Show sources to the developer as cards. May be called several times.',
    parameters: SubmitArguments.extend({ sources: z.array(DescribedSource).max(LIMITS.sourcesPerSubmission) }),
    async run(args) {
      const { sources, done } = parseArguments(SubmitArguments, args)
      const read = sources.map(readSubmitted)
      const usable = read.filter(source => source !== undefined)
      const repositories = usable.map(source => source.address).filter(address => address.kind === 'repository')

      setActivity({ kind: 'checking', subject: '' })
      const checks = await checker.check(repositories, signal)
      signal.throwIfAborted()
      const arrivals = usable.map(({ address, remarks }) => {
        const check = checks.get(address.key)
        return { remarks, ...(check ? { address, check } : findings.checkPage(address)) }
      })
      if (arrivals.length > 0) findings.noteSubmission()
      const receipts = addCards(deck, round, arrivals)
      checker.scheduleRetry()

      const lines = [
        ...receipts.map(({ name, outcome, check }) => `${quote(name)}: ${outcome} (${check})`),
        ...read.flatMap((source, index) => (source ? [] : `Source ${index + 1}: refused, it needs an http(s) "url"`)),
      ]
      // A worker whose every source was refused must get to read why.
      const isAllRefused = sources.length > 0 && usable.length === 0
      return { text: lines.join('\n') || 'Nothing submitted.', endsRound: done && !isAllRefused }
    },
  }
}

export function workerTools(scope: ToolScope): WorkerTool[] {
  return [findTool(scope), submitTool(scope)]
}
