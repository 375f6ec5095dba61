import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { createSubject } from '@engang/conformance/app'
import { getAttempt, idempotency } from '@engang/koa'
import { bodyParser } from '@koa/bodyparser'

function send(ctx, reply) {
  if (reply.kind === 'not-found') ctx.throw(404)
  if (reply.kind === 'redirect') return ctx.redirect(reply.location)
  if (reply.kind === 'json') ctx.body = reply.value
  else if (reply.kind === 'stream') ctx.body = Readable.from(reply.chunks, { objectMode: false })
  else ctx.body = reply.body && Buffer.from(reply.body)
  ctx.status = reply.status
  ctx.set(reply.headers)
}

/** The conformance subject on one version of Koa. */
export function koaSubject(Koa, store) {
  return createSubject(
    {
      header: (ctx, name) => ctx.headers[name],
      mount(site) {
        const app = Object.assign(new Koa(), { silent: true })
        app.use((ctx, next) => {
          if (ctx.get('x-request-id')) ctx.set('x-request-id', ctx.get('x-request-id'))
          return next()
        })
        if (site.parsed) app.use(bodyParser({ formLimit: '1mb' }))
        for (const options of site.mounts) app.use(idempotency(site.once, options))
        app.use(async (ctx) =>
          send(ctx, await site.handle({ attempt: getAttempt(ctx), bytes: () => buffer(ctx.req) })),
        )
        return app.callback()
      },
    },
    store,
  )
}
