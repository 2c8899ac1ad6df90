import * as z from 'zod'
import { emptyCells } from '../contract/card-rules.ts'
import { LIMITS } from '../contract/limits.ts'
import { Answer, type Card, type Criterion } from '../contract/model.ts'
import { fold } from '../contract/words.ts'
import { parseAddress } from '../deck/address.ts'
import { isSiteWanted } from '../deck/policy.ts'
import { shorten } from '../deck/text.ts'
import { announceTopic, requireTopic } from '../deck/topics.ts'
import { cardById, comparedCards } from '../store/cards.ts'
import { saveFinding } from '../store/criteria.ts'
import { readPolicy } from '../store/settings.ts'
import { needOf } from '../store/topics.ts'
import { CELLS_SYSTEM_PROMPT, cellsPrompt } from './brief.ts'
import type { Job, RoundScope } from './job.ts'
import { Done, parseArguments, type WorkerTool } from './worker.ts'

const MAX_CELLS = LIMITS.comparedCards * LIMITS.criteria

const DescribedCell = z.object({
  cell: z.int().describe('Its number in the brief'),
  answer: Answer,
  sentence: z.string(),
  quotation: z.string().optional(),
  url: z.string().optional().describe('The page that you fetched the quotation from'),
})

const text = z.string().catch('')
const SubmittedCell = z.object({
  cell: z.coerce.number(),
  answer: z.string().trim().transform(fold).pipe(Answer),
  sentence: text,
  quotation: text,
  url: text,
})

const SubmitArguments = z.object({ cells: z.array(z.unknown()).max(MAX_CELLS), done: Done })

function submitTool(
  { deck, round, findings, assertRunning }: RoundScope,
  asked: { card: Card; criterion: Criterion }[],
): WorkerTool {
  const { db } = deck

  function fill(value: unknown, index: number): { line: string; cardId?: string; isRefused?: true } {
    const submitted = SubmittedCell.safeParse(value).data
    const place = submitted && asked[submitted.cell - 1]
    if (!place)
      return { isRefused: true, line: `Entry ${index + 1}: refused, it needs a "cell" from the brief and an "answer"` }
    const { cell, answer, sentence, quotation } = submitted
    const found = findings.evidenceFor(submitted.url, quotation)
    // A repository's raw files count as the repository.
    const evidence = found && isSiteWanted(readPolicy(db), parseAddress(found.url)?.url ?? found.url) ? found : null
    const finding = { answer, sentence: shorten(sentence, 300), evidence }
    if (!saveFinding(db, place.card.id, place.criterion.id, round.roundId, finding)) {
      return { line: `Cell ${cell}: left alone, the developer has settled it` }
    }
    const fault = found
      ? 'the policy rules out that site'
      : 'no such quotation is on a page that you fetched at that url'
    const ground = evidence ? 'with its quotation' : `as your opinion: ${fault}`
    return { line: `Cell ${cell}: filled ${ground}`, cardId: place.card.id }
  }

  return {
    name: 'deck_submit_cells',
    description: 'Fill cells of the table. May be called several times, also to correct a cell.',
    parameters: SubmitArguments.extend({ cells: z.array(DescribedCell).max(MAX_CELLS) }),
    async run(args) {
      const { cells, done } = parseArguments(SubmitArguments, args)
      const results = db.transaction(() => {
        assertRunning()
        return cells.map(fill)
      })
      const cards = [...new Set(results.flatMap(({ cardId }) => cardId ?? []))].flatMap(id => cardById(db, id) ?? [])
      deck.changes.publish({ type: 'cards', topicId: round.topicId, cards, removedIds: [] })
      announceTopic(deck, round.topicId)
      const isAllRefused = results.length > 0 && results.every(({ isRefused }) => isRefused)
      if (results.length > 0 && !isAllRefused) findings.noteSubmission()
      return {
        text: results.map(({ line }) => line).join('\n') || 'Nothing submitted.',
        endsRound: done && !isAllRefused,
      }
    },
  }
}

/** Fills the cells of the comparison that are empty when the round starts. */
export const cellJob: Job = scope => {
  const { deck, round } = scope
  const asked = emptyCells(comparedCards(deck.db, round.topicId), requireTopic(deck, round.topicId).criteria)
  return {
    systemPrompt: CELLS_SYSTEM_PROMPT,
    prompt: cellsPrompt(needOf(deck.db, round.topicId), readPolicy(deck.db), asked),
    tools: [submitTool(scope, asked)],
  }
}
