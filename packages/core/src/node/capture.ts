import type { OutgoingHttpHeaders, ServerResponse } from 'node:http'
import type { Readable } from 'node:stream'
import type { Exchange } from '../http/exchange.ts'
import type { Reply, ReplyHeaders } from '../record/reply.ts'
import { type HangUp, outliveClient } from './hang-up.ts'
import { dressAsHttp1 } from './http2.ts'
import {
  type GivenHeaders,
  headersInFront,
  headersSince,
  resetHead,
  setGivenHeaders,
  setHead,
} from './message.ts'

type Method = (...args: unknown[]) => unknown
type Callback = () => void

/** A response with the methods that are taken over. Node's `headersSent` is whether `_header` is set. */
type Held = Record<'writeHead' | 'write' | 'end' | 'flushHeaders' | 'destroy', Method> & {
  _header: string | null
}

interface Head {
  readonly status: number
  readonly message: string
  readonly headers: ReplyHeaders
  readonly maxBytes: number
}

/**
 * Holds a Node response back until it is stored, while the application sees it as sent.
 *
 * The methods stay wrapped to the end, since middleware mounted later wraps them in turn.
 */
export class Capture {
  readonly #response: ServerResponse & Held
  readonly #exchange: Exchange
  readonly #front: OutgoingHttpHeaders
  readonly #write: Method
  readonly #end: Method
  readonly #flushHeaders: Method
  readonly #hangUp: HangUp
  /** `storing`: the exchange has been told how it ended. `flowing`: calls pass straight through. */
  #phase: 'holding' | 'storing' | 'flowing' = 'holding'
  #head: Head | undefined
  #chunks: Buffer[] = []
  #size = 0
  #ended = false
  #wantsDrain = false
  #onEnd: Callback | undefined
  #sent: Promise<void> | undefined
  /** Called when the response is no longer held. */
  onFlow: Callback | undefined

  constructor(response: ServerResponse, exchange: Exchange) {
    if (response.req.httpVersionMajor === 2) dressAsHttp1(response)
    const held = response as ServerResponse & Held
    const { writeHead, write, end, flushHeaders, destroy } = held as Held
    this.#response = held
    this.#exchange = exchange
    this.#front = headersInFront(response)
    this.#write = write
    this.#end = end
    this.#flushHeaders = flushHeaders
    this.#hangUp = outliveClient(response, (source) => this.#watchSource(source))

    const methods: Held = held
    methods.writeHead = (...args) => (this.#flowing ? writeHead.apply(held, args) : this.#holdHead(args))
    methods.write = (...args) => (this.#flowing ? write.apply(held, args) : this.#holdChunk(args))
    methods.end = (...args) => (this.#flowing ? end.apply(held, args) : this.#holdEnd(args))
    methods.flushHeaders = () => (this.#flowing ? flushHeaders.call(held) : this.#requireHead())
    methods.destroy = (...args) => {
      this.#breakOff()
      return destroy.apply(held, args)
    }
  }

  /**
   * Notes an error from the handler. If part of a response is held, which no error handler can replace, this
   * gives a promise: pass the error on once that part has gone out, as it would have without Engang.
   */
  threw(error: unknown): Promise<void> | undefined {
    if (this.#phase === 'holding') this.#exchange.threw(error)
    if (this.#head) this.#breakOff()
    return this.#flowing ? undefined : this.#sent
  }

  /** Keeps a hang-up from a framework that copies a stream to the response by hand, and would end it early. */
  muteHangUp(): void {
    this.#hangUp.mute()
  }

  get #flowing(): boolean {
    return this.#phase === 'flowing'
  }

  #holdHead([status, ...rest]: unknown[]): ServerResponse {
    const response = this.#response
    // With the headers taken as sent, this throws Node's own error for a second answer.
    if (this.#head) response.setHeader('status', '')
    const code = Number(status)
    if (!(code >= 100 && code <= 999)) throw new RangeError(`Invalid status code: ${status}`)
    if (typeof rest[0] === 'string') response.statusMessage = rest.shift() as string
    response.statusCode = code
    setGivenHeaders(response, (rest[0] ?? rest[1]) as GivenHeaders)

    const headers = headersSince(this.#front, response)
    const maxBytes = this.#exchange.maxBytes(headers)
    this.#head = { status: code, message: response.statusMessage, headers, maxBytes }
    response._header = 'held'
    if (maxBytes < 0) this.#finish(this.#head)
    return response
  }

  /** Goes through `writeHead` as Node does, since later middleware hooks it to add headers at the last moment. */
  #requireHead(): Head {
    if (!this.#head) this.#response.writeHead(this.#response.statusCode)
    return this.#head as Head
  }

  #holdChunk(args: unknown[]): boolean {
    const callback = takeCallback(args)
    if (this.#ended) return false
    const head = this.#requireHead()
    // The caller may reuse its buffer once it has been called back.
    this.#add(args, true)
    if (callback) process.nextTick(callback)
    if (this.#size > head.maxBytes) this.#finish(head)
    this.#wantsDrain = this.#phase !== 'holding'
    return !this.#wantsDrain
  }

  #holdEnd(args: unknown[]): ServerResponse {
    const callback = takeCallback(args)
    if (this.#ended) return this.#response
    const head = this.#requireHead()
    if (args[0]) this.#add(args, false)
    this.#ended = true
    this.#onEnd = callback
    Object.defineProperty(this.#response, 'writableEnded', ENDED)
    this.#finish(head)
    return this.#response
  }

  #add([chunk, encoding]: unknown[], copy: boolean): void {
    if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) {
      throw new TypeError('A chunk of a response must be a string, a Buffer or a Uint8Array.')
    }
    const bytes =
      Buffer.isBuffer(chunk) && !copy ? chunk : Buffer.from(chunk as string, encoding as BufferEncoding)
    this.#chunks.push(bytes)
    this.#size += bytes.length
  }

  #joined(): Buffer {
    if (this.#chunks.length !== 1) this.#chunks = [Buffer.concat(this.#chunks, this.#size)]
    return this.#chunks[0] as Buffer
  }

  #finish({ status, headers, maxBytes }: Head): void {
    if (this.#phase !== 'holding') return
    this.#sendAfter(
      this.#exchange.finish({ status, headers, body: this.#size > maxBytes ? undefined : this.#joined() }),
    )
  }

  /** The response will not be whole, so what there is of it is not stored. */
  #breakOff(): void {
    if (this.#phase === 'holding') this.#sendAfter(this.#exchange.fail())
  }

  #watchSource(source: Readable): void {
    source.once('close', () => source.readableEnded || this.#breakOff())
  }

  #sendAfter(stored: Promise<Reply | undefined>): void {
    this.#phase = 'storing'
    this.#sent = stored
      .then((replacement) => this.#send(replacement))
      .catch((error) => void this.#response.destroy(error))
  }

  #send(replacement: Reply | undefined): void {
    const response = this.#response
    const head = this.#head
    this.#phase = 'flowing'
    response._header = null
    if (head) Object.assign(response, { statusCode: head.status, statusMessage: head.message })
    // Middleware in front has not seen the end yet, and may look before it passes it on.
    if (this.#ended) Object.defineProperty(response, 'writableEnded', NOT_HELD)

    if (replacement && this.#ended) {
      resetHead(response, this.#front)
      setHead(response, replacement)
      this.#end.call(response, replacement.body, undefined, this.#onEnd)
    } else if (replacement) response.destroy()
    else if (this.#ended) this.#end.call(response, this.#joined(), undefined, this.#onEnd)
    else if (this.#size > 0) {
      if (this.#write.call(response, this.#joined()) && this.#wantsDrain) response.emit('drain')
    } else if (head) this.#flushHeaders.call(response)
    this.#chunks = []
    this.#hangUp.rejoin()
    this.onFlow?.()
  }
}

const ENDED: PropertyDescriptor = { value: true, configurable: true }
const NOT_HELD: PropertyDescriptor = {
  get(this: ServerResponse): boolean {
    return Reflect.get(Object.getPrototypeOf(this), 'writableEnded', this)
  },
}

function takeCallback(args: unknown[]): Callback | undefined {
  return typeof args.at(-1) === 'function' ? (args.pop() as Callback) : undefined
}
