import { promisify } from 'node:util'
import zlib, { brotliDecompress, gunzip, inflate } from 'node:zlib'
import Negotiator from 'negotiator'
import { IdempotencyError } from '../errors.ts'
import type { Reply } from '../record/reply.ts'

const DECODERS = new Map([
  ['gzip', promisify(gunzip)],
  ['x-gzip', promisify(gunzip)],
  ['deflate', promisify(inflate)],
  ['br', promisify(brotliDecompress)],
])
// Node has it from 22.15, and Koa's and Fastify's compression then prefer it.
if ('zstdDecompress' in zlib) DECODERS.set('zstd', promisify(zlib.zstdDecompress as typeof gunzip))

/** Undoes a content coding. Undefined if the coding is unknown, or the bytes are not in it. */
export async function decompress(
  bytes: Buffer,
  coding: string,
  maxBytes: number,
): Promise<Buffer | undefined> {
  try {
    const maxOutputLength = Number.isFinite(maxBytes) ? maxBytes : undefined
    return await DECODERS.get(coding.toLowerCase())?.(bytes, { maxOutputLength })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(maxBytes)
    return undefined
  }
}

export function tooLarge(maxBytes: number): IdempotencyError {
  const detail = `A request with an idempotency key may have a body of at most ${maxBytes} bytes. Send a smaller one.`
  return new IdempotencyError('payload-too-large', { detail })
}

/** A response that was compressed for the first client, in a form that this client can decode. */
export async function decodableBy(acceptEncoding: string | undefined, reply: Reply): Promise<Reply> {
  const { 'content-encoding': given, ...headers } = reply.headers
  const coding = String(given)
  if (new Negotiator({ headers: { 'accept-encoding': acceptEncoding } }).encoding([coding])) return reply
  const body = await decompress(reply.body, coding, Number.POSITIVE_INFINITY)
  return body ? { status: reply.status, headers, body } : reply
}
