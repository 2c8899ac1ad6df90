/** Sends a string body as HTML, and anything else as JSON. */
export function send(response, { status = 200, headers = {}, body = {} }) {
  const isText = typeof body === 'string'
  response.writeHead(status, { 'content-type': isText ? 'text/html' : 'application/json', ...headers })
  response.end(isText ? body : JSON.stringify(body))
}
