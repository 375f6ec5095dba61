import { once } from 'node:events'
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'

export const HOST = '127.0.0.1'

/** Any other name that leads here was pointed at loopback by someone else's DNS. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/

/** Whether a page of another origin made the browser send this. Following a link to the page is fine. */
function isForeign({ method, url, headers }: IncomingMessage): boolean {
  if (!OWN_HOST.test(headers.host ?? '')) return true
  if (method === 'GET' && url === '/') return false
  const { origin = `http://${headers.host}`, 'sec-fetch-site': site = 'none' } = headers
  return origin !== `http://${headers.host}` || (site !== 'none' && site !== 'same-origin')
}

/** Serves programs on this machine and pages of this origin, and nobody else. */
export async function serveLoopback(
  listener: RequestListener,
  port = 0,
): Promise<{ server: Server; port: number }> {
  const server = createServer((request, response) => {
    if (isForeign(request)) response.writeHead(403).end('The demo answers only its own page.\n')
    else listener(request, response)
  })
  await once(server.listen(port, HOST), 'listening')
  return { server, port: (server.address() as AddressInfo).port }
}
