import * as z from 'zod'
import type { Activity } from '../contract/model.ts'
import type { WorkerEnd, WorkerObserver, WorkerSpec } from '../research/worker.ts'
import type { Agent, ToolCall, ToolResult } from './port.ts'

const SearchCall = z.object({ queries: z.array(z.string()) })
const FetchCall = z.object({ url: z.string() })
const SearchValue = z.object({ sources: z.array(z.object({ url: z.string() })) })
const FetchValue = z.object({
  url: z.string(),
  statusCode: z.number().min(200).max(299),
  body: z.object({ kind: z.string(), content: z.string() }),
})
const Usage = z.object({
  usage: z.object({ inputTokens: z.number(), outputTokens: z.number(), totalTokens: z.number().optional() }),
})
const FailedTurn = z.object({ reason: z.object({ error: z.object({ code: z.string(), message: z.string() }) }) })

const CREDENTIAL_CODES = ['AUTH', 'MISSING_CREDENTIAL']

function activityOf({ name, arguments: args }: ToolCall): Activity | undefined {
  if (name === 'web_search') return { kind: 'searching', subject: SearchCall.safeParse(args).data?.queries[0] ?? '' }
  if (name !== 'web_fetch') return undefined
  const url = URL.parse(FetchCall.safeParse(args).data?.url ?? '')
  return { kind: 'reading', subject: url ? url.host + url.pathname : '' }
}

function reportResult(observer: WorkerObserver, call: ToolCall, result: ToolResult): void {
  if (call.name === 'web_search') observer.onWebSearch(result.isError ? result.error.message : undefined)
  if (result.isError) return
  if (call.name === 'web_search') {
    for (const { url } of SearchValue.safeParse(result.value).data?.sources ?? []) observer.onPageSeen(url)
  } else if (call.name === 'web_fetch') {
    const page = FetchValue.safeParse(result.value).data
    if (!page) return
    const content = { text: page.body.content, isHtml: page.body.kind === 'html' }
    // After a redirect, both the address asked for and the one reached lead to the page.
    for (const url of new Set([page.url, FetchCall.parse(call.arguments).url])) observer.onPageSeen(url, content)
  }
}

/** Follows one worker. DSH's result holds only a stop reason, so the cause is collected here. */
export class WorkerEvents {
  readonly #spec: WorkerSpec
  #ranOutOfSteps = false
  #failure: { code: string; message: string } | undefined

  constructor(spec: WorkerSpec) {
    this.#spec = spec
  }

  /** Listeners on an agent's own context hear only that agent, and end with it. */
  listenTo({ ctx }: Agent): void {
    const { observer, maxSteps } = this.#spec
    ctx.on('agent/pre-step', ({ step }, next) => {
      this.#ranOutOfSteps = step > maxSteps
      if (this.#ranOutOfSteps) return { kind: 'reject' }
      observer.onActivity({ kind: 'thinking', subject: '' })
      return next()
    })
    ctx.on('tools/execute', (call, next) => {
      const activity = activityOf(call)
      if (activity) observer.onActivity(activity)
      return next()
    })
    ctx.on('tools/result', (call, result) => reportResult(observer, call, result))
    ctx.on('session/event', (_session, { type, data }) => {
      if (type === 'turn/end') this.#failure = FailedTurn.safeParse(data).data?.reason.error
      const usage = type === 'assistant/message' && Usage.safeParse(data).data?.usage
      if (usage) observer.onTokens(usage.totalTokens ?? usage.inputTokens + usage.outputTokens)
    })
  }

  endFor(stopReason: string): WorkerEnd {
    if (stopReason === 'completed') return { status: 'completed' }
    if (stopReason === 'aborted') return { status: 'stopped' }
    if (this.#ranOutOfSteps) return { status: 'timed-out' }
    const { code = '', message = stopReason } = this.#failure ?? {}
    const problem = {
      code: CREDENTIAL_CODES.includes(code) ? 'model-auth' : 'model-failed',
      detail: message.slice(0, 300),
    } as const
    return { status: 'failed', problem }
  }
}
