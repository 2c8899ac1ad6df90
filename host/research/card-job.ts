import * as z from 'zod'
import { LIMITS } from '../contract/limits.ts'
import { DeckError, problemOf } from '../contract/problem.ts'
import { quote } from '../contract/quote.ts'
import { factsForModel } from '../deck/cited-source.ts'
import { checkSources, receive } from '../deck/intake.ts'
import { Submission, SubmittedSources } from '../deck/submission.ts'
import { announceTopic } from '../deck/topics.ts'
import { cardsInTopic } from '../store/cards.ts'
import { roundNotes, setDropped } from '../store/rounds.ts'
import { readPolicy } from '../store/settings.ts'
import { needOf } from '../store/topics.ts'
import { CARDS_SYSTEM_PROMPT, cardsPrompt } from './brief.ts'
import type { Job, RoundScope } from './job.ts'
import { Done, parseArguments, type WorkerTool } from './worker.ts'

const MAX_QUERIES = 4

const FindArguments = z.object({
  queries: z.array(z.string().trim().min(1).max(LIMITS.queryChars)).min(1).max(MAX_QUERIES),
})

function findTool({ checker, findings, signal, setActivity }: RoundScope): WorkerTool {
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
      const problem = problemOf(error)
      if (problem.code === 'query-rejected') return [`GitHub rejected this query: ${quote(problem.detail)}`]
      findings.noteSearch('github', problem)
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

const SubmitArguments = z.object({ sources: SubmittedSources, done: Done })

const DescribedSource = z.object({
  url: z.string(),
  title: z.string().optional().describe('For pages that are not repositories'),
  note: z.string().optional(),
  snippet: z.string().optional().describe('A short quotation from the source'),
  picture: z.string().optional().describe('Path of a logo or screenshot that you saw in that repository'),
})

function submitTool({ deck, checker, round, findings, signal, assertRunning, setActivity }: RoundScope): WorkerTool {
  const droppedKeys = new Set<string>()
  return {
    name: 'deck_submit_sources',
    description: 'Show sources to the developer as cards. May be called several times.',
    parameters: SubmitArguments.extend({ sources: z.array(DescribedSource).max(LIMITS.sourcesPerSubmission) }),
    async run(args) {
      const { sources, done } = parseArguments(SubmitArguments, args)
      const submission = new Submission(sources, readPolicy(deck.db))
      setActivity({ kind: 'checking', subject: '' })
      const arrivals = await checkSources(checker, submission.wanted, {
        signal,
        checkPage: address => findings.checkPage(address),
      })
      if (arrivals.length + submission.dropped.length > 0) findings.noteSubmission()
      for (const { key } of submission.dropped) droppedKeys.add(key)
      const { receipts } = receive(deck, checker, arrivals, () => {
        assertRunning()
        setDropped(deck.db, round.roundId, droppedKeys.size)
        return { ...round, origin: 'model' }
      })
      if (submission.dropped.length > 0) announceTopic(deck, round.topicId)
      // A worker whose every source was refused must get to read why.
      return { text: submission.report(receipts), endsRound: done && !submission.isAllUnreadable }
    },
  }
}

/** Looks for more cards. */
export const cardJob: Job = scope => {
  const { db } = scope.deck
  const { topicId } = scope.round
  return {
    systemPrompt: CARDS_SYSTEM_PROMPT,
    prompt: cardsPrompt({
      need: needOf(db, topicId),
      notes: roundNotes(db, topicId),
      cards: cardsInTopic(db, topicId),
      policy: readPolicy(db),
    }),
    tools: [findTool(scope), submitTool(scope)],
  }
}
