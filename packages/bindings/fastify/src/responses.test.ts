import { randomBytes } from 'node:crypto'
import { PassThrough, Readable } from 'node:stream'
import { gunzipSync } from 'node:zlib'
import compress from '@fastify/compress'
import cors from '@fastify/cors'
import { expect, it, vi } from 'vitest'
import { gate } from '../../express/test/app.ts'
import { expectReplay, settled } from '../../express/test/client.ts'
import { start, startRoute } from '../test/app.ts'

const LABEL = randomBytes(300_000)
const halves = () => [LABEL.subarray(0, 1000), LABEL.subarray(1000)]

const WAYS = Object.entries({
  'a returned object': async () => ({ id: 1 }),
  'a returned string': () => 'Århus',
  'a returned null': async () => null,
  'no return value': async (_request, reply) => void reply.code(204),
  'a returned reply': async (_request, reply) => reply.code(201).send(LABEL),
  'a send with no return': async (_request, reply) => void reply.send({ id: 1 }),
  'a later send': (_request, reply) => {
    setImmediate(() => reply.send({ id: 1 }))
    return reply
  },
  'a redirect': (_request, reply) => reply.redirect('/parcels/1'),
  'a stream': async () => Readable.from(halves()),
  'a sent stream': (_request, reply) => reply.send(Readable.from(halves())),
  'a ReadableStream': async () => ReadableStream.from(halves()),
  'a Response': async () => new Response(LABEL, { status: 201, headers: { location: '/1' } }),
  'a hijacked reply': async (_request, reply) => {
    reply.hijack().raw.writeHead(201, { location: '/1' }).write('a')
    setImmediate(() => reply.raw.end('b'))
  },
})

const unguarded = async (answer) => (await start((app) => void app.post('/parcels', answer))).send()

/** Sends a request, hangs up once `handler` has it, and gives the answer to the retry. */
async function retryAfterHangUp(handler) {
  const client = new AbortController()
  const spy = vi.fn((request, reply) => {
    client.abort()
    return handler(request, reply, new Promise((resolve) => request.socket.once('close', resolve)))
  })
  const { send } = await startRoute(spy)
  await expect(send({ signal: client.signal })).rejects.toThrow()
  const retry = await settled(send)
  expect(spy).toHaveBeenCalledOnce()
  return retry
}

it.each(WAYS)('%s answers as it does unguarded, and replays', async (_, answer) => {
  const { send } = await startRoute(answer)
  const first = await send()
  expectReplay(await send(), first)
  expectReplay(await send(), await unguarded(answer))
})

it.each(WAYS)('%s is stored though the client hung up before it', async (_, answer) => {
  const retry = await retryAfterHangUp((request, reply, closed) => closed.then(() => answer(request, reply)))
  expectReplay(retry, await unguarded(answer))
})

it.each([
  ['a stream', (source) => source],
  ['a ReadableStream', (source) => Readable.toWeb(source)],
])('%s is stored whole if the client hangs up halfway', async (_, wrap) => {
  const retry = await retryAfterHangUp(async (_request, _reply, closed) => {
    const [head, tail] = halves()
    const source = new PassThrough()
    source.write(head)
    closed.then(() => source.end(tail))
    return wrap(source)
  })
  expect(retry.bytes.equals(LABEL)).toBe(true)
})

it.each([
  ['returns nothing', () => undefined],
  ['returns its reply', (reply) => reply],
])('a handler that %s and sends from a callback is waited for after a hang-up', async (_, result) => {
  const retry = await retryAfterHangUp((_request, reply, closed) => {
    closed.then(() => setImmediate(() => reply.send('booked')))
    return result(reply)
  })
  expect(retry).toMatchObject({ text: 'booked', replayed: true })
})

it('what a response schema leaves out is not replayed', async () => {
  const response = { 200: { type: 'object', properties: { id: { type: 'integer' } } } }
  const { send } = await startRoute(async () => ({ id: 1, secret: 2 }), { route: { schema: { response } } })
  await send()
  expect(await send()).toMatchObject({ text: '{"id":1}', replayed: true })
})

it('an onSend hook wraps a body once, sets its headers afresh, and leaves a problem alone', async () => {
  let requests = 0
  const onSend = async (_request, reply, payload) => {
    reply.header('x-request', ++requests)
    return `{"data":${payload}}`
  }
  const { send } = await startRoute(async () => ({ id: 1 }), { route: { onSend } })
  const text = '{"data":{"id":1}}'
  expect(await send()).toMatchObject({ text, replayed: false })
  expect(await send()).toMatchObject({ text, replayed: true, headers: { 'x-request': '2' } })
  expect((await send({ body: '{}' })).code).toBe('mismatch')
})

it("a replay has its own origin's CORS headers, and never the first one's", async () => {
  const origin = ['https://a.example', 'https://b.example']
  const { send } = await startRoute(async () => 'booked', { before: (app) => app.register(cors, { origin }) })
  const allowed = async (origin) =>
    (await send({ headers: { origin } })).headers['access-control-allow-origin']
  for (const each of origin) expect(await allowed(each)).toBe(each)
  expect(await allowed('https://c.example')).toBeUndefined()
})

it.each(['before', 'after'].flatMap((order) => ['gzip', 'identity'].map((first) => [order, first])))(
  'with @fastify/compress %s Engang, a %s response replays in an encoding that each retry accepts',
  async (order, first) => {
    const text = 'Århus, Denmark. '.repeat(20_000)
    const { send } = await start(async (app, guard) => {
      for (const plugin of order === 'before' ? [compress, guard()] : [guard(), compress])
        await app.register(plugin)
      app.post('/parcels', async () => text)
    })
    for (const [index, accepted] of [first, 'gzip', 'identity'].entries()) {
      const { headers, bytes, replayed } = await send({ headers: { 'accept-encoding': accepted } })
      const encoding = headers['content-encoding'] ?? 'identity'
      expect(index === 0 ? [first] : [accepted, 'identity']).toContain(encoding)
      expect(String(encoding === 'gzip' ? gunzipSync(bytes) : bytes) === text).toBe(true)
      expect(replayed).toBe(index > 0)
    }
  },
)

it('after handlerTimeout has answered, the key is held until the handler ends', async () => {
  const finish = gate()
  const handler = vi.fn(() => finish.then(() => 'booked'))
  const { send, state } = await startRoute(handler, {
    // Fastify stops its timer once a request's body has been read.
    before: (app) => app.addContentTypeParser('application/json', (_request, _payload, done) => done(null)),
    route: { handlerTimeout: 1000 },
  })
  const first = await send()
  expect([first.status, (await send()).code]).toEqual([503, 'in-progress'])
  finish.open()
  expectReplay(await settled(send), first)
  expect([await state(), handler.mock.calls.length]).toEqual(['in-doubt', 1])
})
