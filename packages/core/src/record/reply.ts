import { isUtf8 } from 'node:buffer'
import { validateHeaderName, validateHeaderValue } from 'node:http'
import { assertKept } from './result.ts'

/** Header values by lower-case name. */
export type ReplyHeaders = Record<string, string | string[]>

/** A whole HTTP response. */
export interface Reply {
  readonly status: number
  readonly headers: ReplyHeaders
  readonly body: Buffer
}

/** A response as `recover` or an operator gives it. A `body` that is neither text nor bytes is sent as JSON. */
export interface ReplyInit {
  readonly status: number
  readonly headers?: Readonly<Record<string, string | readonly string[]>> | Headers | undefined
  readonly body?: unknown
}

// A stored response is `<tag><status><headers as JSON>\n<body>`, with the body as text or in base64.
const TEXT = 't'
const BINARY = 'b'

export function encodeReply({ status, headers, body }: Reply): string {
  const head = `${status}${JSON.stringify(headers)}\n`
  return isUtf8(body) ? TEXT + head + body.toString() : BINARY + head + body.toString('base64')
}

export function decodeReply(result: string): Reply {
  assertKept(result)
  const end = result.indexOf('\n')
  return {
    status: Number(result.slice(1, 4)),
    headers: JSON.parse(result.slice(4, end)),
    body: Buffer.from(result.slice(end + 1), result.startsWith(TEXT) ? 'utf8' : 'base64'),
  }
}

/** The status of a stored response. A stored value has none. */
export function statusOf(result: string): number | undefined {
  return result.startsWith(TEXT) || result.startsWith(BINARY) ? Number(result.slice(1, 4)) : undefined
}

/** Checks a response that the application made up, since a bad one would fail every replay. */
export function toReply(init: unknown): Reply {
  const { status, headers: given = {}, body } = (init ?? {}) as ReplyInit
  if (!Number.isInteger(status) || status < 200 || status > 599 || init instanceof Response) {
    throw new TypeError('Engang: in an HTTP binding, `value` must be { status, headers?, body? }.')
  }
  const headers: ReplyHeaders = {}
  for (const [name, value] of given instanceof Headers ? given : Object.entries(given)) {
    validateHeaderName(name)
    validateHeaderValue(name, String(value))
    headers[name.toLowerCase()] = Array.isArray(value) ? value : String(value)
  }
  if (body === undefined || body === null) return { status, headers, body: Buffer.alloc(0) }
  if (body instanceof Uint8Array) return { status, headers, body: Buffer.from(body) }
  const isText = typeof body === 'string'
  headers['content-type'] ??= `${isText ? 'text/plain' : 'application/json'}; charset=utf-8`
  return { status, headers, body: Buffer.from(isText ? body : JSON.stringify(body)) }
}
