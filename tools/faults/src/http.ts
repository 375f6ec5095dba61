import { Agent, request } from 'node:http'
import { text } from 'node:stream/consumers'

export const HOST = '127.0.0.1'

export interface Answer {
  readonly status: number | undefined
  readonly body: string
}

interface Call {
  readonly method: 'GET' | 'POST'
  readonly path: string
  readonly headers?: Record<string, string>
  readonly body?: unknown
  readonly timeoutMs: number
}

const agent = new Agent({ keepAlive: true })

/** One request on loopback, sent once. It costs a fraction of `fetch`, which leaves the CPU to the servers. */
export function send(port: number, { method, path, headers, body, timeoutMs }: Call): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const options = { host: HOST, port, method, path, agent, timeout: timeoutMs }
    const outgoing = request({ ...options, headers: { 'content-type': 'application/json', ...headers } })
    outgoing.on('response', (response) => {
      text(response).then((body) => resolve({ status: response.statusCode, body }), reject)
    })
    outgoing.on('timeout', () => outgoing.destroy(new Error('Timed out.')))
    outgoing.on('error', reject)
    outgoing.end(JSON.stringify(body))
  })
}
