import { createServer, type Server } from 'node:http'
import { Readable } from 'node:stream'
import { json } from 'node:stream/consumers'
import { createOnce } from '@engang/core'
import { webhook } from '@engang/core/http'
import type { NextApiHandler } from 'next'
import { HOST } from '../harness/http-route.ts'
import { book, type Order } from '../order.ts'
import { SCOPE } from './clients.ts'
import type { Entry } from './entry.ts'
import { BODY_LIMIT, expressApp, inOrder } from './express-app.ts'
import { STORES } from './stores.ts'

/** In memory, so that what is added is Engang's own time and no store's. */
const once = createOnce({ store: await STORES.memory() })
const options = { scope: SCOPE }

export async function express({ unguarded, unparsed }: Entry): Promise<Server> {
  const { idempotency } = await import('@engang/express')
  return expressApp(unguarded ? undefined : idempotency(once, options), unparsed)
}

export async function webhooks({ unguarded, unparsed }: Entry): Promise<Server> {
  const { idempotency } = await import('@engang/express')
  return expressApp(unguarded ? undefined : idempotency(once, webhook('stripe')), unparsed)
}

export async function koa({ unguarded, unparsed }: Entry): Promise<Server> {
  const { default: Koa } = await import('koa')
  const { bodyParser } = await import('@koa/bodyparser')
  const { idempotency } = await import('@engang/koa')
  const app = new Koa()
  const guard = unguarded ? undefined : idempotency(once, options)
  for (const middleware of inOrder(bodyParser({ jsonLimit: BODY_LIMIT }), guard, unparsed))
    app.use(middleware)
  app.use((ctx) => {
    ctx.status = 201
    ctx.body = book(ctx.request.body as Order)
  })
  return createServer(app.callback())
}

export async function fastify({ unguarded }: Entry): Promise<Server> {
  const { fastify } = await import('fastify')
  const { idempotency } = await import('@engang/fastify')
  const app = fastify({ bodyLimit: BODY_LIMIT })
  if (!unguarded) await app.register(idempotency(once, options))
  app.post<{ Body: Order }>('/orders', async (request, reply) => {
    reply.code(201)
    return book(request.body)
  })
  await app.ready()
  return app.server
}

export async function hono({ unguarded, unparsed }: Entry): Promise<Server> {
  const { Hono } = await import('hono')
  const { getRequestListener } = await import('@hono/node-server')
  const { idempotency } = await import('@engang/hono')
  const app = new Hono()
  if (!unguarded && !unparsed) app.use((c, next) => c.req.json().then(next))
  if (!unguarded) app.use(idempotency(once, options))
  app.post('/orders', async (c) => c.json(book(await c.req.json()) as object, 201))
  return createServer(getRequestListener(app.fetch))
}

/** A route handler behind the least server that can call it, without the routing of Next.js. */
export async function nextApp({ unguarded }: Entry): Promise<Server> {
  const { NextRequest } = await import('next/server.js')
  const { idempotency } = await import('@engang/next')
  const handler = async (request: Request): Promise<Response> =>
    Response.json(book((await request.json()) as Order), { status: 201 })
  const route = unguarded ? handler : idempotency(once, options)<undefined>(handler)
  return createServer(async (req, res) => {
    const headers = req.headers as Record<string, string>
    const body = Readable.toWeb(req) as ReadableStream
    const request = new NextRequest(`http://${HOST}${req.url}`, {
      method: 'POST',
      headers,
      body,
      duplex: 'half',
    })
    const response = await route(request, undefined)
    const bytes = Buffer.from(await response.arrayBuffer())
    res.statusCode = response.status
    res.setHeaders(response.headers).end(bytes)
  })
}

/** An API route behind the function that Next.js calls it with, again without the routing. */
export async function nextPages({ unguarded, unparsed }: Entry): Promise<Server> {
  const { apiResolver } = await import('next/dist/server/api-utils/node/api-resolver.js')
  const { idempotency } = await import('@engang/next/pages')
  const handler: NextApiHandler = async (req, res) => {
    res.status(201).json(book(unparsed ? await json(req) : req.body))
  }
  const route = {
    default: unguarded ? handler : idempotency(once, options)(handler),
    config: { api: { bodyParser: !unparsed && { sizeLimit: BODY_LIMIT }, responseLimit: false } },
  }
  const context = { dev: false, previewModeId: '', previewModeEncryptionKey: '', previewModeSigningKey: '' }
  return createServer((req, res) => apiResolver(req, res, {}, route, context, true))
}
