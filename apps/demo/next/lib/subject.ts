// Not part of the parcel API: this is what the matrix runs the contract against.

import { Readable } from 'node:stream'
import { createSubject, type Reply, type Site, type Subject } from '@engang/conformance/app'
import { getAttempt, idempotency } from '@engang/next'
import { notFound, redirect } from 'next/navigation'
import type { NextRequest } from 'next/server'

export type Route = (request: NextRequest, context: unknown) => Promise<Response>

const SUBJECT = Symbol.for('engang.demo.subject')

function toResponse(reply: Reply): Response {
  switch (reply.kind) {
    case 'not-found':
      return notFound()
    case 'redirect':
      return redirect(reply.location)
    case 'json':
      return Response.json(reply.value, reply)
    case 'bytes':
      return new Response(reply.body as BodyInit | null, reply)
    case 'stream':
      return new Response(
        Readable.toWeb(Readable.from(reply.chunks, { objectMode: false })) as BodyInit,
        reply,
      )
  }
}

function mount({ once, mounts, handle }: Site<NextRequest>): Route {
  let route: Route = async (request) => {
    const bytes = async (): Promise<Uint8Array> => new Uint8Array(await request.arrayBuffer())
    return toResponse(await handle({ attempt: getAttempt(request), bytes }))
  }
  for (const options of mounts.toReversed()) route = idempotency(once, options)(route)
  return route
}

/** The one subject of this process, however many routes have bundled this file. */
export function subject(): Subject<Route> {
  const shared = globalThis as { [SUBJECT]?: Subject<Route> }
  shared[SUBJECT] ??= createSubject(
    { header: (request, name) => request.headers.get(name), mount },
    Reflect.get(globalThis, Symbol.for('engang.demo.store')),
  )
  return shared[SUBJECT]
}
