import { CATALOGUE, comparisonUrl, entriesFor, subjectOf } from './catalogue.js'
import { send } from './reply.js'

/** DeepSeek's search and fetch API, over one made-up comparison page per subject and a README per repository. */
export class WebStandIn {
  constructor() {
    this.reset()
  }

  reset() {
    this.requests = []
    /** Returns a reply to use instead of the ordinary one. */
    this.intercept = () => undefined
  }

  async handle({ url, body }, response) {
    const request = { path: url.pathname, ...body }
    this.requests.push(request)
    send(response, (await this.intercept(request)) ?? { body: request.path === '/search' ? search(body) : page(body) })
  }
}

function search({ query }) {
  const subject = subjectOf(query)
  return {
    results: [
      { url: comparisonUrl(subject), title: `Choosing a ${subject.en}`, snippet: 'A made-up comparison.', date: null },
    ],
  }
}

function page({ url }) {
  const entry = CATALOGUE.find(({ fullName }) => url.includes(fullName))
  if (entry) return { content: `# ${entry.fullName}\n\n${entry.notes.en}\n\n${entry.notes.zh}` }
  return {
    content: entriesFor(url)
      .map(({ fullName, notes }) => `${fullName}: ${notes.en}`)
      .join('\n'),
  }
}
