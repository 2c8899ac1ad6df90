import { randomUUID } from 'node:crypto'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { expect } from '@playwright/test'

const QUICKLY = { intervals: [25, 50, 100] }

/** Answers each question with its own text, so that a test can tell from a request which answers the model still has. */
export const echo = ({ question }) => `Re: ${question}`

/** A session on the real host, driven through the calls that the page makes. It is much faster than a page. */
export class ApiChat {
  static async create(dsh, request) {
    return new ApiChat(dsh, await dsh.createSession(request))
  }

  constructor(dsh, id) {
    Object.assign(this, { dsh, id })
  }

  get requests() {
    return this.dsh.model.requestsOf('chat').filter(request => request.sessionId === this.id)
  }

  listing() {
    return this.dsh.route('version/load', { sessionId: this.id })
  }

  prompt(text, mode = 'queue') {
    return this.dsh.rpc('session/prompt', {
      request: { requestId: randomUUID(), sessionId: this.id, mode, content: [{ type: 'text', text }] },
    })
  }

  whenEnded(turn) {
    return expect.poll(async () => (await this.listing()).lastTurn, QUICKLY).toBeGreaterThanOrEqual(turn)
  }

  whenRequested(count) {
    return expect.poll(() => this.requests.length, QUICKLY).toBe(count)
  }

  /** Returns the model's last request. */
  async ask(...questions) {
    let { lastTurn } = await this.listing()
    for (const question of questions) {
      await this.prompt(question)
      await this.whenEnded(++lastTurn)
    }
    return this.requests.at(-1)
  }

  async command(line) {
    const { result } = await this.dsh.rpc('commands/execute', { agentId: this.id, line, submittedAttachments: [] })
    expect(result, line).toMatchObject({ kind: 'success' })
  }

  stop() {
    return this.dsh.rpc('session/cancel', { request: { sessionId: this.id } })
  }

  /** Returns the host's reply, which may be a problem. */
  tryMake(turn, action, requestId = randomUUID()) {
    return this.dsh.route('version/make', { sessionId: this.id, turn, action, requestId })
  }

  /** Makes a version, opens it and waits for its answer. A string for `action` is the kind. */
  async make(turn, action) {
    const version = await this.#follow(await this.tryMake(turn, typeof action === 'string' ? { kind: action } : action))
    await version.whenEnded(turn)
    return version
  }

  async edit(turn, text, index = 0) {
    const { questions } = await this.dsh.route('turn/load', { sessionId: this.id, turn })
    return this.make(turn, { kind: 'edit', seq: questions[index].seq, text, removedParts: [] })
  }

  async flipTo({ id }) {
    return this.#follow(await this.dsh.route('version/flip', { sessionId: this.id, targetId: id }))
  }

  get logFile() {
    return globSync(join(this.dsh.host.home, 'sessions/*', this.id, '*.zstd'))
      .sort()
      .at(-1)
  }

  /** The log as it is on disk. */
  storedEvents() {
    let text = ''
    for (let rest = readFileSync(this.logFile); rest.length > 0;) {
      const { buffer, engine } = zstdDecompressSync(rest, { info: true })
      text += buffer
      rest = rest.subarray(engine.bytesWritten)
    }
    return text
      .trim()
      .split('\n')
      .slice(1)
      .map(line => JSON.parse(line))
  }

  async #follow(reply) {
    expect(reply).toMatchObject({ type: 'version' })
    const { sessionId } = reply.listing
    await this.dsh.route('version/opened', { sessionId, isFollowing: true })
    return new ApiChat(this.dsh, sessionId)
  }
}

/** DSH has no call that only lists them, so this unarchives a session that does not exist. */
export async function archivedIds(dsh) {
  return (await dsh.rpc('workspace/unarchiveSession', { request: { sessionId: 'none' } })).archivedSessionIds
}

/** The questions and answers of a request, in order, without what DSH adds. */
export function dialogueOf({ messages, questions }) {
  return messages.flatMap(({ role, content }) =>
    content.flatMap(block =>
      block.type === 'text' && (role === 'assistant' || questions.includes(block.text)) ? block.text : [],
    ),
  )
}
