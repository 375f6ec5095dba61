import { once as emitted } from 'node:events'
import { connect, createServer } from 'node:http2'
import { text } from 'node:stream/consumers'
import { createOnce } from '@engang/core'
import { webhook } from '@engang/core/http'
import * as forFastify from '@engang/fastify'
import * as forHono from '@engang/hono'
import * as forKoa from '@engang/koa'
import { memoryStore } from '@engang/memory'
import { getRequestListener } from '@hono/node-server'
import { fastify } from 'fastify'
import { Hono } from 'hono'
import Koa from 'koa'
import { describe, expect, onTestFinished, test } from 'vitest'

const EVENT = '{"id":"evt_1"}'
const signed = webhook('stripe', { verify: ({ header }) => header('x-signature') === 'good' })

/** Each takes every method, and answers with the body that its handler could read. */
const LISTENERS = {
  koa: (once) =>
    new Koa()
      .use(forKoa.idempotency(once, signed))
      .use(async (ctx) => Object.assign(ctx, { body: `read ${await text(ctx.req)}` }))
      .callback(),
  async fastify(once) {
    const app = fastify({ http2: true })
    app.removeAllContentTypeParsers()
    app.addContentTypeParser('*', (_request, _body, done) => done(null))
    await app.register(forFastify.idempotency(once, signed))
    await app.all('/', async (request) => `read ${await text(request.raw)}`).ready()
    return app.routing
  },
  hono: (once) =>
    getRequestListener(
      new Hono().all('/', forHono.idempotency(once, signed), async (c) =>
        c.text(`read ${await c.req.text()}`),
      ).fetch,
    ),
}

describe.each(Object.keys(LISTENERS))('a webhook on %s, over HTTP/2 with no content-length', (binding) => {
  // A Fetch request has no body on a GET, so there is none that a Hono handler could take for an event.
  const method = binding === 'hono' ? 'OPTIONS' : 'GET'

  async function send(body, headers = {}) {
    const server = createServer(await LISTENERS[binding](createOnce({ store: memoryStore() })))
    await emitted(server.listen(0, '127.0.0.1'), 'listening')
    const session = connect(`http://127.0.0.1:${server.address().port}`)
    onTestFinished(() => {
      session.destroy()
      server.close()
    })
    const stream = session.request(
      { ':method': method, 'content-type': 'application/json', ...headers },
      { endStream: body === undefined },
    )
    const [, answer] = await Promise.all([stream.end(body), text(stream)])
    return answer
  }

  test('refuses a forged body under a method that is not covered', async () => {
    expect(await send(EVENT)).toContain('signature-invalid')
  })

  test('gives the handler a signed body under that method', async () => {
    expect(await send(EVENT, { 'x-signature': 'good' })).toBe(`read ${EVENT}`)
  })

  test('passes a request with no body, whether it ends with its headers or after them', async () => {
    expect([await send(undefined), await send('')]).toEqual(['read ', 'read '])
  })
})
