import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'

// A process with one binding and no body parser, so that all it spends on a body is Engang's doing.

const once = createOnce({ store: memoryStore() })
const options = { scope: 'shop' }

const BINDINGS = {
  async express() {
    const [{ default: express }, { idempotency }] = await Promise.all([
      import('express'),
      import('@engang/express'),
    ])
    return express().use(idempotency(once, options), (_req, res) => void res.sendStatus(201))
  },
  async koa() {
    const [{ default: Koa }, { idempotency }] = await Promise.all([import('koa'), import('@engang/koa')])
    const app = new Koa().use(idempotency(once, options))
    return app.use((ctx) => Object.assign(ctx, { status: 201 })).callback()
  },
  async fastify() {
    const [{ fastify }, { idempotency }] = await Promise.all([import('fastify'), import('@engang/fastify')])
    const app = fastify()
    app.removeAllContentTypeParsers()
    app.addContentTypeParser('*', (_request, _body, done) => done(null))
    await app.register(idempotency(once, options))
    await app.post('/', (_request, reply) => reply.code(201).send()).ready()
    return app.routing
  },
  async hono() {
    const [{ Hono }, { idempotency }] = await Promise.all([import('hono'), import('@engang/hono')])
    const { getRequestListener } = await import('@hono/node-server')
    return getRequestListener(
      new Hono().post('/', idempotency(once, options), (c) => c.body(null, 201)).fetch,
    )
  },
  // The routes of Next.js are called by the functions that it calls them with, without its routing and its build.
  async 'next-app'() {
    const { NodeNextRequest, NodeNextResponse } = await import('next/dist/server/base-http/node.js')
    const { sendResponse } = await import('next/dist/server/send-response.js')
    const { NextRequestAdapter, signalFromNodeResponse } = await import(
      'next/dist/server/web/spec-extension/adapters/next-request.js'
    )
    const { idempotency } = await import('@engang/next')
    const route = idempotency(once, options)<undefined>(() => new Response(null, { status: 201 }))
    return async (req, res) => {
      const incoming = new NodeNextRequest(req)
      const request = NextRequestAdapter.fromNodeNextRequest(incoming, signalFromNodeResponse(res))
      await sendResponse(incoming, new NodeNextResponse(res), await route(request, undefined))
    }
  },
  async 'next-pages'() {
    const { apiResolver } = await import('next/dist/server/api-utils/node/api-resolver.js')
    const { idempotency } = await import('@engang/next/pages')
    const route = {
      default: idempotency(once, options)((_req, res) => void res.status(201).end()),
      config: { api: { bodyParser: false } },
    }
    const context = { dev: false, previewModeId: '', previewModeEncryptionKey: '', previewModeSigningKey: '' }
    return (req, res) => apiResolver(req, res, {}, route, context, true)
  },
} satisfies Record<string, () => Promise<RequestListener>>

export type BindingName = keyof typeof BINDINGS

/** What the process says when it is ready, and whenever it is asked. */
export interface Status {
  readonly port: number
  readonly peakBytes: number
}

const server = createServer(await BINDINGS[process.argv[2] as BindingName]())

function report(): void {
  const { port } = server.address() as AddressInfo
  process.send?.({ port, peakBytes: process.resourceUsage().maxRSS * 1024 } satisfies Status)
}

server.listen(0, '127.0.0.1', report)
process.on('message', report).on('disconnect', () => process.exit())
