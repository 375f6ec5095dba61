import type { IncomingMessage } from 'node:http'
import type { Body } from '../http/body.ts'
import { tooLarge } from '../http/coding.ts'
import { bodyOf } from './body.ts'

/**
 * Keeps the bytes of an unread request as a parser reads them. It reads none itself, so the parser's limits hold.
 * Returns the function that gives the body, which reads it then if no parser has.
 */
export function recordBody(request: IncomingMessage, maxBytes: number): () => Promise<Body> {
  const coding = request.headers['content-encoding']
  const emit: (event: string, ...args: unknown[]) => boolean = request.emit
  let chunks: Buffer[] | undefined = []
  let size = 0
  let body: Promise<Body> | undefined

  // A listener for `data` would start the flow before the parser is there.
  request.emit = (event: string, ...args: unknown[]): boolean => {
    if (event === 'data' && chunks) {
      const [chunk] = args as [Buffer | string]
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk, request.readableEncoding ?? 'utf8') : chunk
      size += bytes.length
      if (size <= maxBytes) chunks.push(bytes)
    }
    return emit.call(request, event, ...args)
  }

  async function read(): Promise<Body> {
    // A multipart parser is done at the last boundary, which may be before the last byte.
    if (request.readableFlowing && !request.readableEnded && !request.destroyed) await rest(request)
    const recorded = chunks
    chunks = undefined
    if (size > maxBytes) throw tooLarge(maxBytes)
    const isWhole = request.readableEnded || size === Number(request.headers['content-length'])
    return isWhole ? { bytes: Buffer.concat(recorded ?? [], size), coding } : bodyOf(request, {}, maxBytes)
  }
  return () => (body ??= read())
}

function rest(request: IncomingMessage): Promise<unknown> {
  return new Promise((resolve) => request.once('end', resolve).once('pause', resolve).once('close', resolve))
}
