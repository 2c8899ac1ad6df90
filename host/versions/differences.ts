/** What differs between two Markdown texts: code line by line, and prose word by word in lines that are alike. */
import { setImmediate as letOthersRun } from 'node:timers/promises'
import { diffArrays } from 'diff'
import type { Piece, Row } from '../contract/comparison.ts'
import { type Line, linesOf } from './lines.ts'

/** The share of words that two lines need in common. Below it, marked words are harder to read than two whole lines. */
const MIN_LIKENESS = 0.4
/** Past these, lines are marked whole. The search takes time by the square of its edits, and a page by its pieces. */
const MAX_EDITS = { lines: 4000, pairs: 300, words: 1000 }
export const MAX_WORD_PIECES = 4000
/** The segmenter slows down on long strings, so it gets a sentence or so at a time. */
const SEGMENTER_INPUT = /[^]{1,400}(?:[\s\p{P}]|$)|[^]{1,400}/gu

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

/** A stretch of both lists, whose items either match one for one or have no match. */
interface Run<Item> {
  isMatch: boolean
  before: Item[]
  after: Item[]
}

interface SplitLine extends Line {
  tokens: string[]
  words: Set<string>
}

/** With a callback, jsdiff works in short tasks, so that DSH goes on serving its chats. */
async function align<Item>(
  before: Item[],
  after: Item[],
  maxEditLength: number,
  comparator: (before: Item, after: Item) => boolean,
): Promise<Run<Item>[]> {
  const changes = await new Promise<{ count: number; added: boolean; removed: boolean }[] | undefined>(callback =>
    diffArrays(before, after, { maxEditLength, comparator, callback }),
  )
  if (!changes) return [{ isMatch: false, before, after }]
  const runs: Run<Item>[] = []
  const rest = { before: before.values(), after: after.values() }
  for (const { count, added, removed } of changes) {
    const isMatch = !added && !removed
    const last = runs.at(-1)
    const run = last?.isMatch === isMatch ? last : { isMatch, before: [], after: [] }
    if (run !== last) runs.push(run)
    if (!added) run.before = [...run.before, ...rest.before.take(count)]
    if (!removed) run.after = [...run.after, ...rest.after.take(count)]
  }
  return runs
}

const isWord = (token: string): boolean => /[\p{L}\p{N}]/u.test(token)

async function splitIntoWords(lines: Line[]): Promise<SplitLine[]> {
  const split: SplitLine[] = []
  for (const line of lines) {
    const tokens: string[] = []
    for (const part of line.isCode ? [] : (line.text.match(SEGMENTER_INPUT) ?? [])) {
      for (const { segment } of segmenter.segment(part)) tokens.push(segment)
      await letOthersRun()
    }
    split.push({ ...line, tokens, words: new Set(tokens.filter(isWord).map(word => word.toLowerCase())) })
  }
  return split
}

function areAlike({ words: a }: SplitLine, { words: b }: SplitLine): boolean {
  const [fewer, more] = a.size < b.size ? [a, b] : [b, a]
  return (2 * [...fewer].filter(word => more.has(word)).length) / (a.size + b.size) >= MIN_LIKENESS
}

/** A space or a comma that two rewritten phrases happen to share would cut them into bits. */
function withoutChanceMatches(runs: Run<string>[]): Run<string>[] {
  const joined: Run<string>[] = []
  for (const [index, run] of runs.entries()) {
    const last = joined.at(-1)
    const isByChance = index < runs.length - 1 && !run.before.some(isWord)
    if (last && !last.isMatch && (!run.isMatch || isByChance)) {
      last.before = last.before.concat(run.before)
      last.after = last.after.concat(run.after)
    } else joined.push({ ...run })
  }
  return joined
}

async function markWords(before: SplitLine, after: SplitLine): Promise<Row> {
  const runs = withoutChanceMatches(await align(before.tokens, after.tokens, MAX_EDITS.words, (a, b) => a === b))
  const piece = (tokens: string[], change?: Piece['change']): Piece => ({
    text: tokens.join(''),
    change,
    isCode: false,
  })
  return runs
    .flatMap(run => (run.isMatch ? piece(run.before) : [piece(run.before, 'removed'), piece(run.after, 'added')]))
    .filter(({ text }) => text)
}

function markWhole(before: Line[], after: Line[]): Row {
  return [
    ...before.map(({ text, isCode }): Piece => ({ text, isCode, change: 'removed' })),
    ...after.map(({ text, isCode }): Piece => ({ text, isCode, change: 'added' })),
  ]
}

const alignLines = (before: Line[], after: Line[]): Promise<Run<Line>[]> =>
  align(before, after, MAX_EDITS.lines, (a, b) => a.text === b.text)

/** Compares two lists of names, each of which is kept or changed as a whole. */
export async function listDifferences(before: string[], after: string[]): Promise<Row[]> {
  const asLines = (names: string[]): Line[] => names.map(name => ({ text: `${name}\n`, isCode: false }))
  const runs = await alignLines(asLines(before), asLines(after))
  return runs.map(run => (run.isMatch ? run.before : markWhole(run.before, run.after)))
}

/** Without its added pieces the result is `before`, and without its removed ones `after`. */
export async function textDifferences(before: string, after: string): Promise<Row[]> {
  const rows: Row[] = []
  let wordPiecesLeft = MAX_WORD_PIECES

  async function markPair(before: SplitLine, after: SplitLine): Promise<Row> {
    const row = wordPiecesLeft > 0 ? await markWords(before, after) : undefined
    wordPiecesLeft -= row?.length ?? 0
    return row && wordPiecesLeft >= 0 ? row : markWhole([before], [after])
  }

  for (const lines of await alignLines(linesOf(before), linesOf(after))) {
    if (lines.isMatch) {
      rows.push(lines.before)
      continue
    }
    const [removed, added] = [await splitIntoWords(lines.before), await splitIntoWords(lines.after)]
    for (const pairs of await align(removed, added, MAX_EDITS.pairs, areAlike)) {
      if (!pairs.isMatch) rows.push(markWhole(pairs.before, pairs.after))
      else
        for (const [index, line] of pairs.before.entries()) rows.push(await markPair(line, pairs.after[index] ?? line))
    }
  }
  return rows
}
