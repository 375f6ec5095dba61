import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import http2 from 'node:http2'
import { connect } from 'node:net'
import { PassThrough, Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { gunzipSync } from 'node:zlib'
import { createOnce } from '@engang/core'
import { idempotency } from '@engang/koa'
import { memoryStore } from '@engang/memory'
import compress from 'koa-compress'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { gate } from '../../express/test/app.ts'
import { eventually, expectReplay, KEY, settled } from '../../express/test/client.ts'
import { answering, start } from '../test/app.ts'
import { versions } from '../test/versions.ts'

const LABEL = randomBytes(300_000)
const halves = () => [LABEL.subarray(0, 1000), LABEL.subarray(1000)]

const WAYS = {
  text: answering({ body: 'Århus' }),
  JSON: answering({ status: 201, body: { at: new Date(0) } }),
  bytes: answering({ body: LABEL }),
  null: answering({ body: null }),
  'null with a status': answering({ body: null, status: 201 }),
  'only a status': answering({ status: 202 }),
  'a redirect': (ctx) => ctx.redirect('/parcels/1'),
  'a stream': (ctx) => Object.assign(ctx, { body: Readable.from(halves()) }),
  'respond = false'(ctx) {
    ctx.respond = false
    setImmediate(() => ctx.res.writeHead(201, { location: '/1' }).end(LABEL))
  },
  'a pipeline to ctx.res'(ctx) {
    Object.assign(ctx, { respond: false, status: 200 })
    return pipeline(Readable.from(halves()), ctx.res)
  },
}

const WEB_WAYS = {
  'a Blob': answering({ body: new Blob([LABEL], { type: 'application/pdf' }) }),
  'a ReadableStream': (ctx) => Object.assign(ctx, { body: ReadableStream.from(halves()) }),
  'a Response': (ctx) =>
    Object.assign(ctx, { body: new Response(LABEL, { status: 201, headers: { location: '/1' } }) }),
}

const closing = (ctx) => new Promise((resolve) => ctx.socket.once('close', resolve))

describe.each(versions)('%s', (version, Koa) => {
  const ways = Object.entries(version === 'Koa 2' ? WAYS : { ...WAYS, ...WEB_WAYS })
  const unguarded = async (answer) => (await start(Koa, () => [answer])).send()

  /** Sends a request, hangs up once `handler` has it, and gives the answer to the retry. */
  async function retryAfterHangUp(handler) {
    const client = new AbortController()
    const spy = vi.fn((ctx) => {
      client.abort()
      return handler(ctx, closing(ctx))
    })
    const { send } = await start(Koa, (guard) => [guard(), spy])
    await expect(send({ signal: client.signal })).rejects.toThrow()
    const retry = await settled(send)
    expect(spy).toHaveBeenCalledOnce()
    return retry
  }

  it.each(ways)('%s answers as it does unguarded, and replays', async (_, answer) => {
    const { send } = await start(Koa, (guard) => [guard(), answer])
    const first = await send()
    expectReplay(await send(), first)
    expectReplay(await send(), await unguarded(answer))
  })

  it.each(ways)('%s is stored though the client hung up before it', async (_, answer) => {
    const retry = await retryAfterHangUp((ctx, closed) => closed.then(() => answer(ctx)))
    expectReplay(retry, await unguarded(answer))
  })

  it.each(ways)('%s is stored though the client hung up just after it', async (_, answer) => {
    const retry = await retryAfterHangUp((ctx, closed) => Promise.all([answer(ctx), closed]))
    expectReplay(retry, await unguarded(answer))
  })

  it('a stream is stored whole if the client hangs up halfway', async () => {
    const retry = await retryAfterHangUp((ctx, closed) => {
      const [head, tail] = halves()
      const source = new PassThrough()
      ctx.body = source
      source.write(head)
      closed.then(() => source.end(tail))
    })
    expect(retry.bytes.equals(LABEL)).toBe(true)
  })

  it('a connection that is reset is not taken for a failure of the handler', async () => {
    const { port, send } = await start(Koa, (guard) => [
      guard(),
      async (ctx) => {
        client.resetAndDestroy()
        await closing(ctx)
        ctx.body = 'booked'
      },
    ])
    const client = connect(port, '127.0.0.1')
    client.write(`POST /parcels HTTP/1.1\r\nHost: a\r\nIdempotency-Key: ${KEY}\r\nContent-Type: a/b\r\n\r\n`)
    await new Promise((resolve) => client.on('close', resolve))
    const retry = await settled(() => send({ body: '', headers: { 'content-type': 'a/b' } }))
    expect(retry).toMatchObject({ status: 200, text: 'booked', replayed: true })
  })

  it('a stream that nobody will read is destroyed once its client has gone', async () => {
    const source = new PassThrough()
    await retryAfterHangUp(async (ctx, closed) => {
      ctx.body = source
      await closed
      ctx.throw(409)
    })
    await eventually(() => expect(source.destroyed).toBe(true))
  })

  it('an endless stream is destroyed when its client leaves', async () => {
    const source = new PassThrough()
    const client = new AbortController()
    const { send, state } = await start(Koa, (guard) => [
      guard(),
      answering({ type: 'text/event-stream', body: source }),
    ])
    source.write('data: 1\n\n')
    const first = send({ signal: client.signal })
    await eventually(async () => expect(await state()).toBe('completed'))
    client.abort()
    await expect(first).rejects.toThrow()
    await eventually(() => expect(source.destroyed).toBe(true))
  })

  it('middleware in front wraps a body once, sets its headers afresh, and leaves a problem alone', async () => {
    let requests = 0
    const envelope = async (ctx, next) => {
      await next()
      ctx.set('x-request', ++requests)
      Object.assign(ctx, { body: { status: ctx.status, data: ctx.body }, status: 200 })
    }
    const cookie = (ctx, next) => next().then(() => ctx.cookies.set('visit', String(requests)))
    const { send } = await start(Koa, (guard) => [cookie, envelope, guard(), WAYS.text])
    const first = await send()
    expect(first.text).toBe('{"status":200,"data":"Århus"}')
    expect(await send()).toMatchObject({
      text: first.text,
      headers: { 'x-request': '2', 'set-cookie': [expect.stringContaining('visit=2')] },
    })
    expect(await send({ body: '{}' })).toMatchObject({ status: 422, code: 'mismatch' })
  })

  it.each(['before', 'after'].flatMap((order) => ['gzip', 'identity'].map((first) => [order, first])))(
    'with koa-compress %s Engang, a %s response replays in an encoding that each retry accepts',
    async (order, first) => {
      const text = 'Århus, Denmark. '.repeat(20_000)
      const { send } = await start(Koa, (guard) => [
        ...(order === 'before' ? [compress(), guard()] : [guard(), compress()]),
        answering({ body: text }),
      ])
      for (const [index, accepted] of [first, 'gzip', 'identity'].entries()) {
        const { headers, bytes, replayed } = await send({ headers: { 'accept-encoding': accepted } })
        const encoding = headers['content-encoding'] ?? 'identity'
        expect(index === 0 ? [first] : [accepted, 'identity']).toContain(encoding)
        expect(String(encoding === 'gzip' ? gunzipSync(bytes) : bytes) === text).toBe(true)
        expect(replayed).toBe(index > 0)
      }
    },
  )

  it('a response in the best encoding that this Node has replays to a client that accepts none', async () => {
    const text = 'Århus, Denmark. '.repeat(100)
    const { send } = await start(Koa, (guard) => [compress(), guard(), answering({ body: text })])
    const first = await send({ headers: { 'accept-encoding': 'zstd, br' } })
    expect(first.headers).toHaveProperty('content-encoding')
    expect(await send()).toMatchObject({ text, replayed: true })
  })

  it.each([
    ['throws a 408', (ctx) => ctx.throw(408)],
    ['sets a 503', answering({ status: 503 })],
    ['sets a 400', answering({ status: 400 })],
  ])('after a time-out in front that %s, the key is held until the handler ends', async (_, timeOut) => {
    const [started, finish] = [gate(), gate()]
    const handler = vi.fn(async (ctx) => {
      started.open()
      await finish
      ctx.body = 'booked'
    })
    const timeout = (ctx, next) =>
      ctx.get('x-hurry') ? Promise.race([next(), started.then(() => timeOut(ctx))]) : next()
    const { send, state } = await start(Koa, (guard) => [timeout, guard(), handler])
    const first = await send({ headers: { 'x-hurry': 'yes' } })
    expect((await send()).code).toBe('in-progress')
    finish.open()
    expectReplay(await settled(send), first)
    expect([await state(), handler.mock.calls.length]).toEqual(['in-doubt', 1])
  })
})

it.each(versions)('%s replays a stream over HTTP/2', async (_, Koa) => {
  const handler = vi.fn(WAYS['a stream'])
  const guard = idempotency(createOnce({ store: memoryStore() }), { scope: 'acme' })
  const server = http2.createServer(new Koa().use(guard).use(handler).callback()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const session = http2.connect(`http://127.0.0.1:${server.address().port}`)
  onTestFinished(() => void session.close(() => server.close()))
  const send = () => buffer(session.request({ ':method': 'POST', 'idempotency-key': KEY }).end('book'))
  for (const bytes of [await send(), await send()]) expect(bytes.equals(LABEL)).toBe(true)
  expect(handler).toHaveBeenCalledOnce()
})
