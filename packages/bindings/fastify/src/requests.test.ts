import { connect, constants } from 'node:http2'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { webhook } from '@engang/core/http'
import compress from '@fastify/compress'
import multipart from '@fastify/multipart'
import rawBody from 'fastify-raw-body'
import { expect, it, onTestFinished, vi } from 'vitest'
import { eventually, expectReplay, KEY, settled } from '../../express/test/client.ts'
import { upload } from '../../express/test/upload.ts'
import { start, startRoute } from '../test/app.ts'

const echo = async (request) => request.body

async function authenticate(request, reply) {
  const id = request.headers.authorization
  if (!id) return reply.code(401).send()
  request.user = { id }
}

it.each(
  ['onRequest', 'preHandler'].flatMap((hook) => ['before', 'after', 'route'].map((place) => [hook, place])),
)('authentication in %s (%s) comes before any replay', async (hook, place) => {
  const { send } = await start(async (app, guard) => {
    if (place === 'before') app.addHook(hook, authenticate)
    await app.register(guard({ scope: (request) => request.user.id }))
    if (place === 'after') app.addHook(hook, authenticate)
    app.post('/parcels', place === 'route' ? { [hook]: authenticate } : {}, async ({ user }) => user.id)
  })
  const as = (authorization) => send({ headers: { authorization } })
  const first = await as('acme')
  expectReplay(await as('acme'), first)
  expect(await as('globex')).toMatchObject({ text: 'globex', replayed: false })
  expect(await send()).toMatchObject({ status: 401, text: '' })
})

it('validation takes no key, and what it coerces or removes still counts', async () => {
  const body = { type: 'object', additionalProperties: false, properties: { weight: { type: 'number' } } }
  const { send, state } = await startRoute(echo, { route: { schema: { body } } })
  expect([(await send({ body: '{"weight":"heavy"}' })).status, await state()]).toEqual([400, 'new'])
  const first = await send({ body: '{"weight":2}' })
  expectReplay(await send({ body: '{ "weight": 2 }' }), first)
  for (const body of ['{"weight":"2"}', '{"weight":2,"insured":true}'])
    expect((await send({ body })).code).toBe('mismatch')
})

it('a handler can still read the upload of a client that has hung up', async () => {
  const client = new AbortController()
  async function handler(request) {
    client.abort()
    await new Promise((resolve) => request.socket.once('close', resolve))
    return (await request.file()).toBuffer()
  }
  const { send } = await startRoute(handler, { before: (app) => app.register(multipart) })
  const request = await upload()
  await expect(send({ ...request, signal: client.signal })).rejects.toThrow()
  expect(await settled(() => send(request))).toMatchObject({ status: 200, text: 'one' })
})

it('integers above 2^53 differ', async () => {
  const { send } = await startRoute(echo)
  expect((await send({ body: '{"id":9007199254740992}' })).status).toBe(200)
  expect((await send({ body: '{"id":9007199254740993}' })).code).toBe('mismatch')
})

it('a body that @fastify/compress inflates is the same as the plain one', async () => {
  const { send } = await startRoute(echo, { before: (app) => app.register(compress) })
  const first = await send({ headers: { 'content-encoding': 'gzip' }, body: gzipSync('{"weight":2}') })
  expectReplay(await send(), first)
})

it("bodyLimit refuses a body first, and Engang's own limit holds too", async () => {
  const { send } = await startRoute(echo, { bodyLimit: 30, options: { maxRequestBytes: 20 } })
  const ofLength = (length) => send({ body: JSON.stringify('a'.repeat(length)) })
  expect((await ofLength(40)).text).toContain('FST_ERR_CTP_BODY_TOO_LARGE')
  expect((await ofLength(25)).code).toBe('payload-too-large')
})

it.each([
  ['in the handler', false, async (request) => (await request.file()).toBuffer()],
  ['into the body', true, (request) => request.body.invoice.toBuffer()],
  ['into plain values', 'keyValues', async (request) => request.body.invoice],
])('an upload that is read %s is compared by content', async (_, attachFieldsToBody, handler) => {
  const before = (app) => app.register(multipart, { attachFieldsToBody })
  const { send } = await startRoute(handler, { before })
  const file = 'one'.repeat(100_000)
  const first = await send(await upload({ file }))
  expect(first.text === file).toBe(true)
  expectReplay(await send(await upload({ file })), first)
  for (const change of [{ file: 'two' }, { name: 'other.pdf' }, { note: 'sturdy' }])
    expect((await send(await upload({ file, ...change }))).code).toBe('mismatch')
})

it('an upload over the limit of @fastify/multipart frees the key', async () => {
  const before = (app) => app.register(multipart, { limits: { fileSize: 2 } })
  const { send, state } = await startRoute(async (request) => (await request.file()).toBuffer(), { before })
  expect([(await send(await upload())).status, await state()]).toEqual([413, 'new'])
})

it.each([
  ['alone', undefined],
  ['beside fastify-raw-body', (app) => app.register(rawBody, { runFirst: true })],
])("a webhook's verify gets the bytes, %s", async (_, before) => {
  const body = '{ "id": "Århus" }'
  const options = webhook('stripe', { verify: ({ rawBody }) => rawBody.equals(Buffer.from(body)) })
  const { send } = await startRoute(echo, { before, options })
  expect((await send({ body: '{"id":"Århus"}' })).code).toBe('signature-invalid')
  expect(await send({ body })).toMatchObject({ text: '{"id":"Århus"}', replayed: false })
  expect(await send({ body })).toMatchObject({ status: 200, replayed: true })
})

it('the plugin guards its own context and those inside it, and no other', async () => {
  const { send } = await start((app, guard) => {
    app.post('/login', echo)
    app.register(async (api) => {
      await api.register(guard())
      api.register(async (parcels) => parcels.post('/', echo), { prefix: '/parcels' })
    })
  })
  for (const replayed of [false, true]) {
    expect(await send()).toMatchObject({ status: 200, replayed })
    expect(await send({ path: '/login' })).toMatchObject({ status: 200, replayed: false })
  }
  expect((await send({ path: '/typo' })).status).toBe(404)
})

it('a route with no covered method keeps its handler, which a WebSocket plugin calls with other arguments', async () => {
  const handlers = []
  await start(async (app, guard) => {
    await app.register(guard())
    app.addHook('onRoute', ({ handler }) => void handlers.push(handler)).get('/tracking', echo)
  })
  expect(handlers[0]).toBe(echo)
})

it("a WebSocket route keeps its handler under a webhook's verify too", async () => {
  const handlers = []
  await start(async (app, guard) => {
    await app.register(guard(webhook('stripe', { verify: () => false })))
    app.addHook('onRoute', ({ handler }) => void handlers.push(handler))
    app.get('/tracking', { websocket: true }, echo)
  })
  expect(handlers[0]).toBe(echo)
})

it('a route declared before the plugin has loaded refuses a key, and names the fix', async () => {
  const handler = vi.fn(echo)
  const { send } = await start((app, guard) => void app.register(guard()).post('/parcels', handler))
  expect(await send()).toMatchObject({ status: 500, text: expect.stringContaining('await app.register') })
  expect(handler).not.toHaveBeenCalled()
})

it.each([
  ['JSON', { payload: { weight: 2 } }, echo],
  ['no body', {}, async () => 'cancelled'],
  ['an upload', await upload(), async (request) => (await request.file()).toBuffer()],
])('app.inject replays a request with %s', async (_, request, handler) => {
  const { app } = await startRoute(handler, { before: (app) => app.register(multipart) })
  const inject = () =>
    app.inject({
      ...request,
      method: 'POST',
      url: '/parcels',
      headers: { 'idempotency-key': KEY, ...request.headers },
    })
  const [first, retry] = [await inject(), await inject()]
  expect([first.statusCode, first.body.length > 0]).toEqual([200, true])
  expect(retry).toMatchObject({ body: first.body, headers: { 'idempotency-replayed': 'true' } })
})

it.each([10, 300_000])('HTTP/2 replays a response of %i bytes', async (size) => {
  const handler = vi.fn(async () => 'a'.repeat(size))
  const { url } = await startRoute(handler, { http2: true })
  const session = connect(url)
  onTestFinished(() => session.destroy())
  const headers = {
    ':method': 'POST',
    ':path': '/parcels',
    'idempotency-key': KEY,
    'content-type': 'text/plain',
  }
  const send = async () => (await text(session.request(headers).end('book'))).length
  expect([await send(), await send(), handler.mock.calls.length]).toEqual([size, size, 1])
})

it.each([
  ['text', (closed) => closed.then(() => 'booked')],
  ['a stream that had begun', async (closed) => Readable.from(halves(closed))],
  ['a web stream that had begun', async (closed) => ReadableStream.from(halves(closed))],
  ['a stream', (closed) => closed.then(() => Readable.from(halves(closed)))],
])('HTTP/2 stores %s though the client hung up', async (_, answer) => {
  const handler = vi.fn(({ raw }) => {
    first.close(constants.NGHTTP2_CANCEL)
    return answer(new Promise((resolve) => raw.stream.once('close', resolve)))
  })
  const { url, state } = await startRoute(handler, { http2: true })
  const session = connect(url)
  onTestFinished(() => session.destroy())
  const send = () => session.request({ ':method': 'POST', ':path': '/parcels', 'idempotency-key': KEY }).end()
  const first = send()
  await eventually(async () => expect(await state()).toBe('completed'))
  expect([await text(send()), handler.mock.calls.length]).toEqual(['booked', 1])
})

async function* halves(closed) {
  yield Buffer.from('boo')
  await closed
  yield Buffer.from('ked')
}

it("a GET route that was declared before a webhook's plugin answers, unless the request has a body", async () => {
  const { send } = await start(async (app, guard) => {
    app.get('/health', async () => 'ok')
    await app.register(guard(webhook('stripe', { verify: () => false })))
  })
  const statusOf = async (method, body) =>
    (await send({ method, path: '/health', body, headers: { 'content-length': body.length } })).status
  expect([await statusOf('GET', ''), await statusOf('HEAD', ''), await statusOf('GET', '{}')]).toEqual([
    200, 200, 500,
  ])
})
