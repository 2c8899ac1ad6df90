import { comparisonUrl, entriesFor, subjectOf } from './catalogue.js'
import { send } from './reply.js'

/** DeepSeek's search and fetch API, over one made-up comparison page per subject. */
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
  return {
    content: entriesFor(url)
      .map(({ fullName, notes }) => `${fullName}: ${notes.en}`)
      .join('\n'),
  }
}
