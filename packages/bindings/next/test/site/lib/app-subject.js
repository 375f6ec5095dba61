import { createSubject } from '@engang/conformance/app'
import { getAttempt, idempotency } from '@engang/next'
import { notFound, redirect } from 'next/navigation'

function send(reply) {
  if (reply.kind === 'not-found') notFound()
  if (reply.kind === 'redirect') redirect(reply.location)
  const init = { status: reply.status, headers: reply.headers }
  if (reply.kind === 'json') return Response.json(reply.value, init)
  return new Response(reply.kind === 'stream' ? ReadableStream.from(reply.chunks) : reply.body, init)
}

// A route handler has no parser in front of it, so `site.parsed` changes nothing.
globalThis.appSubject ??= createSubject({
  header: (request, name) => request.headers.get(name),
  mount(site) {
    const route = site.mounts.reduceRight(
      (handler, options) => idempotency(site.once, options)(handler),
      async (request) => {
        const bytes = async () => new Uint8Array(await request.arrayBuffer())
        return send(await site.handle({ attempt: getAttempt(request), bytes }))
      },
    )
    return async (request, context) => {
      const response = await route(request, context)
      const id = request.headers.get('x-request-id')
      if (id) response.headers.set('x-request-id', id)
      return response
    }
  },
})

export const subject = globalThis.appSubject
