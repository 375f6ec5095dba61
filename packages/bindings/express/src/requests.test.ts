import { AsyncLocalStorage } from 'node:async_hooks'
import { once } from 'node:events'
import { connect } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { webhook } from '@engang/core/http'
import { describe, expect, it, vi } from 'vitest'
import { start } from '../test/app.ts'
import { expectReplay, KEY } from '../test/client.ts'
import { versions } from '../test/versions.ts'

const echo = (req, res) => res.status(201).json({ body: req.body })
const typed = (type, body) => ({ headers: { 'content-type': type }, body })
const consume = (req, _res, next) => buffer(req).then(() => next())

describe.each(versions)('%s', (_, express) => {
  const PARSERS = {
    json: [express.json(), 'application/json', '{"a":1}', '{"a":2}'],
    urlencoded: [express.urlencoded({ extended: false }), 'application/x-www-form-urlencoded', 'a=1', 'a=2'],
    'extended urlencoded': [
      express.urlencoded({ extended: true }),
      'application/x-www-form-urlencoded',
      'a[b]=1',
      'a[b]=2',
    ],
    text: [express.text(), 'text/plain', 'Århus', 'Ålborg'],
    raw: [express.raw(), 'application/octet-stream', Buffer.of(254), Buffer.of(255)],
    'raw JSON': [
      express.raw({ type: '*/*' }),
      'application/json',
      '[9007199254740992]',
      '[9007199254740993]',
    ],
    'text JSON': [express.text({ type: '*/*' }), 'application/json', '{"a":1}', '{"a":2}'],
  }

  describe.each(Object.entries(PARSERS))('the %s parser', (name, [parser, type, body, otherBody]) => {
    it.each(['before', 'after'])('works %s Engang, which compares the body', async (order) => {
      const { app, guard, send } = await start(express)
      app.post('/unguarded', parser, echo)
      app.post('/parcels', order === 'before' ? [parser, guard()] : [guard(), parser], echo)
      const first = await send(typed(type, body))
      expect(first.text).toBe((await send({ ...typed(type, body), path: '/unguarded' })).text)
      expectReplay(await send(typed(type, body)), first)
      expect((await send(typed(type, otherBody))).code).toBe('mismatch')
    })

    // JSON that was read as text cannot be told from a JSON string, so its fingerprint is its own.
    if (name !== 'text JSON')
      it('can be moved without changing a fingerprint', async () => {
        const { app, guard, send } = await start(express)
        app.use(
          (req, res, next) => (req.get('x-parse') ? parser(req, res, next) : next()),
          guard(),
          parser,
          echo,
        )
        const first = await send(typed(type, body))
        expectReplay(await send({ headers: { 'content-type': type, 'x-parse': 'first' }, body }), first)
      })
  })

  it('a client that is still sending an oversized body can finish, and read its 413', async () => {
    const { app, guard, port } = await start(express)
    app.use(guard({ maxRequestBytes: 1000 }), echo)
    const body = Buffer.alloc(16_000_000)
    const socket = connect({ port, host: '127.0.0.1', allowHalfOpen: true }).pause()
    socket.write(
      `POST / HTTP/1.1\r\nHost: a\r\nIdempotency-Key: ${KEY}\r\nContent-Length: ${body.length}\r\n\r\n`,
    )
    await once(socket.end(body), 'finish')
    expect(String(await buffer(socket))).toMatch(/^HTTP\/1.1 413 .*payload-too-large/s)
  })

  it('a gzipped body reaches a parser behind Engang', async () => {
    const { app, guard, send } = await start(express)
    app.use(guard(), express.json(), echo)
    const first = await send({ headers: { 'content-encoding': 'gzip' }, body: gzipSync('{"weight":2}') })
    expect(first.text).toBe('{"body":{"weight":2}}')
    expectReplay(await send(), first)
  })

  it.each(['', '{"weight":2}'])(
    "a handler that listens for 'data' and 'end' late still gets %j",
    async (body) => {
      const { app, guard, send } = await start(express)
      app.use(
        (_req, _res, next) => setImmediate(next),
        guard(),
        (_req, _res, next) => setImmediate(next),
      )
      app.use((req, res) => req.on('data', (chunk) => res.write(chunk)).on('end', () => res.end()))
      expect(await send({ body })).toMatchObject({ status: 200, text: body })
    },
  )

  it.each([
    ['with no parser', []],
    ['behind a parser of another media type', [express.urlencoded({ extended: false })]],
  ])('a body that was consumed %s is an error that names the fix', async (_, parsers) => {
    const { app, guard, send, state } = await start(express)
    const handler = vi.fn(echo)
    app.use([...parsers, consume], guard(), handler)
    expect(await send()).toMatchObject({ status: 500, text: expect.stringMatching(/fingerprint/) })
    expect(handler).not.toHaveBeenCalled()
    expect(await state()).toBe('new')
  })

  it('a listener that is about to drain the body is an error, and no handler runs without one', async () => {
    const { app, guard, send } = await start(express)
    const handler = vi.fn(echo)
    const log = (req, _res, next) => req.on('data', () => {}) && next()
    app.use(log, guard(), express.json(), handler)
    expect(await send()).toMatchObject({ status: 500, text: expect.stringMatching(/Mount Engang before/) })
    expect(handler).not.toHaveBeenCalled()
  })

  it('a body that was consumed needs no reading when fingerprint stands in for it', async () => {
    const { app, guard, send } = await start(express)
    app.use(consume, guard({ fingerprint: () => 'order 1' }), echo)
    const first = await send()
    expectReplay(await send(), first)
  })

  it("a webhook's verify is an error, never a guess, once a parser has dropped the raw bytes", async () => {
    const { app, guard, send } = await start(express)
    const verify = vi.fn(() => true)
    app.use(express.json(), guard(webhook({ name: 'zonos', eventId: () => 1, verify })), echo)
    expect(await send()).toMatchObject({ status: 500, text: expect.stringMatching(/raw/) })
    expect(verify).not.toHaveBeenCalled()
  })

  it("a webhook's verify gets the bytes that express.raw kept", async () => {
    const { app, guard, send } = await start(express)
    const verify = ({ rawBody }) => Buffer.from(rawBody).toString() === '{ "id": 1 }'
    const options = webhook({ name: 'zonos', eventId: ({ body }) => body.id, verify })
    app.use(express.raw({ type: '*/*' }), guard(options), echo)
    expect(await send({ body: '{ "id": 1 }' })).toMatchObject({ status: 201, replayed: false })
    expect(await send({ body: '{ "id": 1 }' })).toMatchObject({ status: 201, replayed: true })
  })

  it.each([
    ['a router', () => express.Router()],
    ['a sub-application', () => express()],
  ])('%s under two mount paths has two paths', async (_, create) => {
    const { app, guard, send } = await start(express)
    app.use(['/v1', '/v2'], create().use(guard()).post('/parcels', echo))
    const first = await send({ path: '/v1/parcels' })
    expectReplay(await send({ path: '/v1/parcels' }), first)
    expect((await send({ path: '/v2/parcels' })).code).toBe('mismatch')
  })

  it('a guard on the application, the router and the route runs the handler once', async () => {
    const { app, guard, send } = await start(express)
    app.use(guard()).use(
      '/v1',
      express
        .Router()
        .use(guard())
        .post('/parcels/:id', guard(), (req, res) => res.json(req.params)),
    )
    const first = await send({ path: '/v1/parcels/7' })
    expect(first.text).toBe('{"id":"7"}')
    expectReplay(await send({ path: '/v1/parcels/7' }), first)
  })

  it("the handler keeps its own request's async context", async () => {
    const { app, guard, send } = await start(express)
    const context = new AsyncLocalStorage()
    app.use(
      (req, _res, next) => context.run(req.get('x-client'), next),
      guard({ scope: () => context.getStore() }),
    )
    app.use((_req, res) => res.send(context.getStore()))
    const clients = ['acme', 'globex', 'initech']
    const answers = await Promise.all(clients.map((client) => send({ headers: { 'x-client': client } })))
    expect(answers.map((answer) => answer.text)).toEqual(clients)
  })
})
