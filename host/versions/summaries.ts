import type { VersionSummary } from '../contract/comparison.ts'
import { shorten } from '../deck/text.ts'
import type { Version } from '../store/versions.ts'
import { firstLineOf } from './lines.ts'
import { modelName } from './model-choice.ts'
import type { Chats } from './sessions.ts'
import { branchesAt } from './tree.ts'
import { contentOf } from './turn-content.ts'
import { turnsOf } from './turns.ts'

const LINE_CHARS = 160

const previewOf = (text = ''): string => shorten(firstLineOf(text), LINE_CHARS)

/** The versions that a turn's counter counts, in its order. */
export async function summarizeVersions(
  { sessions, models }: Chats,
  versions: Version[],
  sessionId: string,
  turn: number,
): Promise<VersionSummary[]> {
  const summaries: (Omit<VersionSummary, 'question'> & { questions: string[] })[] = []
  for (const { owner, members } of branchesAt(versions, sessionId, turn)) {
    // One log at a time: each may be long, and DSH parses it in one go.
    for (const member of members) {
      const log = await sessions.logOf(member.sessionId)
      if (!log) continue
      const { outcome, model, questions, answers } = contentOf(log, turn)
      const startSeq = turnsOf(log).find(({ number }) => number === turn)?.startSeq ?? log.length - 1
      summaries.push({
        sessionId: member.sessionId,
        position: summaries.length + 1,
        model: await modelName(models, model),
        // A deletion copies its turn's times.
        time: Math.max(owner.turn === turn ? owner.createdAt : 0, log[startSeq]?.time ?? 0),
        outcome,
        answer: previewOf(answers.at(-1)),
        questions: questions.map(previewOf),
      })
      break
    }
  }
  // A steered turn has several questions, and only those that were edited tell its versions apart.
  const differs = (index: number): boolean =>
    new Set(summaries.map(({ questions }) => questions[index]).filter(Boolean)).size > 1
  return summaries.map(({ questions, ...summary }) => ({
    ...summary,
    question: questions.filter((_, index) => differs(index)).join(' · '),
  }))
}
