import type { RawBody } from '../http/body.ts'
import { tooLarge } from '../http/coding.ts'
import { chunksOf } from './chunks.ts'
import { holdBack } from './hold.ts'

/** Node 24.4 cancels a request's unread body when its clone is collected, so a clone lives as long as its original. */
const clones = new WeakMap<Request, Request>()

/** The path and query of a request. */
export function urlOf({ url }: Request): string {
  return url.slice(url.indexOf('/', 'https://'.length))
}

/** The body of a request, read from a clone so that the original stays unread. */
export async function bodyOf(request: Request, maxBytes: number): Promise<RawBody> {
  const { headers } = request
  if (lostItsBody(request)) throw hungUp()
  if (!request.body || headers.get('content-length') === '0') return { bytes: Buffer.alloc(0) }
  if (request.bodyUsed || request.body.locked) {
    throw new Error(
      'Engang cannot compare this request: something read its body and left no copy. Have it read ' +
        '`request.clone()`, put Engang in front of it, or pass a `fingerprint` function that returns what it read.',
    )
  }
  if (Number(headers.get('content-length')) > maxBytes) throw tooLarge(maxBytes)

  const clone = request.clone()
  clones.set(request, clone)
  const held = await holdBack(chunksOf(clone.body as ReadableStream), maxBytes)
  if ('flow' in held) throw tooLarge(maxBytes)
  return { bytes: held.whole, coding: headers.get('content-encoding') ?? undefined }
}

/** Whether the client has hung up and taken an unread body with it. Next.js passes such a request on with none. */
export function lostItsBody(request: Request): boolean {
  if (!request.signal.aborted || request.bodyUsed || clones.has(request)) return false
  return Number(request.headers.get('content-length')) > 0 || request.headers.has('transfer-encoding')
}

export function hungUp(): Error {
  return new Error('The client hung up before its request body was read.')
}
