import type { RequestListener } from 'node:http'
import type { Once } from '@engang/core'
import type { Shop } from './shop.ts'

/** The shop in each framework. A process loads only its own, so that it restarts quickly. */
export const BINDINGS = {
  async express(once: Once, shop: Shop): Promise<RequestListener> {
    const { default: express } = await import('express')
    const { idempotency, getAttempt } = await import('@engang/express')
    // In any other environment Express logs each error that a handler throws.
    const app = express().set('env', 'test')
    return app.post('/orders', express.json(), idempotency(once, shop.options), async (req, res) => {
      const { status, body } = await shop.order(req, req.body, getAttempt(req))
      res.status(status).json(body)
    })
  },

  async koa(once: Once, shop: Shop): Promise<RequestListener> {
    const { default: Koa } = await import('koa')
    const { json } = await import('node:stream/consumers')
    const { idempotency, getAttempt } = await import('@engang/koa')
    const app = new Koa().use(idempotency(once, shop.options)).use(async (ctx) => {
      Object.assign(ctx, await shop.order(ctx, await json(ctx.req), getAttempt(ctx)))
    })
    app.silent = true
    return app.callback()
  },

  async fastify(once: Once, shop: Shop): Promise<RequestListener> {
    const { fastify } = await import('fastify')
    const { idempotency, getAttempt } = await import('@engang/fastify')
    const app = fastify()
    await app.register(idempotency(once, shop.options))
    app.post('/orders', async (request, reply) => {
      const { status, body } = await shop.order(request, request.body, getAttempt(request))
      return reply.code(status).send(body)
    })
    await app.ready()
    return app.routing
  },

  async hono(once: Once, shop: Shop): Promise<RequestListener> {
    const { Hono } = await import('hono')
    const { getRequestListener } = await import('@hono/node-server')
    const { idempotency, getAttempt } = await import('@engang/hono')
    const app = new Hono().onError((_, c) => c.text('Failed.', 500))
    app.post('/orders', idempotency(once, shop.options), async (c) => {
      const { status, body } = await shop.order(c, await c.req.json(), getAttempt(c))
      return c.json(body, status)
    })
    return getRequestListener(app.fetch)
  },
}

export type BindingName = keyof typeof BINDINGS
