import type { IncomingMessage, OutgoingHttpHeader, OutgoingHttpHeaders, ServerResponse } from 'node:http'
import type { Reply, ReplyHeaders } from '../record/reply.ts'

export function headerOf({ headers }: IncomingMessage, name: string): string | undefined {
  return headers[name]?.toString()
}

/** Whether this is an error that Express, Koa or a body parser throws on purpose: of `http-errors`, or of multer. */
export function isHttpError(error: unknown): boolean {
  const { name, expose, status, statusCode, syscall } = (error ?? {}) as Record<string, unknown>
  // `sendFile` dresses a missing file as a 404, which nobody threw on purpose and which may follow an effect.
  if (syscall !== undefined) return false
  return (
    name === 'MulterError' ||
    (typeof expose === 'boolean' && typeof status === 'number' && status === statusCode)
  )
}

/** A copy of the headers that middleware in front has set so far. */
export function headersInFront(response: Pick<ServerResponse, 'getHeaders'>): OutgoingHttpHeaders {
  const headers = response.getHeaders()
  for (const name in headers) {
    const value = headers[name]
    if (Array.isArray(value)) headers[name] = [...value]
  }
  return headers
}

/** The headers that the handler set or changed. Those from middleware in front are fresh on a replay. */
export function headersSince(
  front: OutgoingHttpHeaders,
  response: Pick<ServerResponse, 'getHeaders'>,
): ReplyHeaders {
  const own: ReplyHeaders = {}
  const headers = response.getHeaders()
  for (const name in headers) {
    const value = headers[name]
    const earlier = front[name]
    if (value === undefined || (earlier !== undefined && String(value) === String(earlier))) continue
    const values = Array.isArray(value) ? value.map(String) : String(value)
    own[name] =
      name === 'set-cookie' ? [values].flat().filter((cookie) => ![earlier].flat().includes(cookie)) : values
  }
  return own
}

/** Puts a reply's status and headers on a response, beside the headers from middleware in front. */
export function setHead(response: ServerResponse, { status, headers }: Omit<Reply, 'body'>): void {
  response.statusCode = status
  for (const name in headers) {
    const value = headers[name] as ReplyHeaders[string]
    if (name === 'set-cookie') response.appendHeader(name, value)
    else response.setHeader(name, value)
  }
}

/** What `writeHead` takes: an object, a list of pairs, or a flat list of names and values. */
export type GivenHeaders = OutgoingHttpHeaders | OutgoingHttpHeader[] | undefined

/** Headers given only to `writeHead` would be missing from `getHeaders()`. A list may repeat a name. */
export function setGivenHeaders(response: ServerResponse, given: GivenHeaders): void {
  if (!given) return
  const entries: unknown[] = Array.isArray(given) ? given : Object.entries(given)
  const list = (Array.isArray(entries[0]) ? entries.flat() : entries) as string[]
  const seen = new Set<string>()
  for (let at = 0; at < list.length; at += 2) {
    const [name, value] = list.slice(at, at + 2) as [string, string]
    if (seen.has(name.toLowerCase())) response.appendHeader(name, value)
    else response.setHeader(name, value)
    seen.add(name.toLowerCase())
  }
}

/** Takes a response back to the headers from middleware in front. */
export function resetHead(response: ServerResponse, front: OutgoingHttpHeaders): void {
  response.statusMessage = ''
  for (const name of response.getHeaderNames()) response.removeHeader(name)
  for (const [name, value] of Object.entries(front)) if (value !== undefined) response.setHeader(name, value)
}

export function sendReply(response: ServerResponse, reply: Reply): void {
  // Time-out middleware may have answered while the store was asked.
  if (response.headersSent) return
  setHead(response, reply)
  response.end(reply.body)
}
