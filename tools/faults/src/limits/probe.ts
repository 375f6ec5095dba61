import { fork } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import type { Sent } from './bodies.ts'
import type { BindingName, Status } from './server.ts'

export const BINDINGS: readonly BindingName[] = [
  'express',
  'koa',
  'fastify',
  'hono',
  'next-app',
  'next-pages',
]

/** Hostile bodies must be refused within this heap, which is three times the largest body that Engang reads. */
export const HEAP_CAP_MIB = 96

export interface Outcome {
  /** The problem's code, or else the status. */
  readonly answer: string
  readonly ms: number
  /** How far the request raised the process's peak resident memory. */
  readonly grownBytes: number
}

/** Sends one body to a new process, after a small request that warms it up. */
export async function probe(binding: BindingName, body: Sent, heapMib = 1024): Promise<Outcome> {
  const execArgv = ['--import', 'tsx', `--max-old-space-size=${heapMib}`]
  const server = fork(new URL('server.ts', import.meta.url), [binding], { execArgv })
  const died = once(server, 'exit').then(() => Promise.reject(new Error(`The ${binding} server died.`)))
  const heard = async (): Promise<Status> => (await Promise.race([once(server, 'message'), died]))[0]
  const peakBytes = async (): Promise<number> => (server.send('') ? (await heard()).peakBytes : Number.NaN)
  try {
    const { port } = await heard()
    await post(port, { headers: { 'content-type': 'application/json' }, chunks: ['{}'] })
    const before = await peakBytes()
    const start = performance.now()
    const answer = await post(port, body)
    return { answer, ms: performance.now() - start, grownBytes: (await peakBytes()) - before }
  } finally {
    server.kill()
  }
}

async function post(port: number, { headers, chunks }: Sent): Promise<string> {
  const all = { 'content-type': 'application/octet-stream', ...headers, 'idempotency-key': randomUUID() }
  const outgoing = request({ host: '127.0.0.1', port, method: 'POST', headers: all, agent: false })
  Readable.from(chunks).pipe(outgoing)
  const [response] = (await once(outgoing, 'response')) as [IncomingMessage]
  // The server may close on the rest of a body that it has refused.
  outgoing.on('error', () => {})
  const body = await text(response)
  outgoing.destroy()
  return response.headers['content-type']?.includes('problem')
    ? JSON.parse(body).code
    : `${response.statusCode}`
}
