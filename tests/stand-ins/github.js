import { avatar } from './avatar.js'
import { CATALOGUE, entriesFor } from './catalogue.js'
import { send } from './reply.js'

export const rateLimited = resetAt => ({
  status: 403,
  headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(resetAt / 1000)) },
  body: { message: 'API rate limit exceeded' },
})

function allowances({ authorization }) {
  const allowance = limit => ({ limit, remaining: limit, reset: Math.ceil(Date.now() / 1000) + 3600 })
  return { resources: { core: allowance(authorization ? 5000 : 60), search: allowance(authorization ? 30 : 10) } }
}

/** GitHub's repository search, look-up and releases over the sample catalogue, written from its API description. */
export class GitHubStandIn {
  #repositories = new Map()
  #formerNames = new Map()
  #nextId = 1

  constructor(url) {
    this.url = url
    for (const { fullName, fields } of CATALOGUE) this.put(fullName, fields)
    this.reset()
  }

  /** Repositories stay, as the host's cache of them does. */
  reset() {
    this.requests = []
    /** Returns a reply to use instead of the ordinary one. */
    this.intercept = () => undefined
  }

  /** Adds a repository, or changes its fields. */
  put(fullName, fields = {}) {
    const id = this.#nextId++
    const fresh = {
      id,
      full_name: fullName,
      private: false,
      description: null,
      stargazers_count: 1,
      open_issues_count: 0,
      pushed_at: '2026-01-15T10:00:00Z',
      language: null,
      license: null,
      archived: false,
      fork: false,
      topics: [],
      owner: { avatar_url: `${this.url}/avatars/${id}` },
    }
    const key = fullName.toLowerCase()
    this.#repositories.set(key, { ...(this.#repositories.get(key) ?? fresh), ...fields })
    return `https://github.com/${fullName}`
  }

  rename(from, to) {
    const repository = this.#repositories.get(from.toLowerCase())
    this.#repositories.delete(from.toLowerCase())
    this.#formerNames.set(from.toLowerCase(), repository.id)
    this.put(to, { ...repository, full_name: to })
  }

  async handle({ url, headers }, response) {
    const [, section, ...rest] = url.pathname.split('/')
    if (section === 'avatars')
      return response.writeHead(200, { 'content-type': 'image/png' }).end(avatar(Number(rest[0])))
    const request = { path: url.pathname, query: url.searchParams.get('q'), headers }
    this.requests.push(request)
    send(response, (await this.intercept(request)) ?? this.#answer(section, rest.join('/').toLowerCase(), request))
  }

  #answer(section, name, { query, headers }) {
    if (section === 'rate_limit') return { body: allowances(headers) }
    const release =
      name.endsWith('/releases/latest') && this.#repositories.get(name.replace('/releases/latest', ''))?.release
    if (release) return { body: release }
    if (section === 'search') return { body: { incomplete_results: false, items: this.#search(query) } }
    const repository =
      section === 'repositories'
        ? this.#repositories.values().find(({ id }) => id === Number(name))
        : this.#repositories.get(name)
    if (repository) return { body: repository }
    if (!this.#formerNames.has(name)) return { status: 404, body: { message: 'Not Found' } }
    return { status: 301, headers: { location: `${this.url}/repositories/${this.#formerNames.get(name)}` } }
  }

  #search(query) {
    const named = [...query.matchAll(/repo:(\S+)/g)].map(match => match[1])
    const names = named.length > 0 ? named : entriesFor(query).map(entry => entry.fullName)
    const found = names.flatMap(name => this.#repositories.get(name.toLowerCase()) ?? [])
    return found.filter(repository => !repository.fork || query.includes('fork:true'))
  }
}
