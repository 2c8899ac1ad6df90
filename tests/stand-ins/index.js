import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { GitHubStandIn } from './github.js'
import { ModelStandIn } from './model.js'
import { send } from './reply.js'
import { WebStandIn } from './web.js'

const MODELS = [
  { id: 'demo', name: 'Scripted demo (not a real model)', inputModalities: ['text', 'image'] },
  { id: 'demo-text', name: 'Scripted demo, text only', inputModalities: ['text'] },
]

/** Everything outside DSH, on one loopback port: the model, GitHub and the web. The demo and the tests share it. */
export async function startStandIns({ port = 0, replyDelayMs = 0 } = {}) {
  const server = createServer().listen(port, '127.0.0.1')
  await once(server, 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`
  const services = {
    model: new ModelStandIn(replyDelayMs),
    github: new GitHubStandIn(`${origin}/github`),
    web: new WebStandIn(),
  }

  server.on('request', async (request, response) => {
    const [, name, rest] = /^\/([^/]*)(.*)/.exec(request.url)
    try {
      const body = request.headers['content-type']?.startsWith('application/json') ? await json(request) : undefined
      const call = { url: new URL(origin + rest), headers: request.headers, body }
      if (Object.hasOwn(services, name)) await services[name].handle(call, response)
      else send(response, { status: 404 })
    } catch (error) {
      if (!request.socket.destroyed) console.error(error)
      response.destroy()
    }
  })

  return {
    ...services,
    origin,
    reset: () => Object.values(services).forEach(service => service.reset()),
    hostOptions: options => hostOptions(origin, options),
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}

/** Points every outside address of a `DshHost` at the stand-ins. */
function hostOptions(origin, { config = {}, rows = [], env = {}, models = MODELS } = {}) {
  const secureOrigin = origin.replace('http:', 'https:')
  const configs = {
    'dsh-deck': { githubApiUrl: `${origin}/github`, ...config },
    'llm-deepseek': { models },
    'agent-default-model': { provider: 'deepseek-official', model: models[0].id },
    web: { searchProvider: 'deepseek-search-api', fetchProvider: 'deepseek-fetch-api' },
    'web-deepseek-api': { apiKeyEnv: 'DEEPSEEK_API_KEY', baseURL: `${origin}/web` },
    'deepseek-account': { platformOrigin: secureOrigin, inferenceOrigin: secureOrigin },
    'ui-plugin-manager': { registryProbeEnabled: false },
    'plugin-manager': { fallbackRegistries: [] },
    'ui-settings-general': { welcomeNoticeVersion: '2026-09-28.1' },
  }
  return {
    rows: [...Object.entries(configs).map(([id, config]) => ({ id, config })), ...rows],
    env: {
      DEEPSEEK_API_KEY: 'stand-in',
      DEEPSEEK_BASE_URL: `${origin}/model`,
      DEEPSEEK_SEARCH_BASE_URL: `${origin}/web`,
      DEEPSEEK_WEB_API_BASE_URL: `${origin}/web`,
      DSH_TELEMETRY_MODE: 'DISABLED',
      DSH_TELEMETRY_OTLP_URL: `${origin}/otlp`,
      DECK_GITHUB_TOKEN: undefined,
      ...env,
    },
  }
}
