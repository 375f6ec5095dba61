import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createSubject } from '@engang/conformance/app'
import { getAttempt, idempotency } from '@engang/express'
import createError from 'http-errors'

async function send(res, reply) {
  if (reply.kind === 'not-found') throw createError(404)
  if (reply.kind === 'redirect') return res.redirect(303, reply.location)
  res.status(reply.status).set(reply.headers)
  if (reply.kind === 'json') res.json(reply.value)
  else if (reply.kind === 'stream') await pipeline(reply.chunks, res)
  else if (reply.body) res.send(Buffer.from(reply.body))
  else res.end()
}

/** The conformance subject on one version of Express. */
export function expressSubject(express, store) {
  return createSubject(
    {
      header: (req, name) => req.get(name),
      mount(site) {
        const app = express().set('env', 'test')
        app.use((req, res, next) => {
          if (req.get('x-request-id')) res.set('x-request-id', req.get('x-request-id'))
          next()
        })
        if (site.parsed) app.use(express.json({ limit: '1mb' }), express.urlencoded({ extended: false }))
        for (const options of site.mounts) app.use(idempotency(site.once, options))
        return app.use((req, res, next) => {
          site
            .handle({ attempt: getAttempt(req), bytes: () => buffer(req) })
            .then((reply) => send(res, reply))
            .catch(next)
        })
      },
    },
    store,
  )
}
