import { randomUUID } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import { compress } from 'hono/compress'
import { setCookie } from 'hono/cookie'
import { cors } from 'hono/cors'
import { proxy } from 'hono/proxy'
import { requestId } from 'hono/request-id'
import { stream, streamSSE, streamText } from 'hono/streaming'
import { expect, it } from 'vitest'
import { book, codeOf, gate, listen, replays, start } from '../test/app.ts'

const from = (origin) => ({ headers: { origin } })

it('CORS headers and the request id from in front are fresh on a replay', async () => {
  const send = await start((app, idempotent) =>
    app.post('/', cors({ origin: ['https://a.test', 'https://b.test'] }), requestId(), idempotent, book),
  )
  const first = await send(from('https://a.test'))
  const retry = await send(from('https://b.test'))
  expect(retry).toMatchObject({ text: first.text, replayed: true })
  expect(retry.headers.get('access-control-allow-origin')).toBe('https://b.test')
  expect(retry.headers.get('x-request-id')).not.toBe(first.headers.get('x-request-id'))
  expect((await send(from('https://c.test'))).headers.get('access-control-allow-origin')).toBeNull()
})

it("the handler's value of a header wins over the one from in front, and only its cookies are left out", async () => {
  const defaults = (c, next) => {
    c.res.headers.set('cache-control', 'no-store')
    setCookie(c, 'visit', '1')
    return next()
  }
  const send = await start((app, idempotent) =>
    app.post('/', defaults, idempotent, (c) => {
      c.header('cache-control', 'private')
      setCookie(c, 'session', 'secret')
      return book(c)
    }),
  )
  const [first, retry] = await replays(send, 201)
  expect(first.headers.getSetCookie()).toEqual(['visit=1; Path=/', 'session=secret; Path=/'])
  expect(retry.headers.getSetCookie()).toEqual(['visit=1; Path=/'])
  expect(retry.headers.get('cache-control')).toBe('private')
})

it.each([
  ['before', (idempotent) => [compress(), idempotent]],
  ['after', (idempotent) => [idempotent, compress()]],
])('with compress %s Engang, each retry gets a body that it can decode', async (_order, chain) => {
  const send = await start((app, idempotent) =>
    app.post('/', ...chain(idempotent), (c) => c.text(randomUUID().repeat(100))),
  )
  const [first, retry] = await replays(send, 200, { headers: { 'accept-encoding': 'gzip' } })
  expect(retry.headers.get('content-encoding')).toBe('gzip')
  const plain = await send({ headers: { 'accept-encoding': 'identity' } })
  expect([plain.text, plain.headers.get('content-encoding')]).toEqual([first.text, null])
})

it.each([stream, streamText])('what a streaming helper writes replays (%#)', async (helper) => {
  const send = await start((app, idempotent) =>
    app.post('/', idempotent, (c) =>
      helper(c, async (out) => {
        await out.writeln('booked')
        await out.write(randomUUID())
      }),
    ),
  )
  const [first] = await replays(send, 200)
  expect(first.text).toMatch(/^booked\n.{36}$/)
})

it('streamSSE flows at once, is not kept, and hears its client leave', async () => {
  const left = gate()
  const send = await start((app, idempotent) =>
    app.post('/', idempotent, (c) =>
      streamSSE(c, async (events) => {
        events.onAbort(left.open)
        await events.writeSSE({ data: 'booked' })
        await left.opened
      }),
    ),
  )
  const reader = (await send.open()).body.getReader()
  expect(Buffer.from((await reader.read()).value).toString()).toBe('data: booked\n\n')
  expect(codeOf(await send())).toBe('result-not-kept')
  await reader.cancel()
  await left.opened
})

it.each([
  ['fetch', (url) => fetch(url), []],
  ['proxy', proxy, []],
  ['proxy behind cors', proxy, [cors()]],
])("an upstream's compressed response from %s replays", async (_name, get, front) => {
  const upstream = await listen((_req, res) => {
    res.statusCode = 201
    res.setHeader('content-encoding', 'gzip').end(gzipSync(`booked ${randomUUID()}`))
  })
  const send = await start((app, idempotent) => app.post('/', ...front, idempotent, () => get(upstream)))
  const [first] = await replays(send, 201)
  expect(first.text).toMatch(/^booked .{36}$/)
})

it('a handler that writes to the Node response runs once, and its result is not kept', async () => {
  const send = await start((app, idempotent) =>
    app.post('/', idempotent, (c) => {
      c.env.outgoing.writeHead(201).end('booked')
      return RESPONSE_ALREADY_SENT
    }),
  )
  expect(await send()).toMatchObject({ status: 201, text: 'booked' })
  await expect
    .poll(async () => JSON.parse((await send()).text))
    .toMatchObject({ code: 'result-not-kept', originalStatus: 201 })
})
