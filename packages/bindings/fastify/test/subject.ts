import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { createSubject } from '@engang/conformance/app'
import { getAttempt, idempotency } from '@engang/fastify'
import formbody from '@fastify/formbody'
import sensible from '@fastify/sensible'
import Fastify from 'fastify'

function send(reply, answer) {
  if (answer.kind === 'not-found') throw reply.server.httpErrors.notFound()
  if (answer.kind === 'redirect') return reply.redirect(answer.location, 303)
  reply.code(answer.status).headers(answer.headers)
  if (answer.kind === 'json') return answer.value
  if (answer.kind === 'stream') return Readable.from(answer.chunks, { objectMode: false })
  return answer.body ?? undefined
}

/** The conformance subject on Fastify. */
export function fastifySubject(store) {
  return createSubject(
    {
      header: (request, name) => request.headers[name],
      async mount(site) {
        const app = Fastify().register(sensible)
        app.addHook('onRequest', async ({ headers }, reply) => {
          if (headers['x-request-id']) reply.header('x-request-id', headers['x-request-id'])
        })
        if (site.parsed) await app.register(formbody)
        else app.removeAllContentTypeParsers()
        app.addContentTypeParser('*', (_request, _payload, done) => done(null))
        for (const options of site.mounts) await app.register(idempotency(site.once, options))
        app.all('/*', async (request, reply) =>
          send(reply, await site.handle({ attempt: getAttempt(request), bytes: () => buffer(request.raw) })),
        )
        await app.ready()
        return app.routing
      },
    },
    store,
  )
}
