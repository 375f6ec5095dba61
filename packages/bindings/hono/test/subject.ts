import { createSubject } from '@engang/conformance/app'
import { getAttempt, idempotency } from '@engang/hono'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { HTTPException } from 'hono/http-exception'

function send(c, reply) {
  if (reply.kind === 'not-found') throw new HTTPException(404)
  if (reply.kind === 'redirect') return c.redirect(reply.location, 303)
  if (reply.kind === 'json') return c.json(reply.value, reply.status, reply.headers)
  const body = reply.kind === 'stream' ? ReadableStream.from(reply.chunks) : reply.body
  return c.body(body, reply.status, reply.headers)
}

/** Hono's own error handler, without its logging. */
export const quietly = (error, c) => error.getResponse?.() ?? c.text('Internal Server Error', 500)

/** The conformance subject on Hono and its Node server. */
export function honoSubject(store) {
  return createSubject(
    {
      header: (c, name) => c.req.header(name),
      mount(site) {
        const app = new Hono().onError(quietly)
        app.use(async (c, next) => {
          c.header('x-request-id', c.req.header('x-request-id'))
          const type = (site.parsed && c.req.header('content-type')) || ''
          if (type.startsWith('application/json')) await c.req.text()
          if (type.startsWith('application/x-www-form-urlencoded')) await c.req.formData()
          await next()
        })
        for (const options of site.mounts) app.use(idempotency(site.once, options))
        app.all('*', async (c) =>
          send(c, await site.handle({ attempt: getAttempt(c), bytes: () => c.req.bytes() })),
        )
        return getRequestListener(app.fetch)
      },
    },
    store,
  )
}
