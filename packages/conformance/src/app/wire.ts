import { type IncomingHttpHeaders, type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http'
import { buffer } from 'node:stream/consumers'

/** A request, exactly as it goes on the wire. */
export interface Outgoing {
  readonly method: string
  readonly headers?: OutgoingHttpHeaders
  /** An iterable is sent chunked. */
  readonly body?: string | Uint8Array | Iterable<Uint8Array> | undefined
  /** Aborting hangs up. */
  readonly signal?: AbortSignal | undefined
}

/** A whole response. */
export interface Answer {
  readonly status: number
  readonly headers: IncomingHttpHeaders
  readonly body: Buffer
}

/**
 * Sends a request on a connection of its own and resolves at the response's head. Unlike `fetch`, which
 * frameworks patch, this follows no redirect, decodes nothing and keeps the letter case of headers.
 */
export function open(
  url: string,
  { method, headers, body = '', signal }: Outgoing,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const whole = typeof body === 'string' || body instanceof Uint8Array
    const framing = whole ? { 'content-length': Buffer.byteLength(body) } : { 'transfer-encoding': 'chunked' }
    // Without keep-alive a server that answers early closes on unread bytes, and the reset can outrun its answer.
    const sent = request(url, {
      method,
      headers: { connection: 'keep-alive', ...framing, ...headers },
      signal,
      agent: false,
    })
    let answered = false
    sent.on('error', reject).on('response', (response) => {
      answered = true
      resolve(response.on('close', () => sent.destroy()))
    })
    if (whole) return void sent.end(body)

    const chunks = body[Symbol.iterator]()
    const pump = (): void => {
      if (answered) return
      const chunk = chunks.next()
      if (chunk.done) sent.end()
      else sent.write(chunk.value, (error) => error || setImmediate(pump))
    }
    pump()
  })
}

/** Reads a response to its end. */
export async function read(response: IncomingMessage): Promise<Answer> {
  return { status: response.statusCode ?? 0, headers: response.headers, body: await buffer(response) }
}

/** Sends a request and reads its response. */
export async function exchange(url: string, outgoing: Outgoing): Promise<Answer> {
  return read(await open(url, outgoing))
}
