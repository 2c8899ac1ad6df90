import * as z from 'zod'
import type { Activity } from '../contract/model.ts'
import type { Problem } from '../contract/problem.ts'

/** A tool of the worker's own. It checks its arguments itself; `parameters` only tells the model about them. */
export interface WorkerTool {
  name: string
  description: string
  parameters: z.ZodType
  run(args: unknown): Promise<{ text: string; endsRound?: boolean }>
}

export const Done = z.boolean().optional().describe('true ends the research')

/** DSH does not check a tool's arguments. What this throws goes back to the model. */
export function parseArguments<Args>(schema: z.ZodType<Args>, args: unknown): Args {
  const parsed = schema.safeParse(args)
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error))
  return parsed.data
}

export interface PageContent {
  text: string
  isHtml: boolean
}

/** What the worker does with DSH's web tools, as DSH reports it. */
export interface WorkerObserver {
  /** The user stopped it through DSH while one of our tools was running. */
  onStopped(): void
  onActivity(activity: Activity): void
  onTokens(count: number): void
  /** With no content, it was only among the results of a search. */
  onPageSeen(url: string, content?: PageContent): void
  /** `error` is undefined when the search worked. */
  onWebSearch(error: string | undefined): void
}

export interface WorkerSpec {
  id: string
  parentSessionId: string
  label: string
  systemPrompt: string
  prompt: string
  tools: WorkerTool[]
  maxSteps: number
  observer: WorkerObserver
  /** Aborting stops the worker. */
  signal: AbortSignal
}

export type WorkerEnd = { status: 'completed' | 'stopped' | 'timed-out' } | { status: 'failed'; problem: Problem }

/** Runs one confined subagent, and settles once it makes no more requests. Rejects if it cannot start. */
export type RunWorker = (spec: WorkerSpec) => Promise<WorkerEnd>
