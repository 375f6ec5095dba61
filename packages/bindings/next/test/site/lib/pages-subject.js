import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createSubject } from '@engang/conformance/app'
import { getAttempt, idempotency } from '@engang/next/pages'
import createError from 'http-errors'

async function send(res, reply) {
  if (reply.kind === 'not-found') throw createError(404)
  if (reply.kind === 'redirect') return void res.redirect(303, reply.location)
  res.status(reply.status)
  for (const [name, value] of Object.entries(reply.headers)) res.setHeader(name, value)
  // `res.json` would put an ETag of its own in place of the handler's.
  if (reply.kind === 'json' && reply.headers.etag) res.end(JSON.stringify(reply.value))
  else if (reply.kind === 'json') res.json(reply.value)
  else if (reply.kind === 'stream') await pipeline(reply.chunks, res)
  else if (reply.body) res.send(Buffer.from(reply.body))
  else res.end()
}

globalThis.pagesSubject ??= createSubject({
  header: (req, name) => req.headers[name],
  mount(site) {
    const route = site.mounts.reduceRight(
      (handler, options) => idempotency(site.once, options)(handler),
      async (req, res) => {
        const bytes = async () => (req.readableEnded ? Buffer.from(req.body) : buffer(req))
        await send(res, await site.handle({ attempt: getAttempt(req), bytes }))
      },
    )
    return (req, res) => {
      if (req.headers['x-request-id']) res.setHeader('x-request-id', req.headers['x-request-id'])
      // The Pages Router has no HTTP error of its own, so an application renders one itself.
      return route(req, res).catch((error) => {
        if (!createError.isHttpError(error)) throw error
        res.status(error.status).end()
      })
    }
  },
})

export const subject = globalThis.pagesSubject

export const route = async (req, res) => (await subject.appFor(req.headers))(req, res)
