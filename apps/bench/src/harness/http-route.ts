import { connect } from 'node:net'
import { answerText, orderText, type Usage } from '../order.ts'
import type { Route } from './pass.ts'

export const HOST = '127.0.0.1'

interface Response {
  readonly head: string
  readonly body: Buffer
}

type Exchange = (request: Buffer) => Promise<Response>

const LAST_CHUNK = '0\r\n\r\n'

function unchunk(framed: Buffer): Buffer {
  const chunks: Buffer[] = []
  for (let at = 0; at < framed.length; ) {
    const start = framed.indexOf('\r\n', at) + 2
    const end = start + Number.parseInt(framed.toString('latin1', at, start), 16)
    chunks.push(framed.subarray(start, end))
    at = end + 2
  }
  return Buffer.concat(chunks)
}

/** A keep-alive connection. `node:http` would cost about as much as the server, and become the bottleneck. */
function connection(port: number): Exchange {
  const socket = connect({ host: HOST, port, noDelay: true }).unref()
  let waiting: { resolve(response: Response): void; reject(error: Error): void } | undefined
  let head: string | undefined
  let length = 0
  let parts: Buffer[] = []
  let received = 0

  socket.on('error', (error) => waiting?.reject(error))
  socket.on('close', () => waiting?.reject(new Error('The server closed the connection.')))
  socket.on('data', (data) => {
    let part = data
    if (head === undefined) {
      // Node writes a head in one piece.
      const end = data.indexOf('\r\n\r\n') + 4
      head = data.toString('latin1', 0, end)
      length = Number(/content-length: (\d+)/i.exec(head)?.[1] ?? -1)
      part = data.subarray(end)
    }
    parts.push(part)
    received += part.length
    const isChunked = length < 0
    if (isChunked ? !endsWith(parts, LAST_CHUNK) : received < length) return
    const body = parts.length === 1 ? part : Buffer.concat(parts)
    waiting?.resolve({ head, body: isChunked ? unchunk(body) : body })
    head = undefined
    parts = []
    received = 0
  })

  return (request) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject }
      socket.write(request)
    })
}

function endsWith(parts: readonly Buffer[], text: string): boolean {
  const end = Buffer.concat(parts.slice(-2).map((part) => part.subarray(-text.length)))
  return end.toString('latin1').endsWith(text)
}

/** A server on this machine. */
export interface HttpTarget {
  readonly port: number
  /** A duplicate gets the status and no body, as with a webhook. */
  readonly emptyReplays?: boolean | undefined
  usage(): Usage | Promise<Usage>
}

/** Reaches a server that answers `POST /orders` with a 201. */
export function httpRoute({ port, emptyReplays, usage }: HttpTarget): Route<Buffer, Response> {
  const lanes: Exchange[] = []
  return {
    prepare(key, { bytes, kind }) {
      const header = kind === 'keyless' ? '' : `Idempotency-Key: ${key}\r\n`
      return Buffer.from(
        `POST /orders HTTP/1.1\r\nHost: ${HOST}\r\nContent-Type: application/json\r\n${header}` +
          `Content-Length: ${bytes}\r\n\r\n${orderText(key, bytes)}`,
      )
    },
    send(request, lane) {
      lanes[lane] ??= connection(port)
      return lanes[lane](request)
    },
    isRight: ({ head, body }, key, { bytes, kind }) =>
      head.startsWith('HTTP/1.1 201') &&
      body.toString() === (emptyReplays && kind === 'replay' ? '' : answerText(key, bytes)),
    usage,
  }
}
