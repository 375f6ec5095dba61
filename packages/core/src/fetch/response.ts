import type { Reply, ReplyHeaders } from '../record/reply.ts'

/** The `Response` constructor refuses a body with these, even an empty one. */
const BODILESS = new Set([204, 205, 304])
const ON_THE_WIRE = ['connection', 'content-encoding', 'content-length', 'keep-alive', 'transfer-encoding']

/** The headers of a response, with each cookie apart. */
export function headersOf(response: Response): ReplyHeaders {
  const headers: ReplyHeaders = Object.fromEntries(response.headers)
  if (headers['set-cookie']) headers['set-cookie'] = response.headers.getSetCookie()
  // `fetch` decodes what it receives, but keeps the headers that describe the bytes on the wire.
  if (response.type !== 'default') for (const name of ON_THE_WIRE) delete headers[name]
  return headers
}

/** A new response, whose headers middleware may still change. */
export function responseWith(
  body: Buffer | ReadableStream<Uint8Array>,
  { status, statusText, headers }: Omit<Reply, 'body'> & { readonly statusText?: string },
): Response {
  const isEmpty = BODILESS.has(status) || ('length' in body && body.length === 0)
  const pairs = Object.entries(headers).flatMap(([name, values]) =>
    [values].flat().map((value): [string, string] => [name, value]),
  )
  return new Response(isEmpty ? null : (body as Uint8Array<ArrayBuffer> | ReadableStream), {
    status,
    statusText,
    headers: new Headers(pairs),
  })
}

/** A reply as a response, beside the headers from middleware in front. */
export function responseOf({ status, headers: own, body }: Reply, front: ReplyHeaders): Response {
  const cookies = [front['set-cookie'] ?? [], own['set-cookie'] ?? []].flat()
  return responseWith(body, { status, headers: { ...front, ...own, 'set-cookie': cookies } })
}
