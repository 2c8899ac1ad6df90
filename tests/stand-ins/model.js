import { randomUUID } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import { demoChat, demoWorker } from './demo-script.js'
import { send } from './reply.js'

/** What DSH adds to a user's message. */
const INJECTED = /^(Current runtime context|Time sampled|<system-reminder>)/

const blocksOf = ({ content }) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content)
const textsOf = message => blocksOf(message).flatMap(block => (block.type === 'text' ? block.text : []))

/** One request, with the parts that scripts and tests look at. */
function readRequest({ headers, body }) {
  const { messages, tools = [], system = '', model } = body
  const toolNames = tools.map(tool => tool.name)
  const fromUser = messages.filter(message => message.role === 'user')
  const questions = fromUser.flatMap(textsOf).filter(text => !INJECTED.test(text))
  const results = fromUser.flatMap(blocksOf).filter(block => block.type === 'tool_result')
  let kind = toolNames.some(name => ['deck_find', 'deck_submit_cells'].includes(name)) ? 'worker' : 'chat'
  if (questions[0]?.startsWith('Generate the session title')) kind = 'title'
  if (headers['x-deepseek-harness-compact']) kind = 'compact'
  return {
    kind,
    body,
    model,
    system,
    tools,
    toolNames,
    messages,
    questions,
    question: questions.at(-1) ?? '',
    sessionId: headers['x-deepseek-harness-session-id'],
    step: messages.filter(message => message.role === 'assistant').length,
    results: results.map(result => ({ text: textsOf(result).join('\n'), isError: result.is_error === true })),
    isAfterTool: blocksOf(messages.at(-1)).some(block => block.type === 'tool_result'),
    isAborted: false,
  }
}

export const toolCall = (name, input) => ({ name, input })

/** A reply that DSH does not retry. */
export const modelError = (status, message) => ({
  status,
  body: { type: 'error', error: { type: status === 401 ? 'authentication_error' : 'invalid_request_error', message } },
})

/** A script that gives one reply per step. A function among them is called with the request. */
export const steps =
  (...replies) =>
  request => {
    const reply = replies[request.step] ?? 'Finished.'
    return typeof reply === 'function' ? reply(request) : reply
  }

/**
 * Speaks the Messages protocol. `scripts[kind]` answers each request with text, tool calls, a list of both, or a
 * `modelError`. A promise in the list holds back the rest of the reply.
 */
export class ModelStandIn {
  #replyDelayMs

  constructor(replyDelayMs) {
    this.#replyDelayMs = replyDelayMs
    this.reset()
  }

  reset() {
    this.requests = []
    this.scripts = {
      chat: demoChat,
      worker: demoWorker,
      title: () => 'Demo chat',
      compact: () => 'A scripted summary.',
    }
  }

  requestsOf(kind) {
    return this.requests.filter(request => request.kind === kind)
  }

  async handle(call, response) {
    // With no file upload, DSH sends images inline.
    if (call.url.pathname !== '/v1/messages') return send(response, { status: 404 })
    const request = readRequest(call)
    this.requests.push(request)
    response.on('close', () => (request.isAborted = !response.writableEnded))
    if (this.#replyDelayMs > 0) await delay(this.#replyDelayMs)
    const reply = await this.scripts[request.kind](request)
    if (reply.status) send(response, reply)
    else await stream(response, request.model, [reply].flat())
  }
}

async function stream(response, model, parts) {
  const emit = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`)
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  const usage = { input_tokens: 100, output_tokens: 20 }
  emit('message_start', {
    message: { id: randomUUID(), type: 'message', role: 'assistant', model, content: [], usage },
  })
  let index = 0
  for await (const part of parts) {
    if (part === undefined) continue
    const [block, delta] =
      typeof part === 'string'
        ? [
            { type: 'text', text: '' },
            { type: 'text_delta', text: part },
          ]
        : [
            { type: 'tool_use', id: `call_${randomUUID()}`, name: part.name, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(part.input) },
          ]
    emit('content_block_start', { index, content_block: block })
    emit('content_block_delta', { index, delta })
    emit('content_block_stop', { index: index++ })
  }
  emit('message_delta', { delta: { stop_reason: parts.some(part => part?.name) ? 'tool_use' : 'end_turn' }, usage })
  emit('message_stop')
  response.end()
}
