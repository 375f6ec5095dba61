import type { IncomingMessage } from 'node:http'
import { setImmediate } from 'node:timers/promises'
import { type Body, mediaTypeOf } from '../http/body.ts'
import { tooLarge } from '../http/coding.ts'
import { isPlainObject } from '../payload/fields.ts'
import { uploadsOf } from './uploads.ts'

/** Where body parsers leave their work: on the request in Express, and on `ctx.request` in Koa. */
export interface Parsed {
  readonly body?: unknown
  readonly rawBody?: unknown
  readonly file?: unknown
  readonly files?: unknown
}

/** How long a client may go on sending a body that was refused. */
const LINGER_MS = 5_000
const NO_BODY: Body = { bytes: Buffer.alloc(0) }
/** The most that an empty JSON object takes, with the white space that clients put in it. */
const EMPTY_OBJECT_BYTES = 8

/** Where a body that was put back is kept for a second mount, to which the request looks read. */
const PEEKED = Symbol.for('engang.peeked')
type Peekable = IncomingMessage & { [PEEKED]?: Body }

/** The body of a Node request: read and put back if nothing has read it yet, or else what the parser left. */
export function bodyOf(request: Peekable, parsed: Parsed, maxBytes: number): Body | Promise<Body> {
  if (hasNoBody(request)) return NO_BODY
  const length = Number(request.headers['content-length'])
  if (!request.readableDidRead && !request.readableEnded) return peek(request, length, maxBytes)
  return request[PEEKED] ?? parsedBody(request, parsed, length)
}

/** Whether the head shows that no body follows. */
export function hasNoBody(request: IncomingMessage & { stream?: { endAfterHeaders: boolean } }): boolean {
  const length = Number(request.headers['content-length'])
  if (!Number.isNaN(length)) return length === 0
  // With no length given, HTTP/1 has to declare chunks, while HTTP/2 only leaves its stream open.
  if (request.httpVersionMajor === 1) return !request.headers['transfer-encoding']
  return request.stream?.endAfterHeaders === true
}

function parsedBody(request: IncomingMessage, parsed: Parsed, length: number): Body | Promise<Body> {
  const { body, rawBody } = parsed
  if (!request.readableDidRead) return NO_BODY
  if (Buffer.isBuffer(rawBody)) return { bytes: rawBody }
  if (Buffer.isBuffer(body)) return { bytes: body }

  const { format } = mediaTypeOf(request.headers['content-type'])
  if (format === 'multipart') {
    // Upload parsers leave files where `uploadsOf` looks. With no file, they leave null there, or only a bare object.
    const isWhole =
      parsed.file ||
      parsed.files !== undefined ||
      (isPlainObject(body) && Object.getPrototypeOf(body) === null)
    if (!isWhole) throw unseen()
    return uploadsOf(parsed).then((uploads) => ({ parsed: body ?? {}, uploads }))
  }
  // Some parsers set the body to {} when they skip it, so {} is believed only where the bytes can have meant it.
  const maySpellNothing =
    format === 'json' && (!(length > EMPTY_OBJECT_BYTES) || 'content-encoding' in request.headers)
  if (body === undefined || (isEmptyObject(body) && !maySpellNothing && !('_body' in request))) throw unseen()
  return { parsed: body }
}

function isEmptyObject(value: unknown): boolean {
  if (!isPlainObject(value)) return false
  for (const _ in value) return false
  return true
}

function unseen(): Error {
  return new Error(
    'Engang cannot compare this request: something reads its body and leaves no copy. Mount Engang before that ' +
      'middleware, or pass a `fingerprint` function that returns what it read.',
  )
}

/** Reads the whole body and puts it back before the stream can end, so that it is as good as unread. */
async function peek(request: Peekable, length: number, maxBytes: number): Promise<Body> {
  // A listener in front would hear the body twice, and drain it before a parser behind could.
  if (request.listenerCount('data') > 0) throw unseen()
  if (length > maxBytes) throw refuse(request, maxBytes)
  // Listening to a stream that has ended empty would finish it, so first let the parser see what has arrived.
  if (Number.isNaN(length)) await setImmediate()
  if (hasArrived(request) && request.readableLength === 0) return NO_BODY

  const encoding = request.readableEncoding ?? undefined
  const bytes = await new Promise<Buffer>((resolve, reject) => {
    const chunks: Buffer[] = []
    let size = 0
    const stop = (): void => void request.off('readable', read).off('close', abort)
    const abort = (): void => {
      stop()
      reject(
        Object.assign(new Error('The client hung up before its request body had arrived.'), { status: 400 }),
      )
    }
    const read = (): void => {
      while (request.readableLength > 0) {
        const chunk: Buffer | string = request.read()
        chunks.push(typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk)
        size += Buffer.byteLength(chunk, encoding)
      }
      if (size > maxBytes) {
        stop()
        reject(refuse(request, maxBytes))
      } else if (size === length || hasArrived(request)) {
        stop()
        const whole = Buffer.concat(chunks, size)
        request.unshift(encoding ? whole.toString(encoding) : whole, encoding)
        resolve(whole)
      } else request.read(0)
    }
    if (request.destroyed || request.aborted) abort()
    else request.on('readable', read).on('close', abort)
  })
  request[PEEKED] = { bytes, coding: request.headers['content-encoding'] }
  return request[PEEKED]
}

/** On HTTP/2, `complete` waits for the last byte to be read, and is also true of a request that was cut short. */
function hasArrived(request: IncomingMessage & { _readableState?: { ended: boolean } }): boolean {
  return request._readableState?.ended === true && !request.aborted
}

/**
 * Closing on unread bytes resets the connection, and a client that is still sending would see that and not its
 * answer. So where Node would close at once, the server only stops writing, and discards what comes for a while.
 */
function refuse(request: IncomingMessage, maxBytes: number): Error {
  const { socket } = request.resume()
  if (request.httpVersionMajor === 1) {
    socket.destroySoon = () => {
      const timer = setTimeout(() => socket.destroy(), LINGER_MS).unref()
      socket.end().once('close', () => clearTimeout(timer))
    }
  }
  return tooLarge(maxBytes)
}
