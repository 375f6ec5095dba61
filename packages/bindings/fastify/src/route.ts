import type { Guard } from '@engang/core/http'
import { pinReply, serve } from '@engang/core/node'
import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify'
import { runHandler } from './handler.ts'

// A registered symbol, so that two copies of this package share a route's list.
const GUARDS = Symbol.for('engang.fastify.guards')

type Guards = readonly Guard<FastifyRequest>[]

function guardsOf(config: object | undefined): Guards {
  return (config as { [GUARDS]?: Guards } | undefined)?.[GUARDS] ?? []
}

export function isGuardedBy(request: FastifyRequest, guard: Guard<FastifyRequest>): boolean {
  return guardsOf(request.routeOptions.config).includes(guard)
}

/**
 * Wraps the handler, since no hook is sure to come last: a route's own `preHandler` follows those of plugins, and a
 * replay must never be sent before it has authenticated the client.
 */
export function guardRoute(route: RouteOptions, guard: Guard<FastifyRequest>): void {
  if (![route.method].flat().some((method) => guard.mayCover(method))) return
  // `@fastify/websocket` calls such a handler with a socket, and lets no other request reach it.
  if ('websocket' in route && route.websocket) return
  const earlier = guardsOf(route.config)
  route.config = { ...route.config, ...{ [GUARDS]: [...earlier, guard] } }
  if (earlier.length > 0) return

  const { handler } = route
  let guards: Guards | undefined
  route.handler = function (request, reply): unknown {
    guards ??= guardsOf(request.routeOptions.config)
    return through(guards, request, reply, () => handler.call(this, request, reply))
  }
}

/** Takes a request through each guard in turn, as middleware would, since a later one may have a `verify`. */
function through(
  guards: Guards,
  request: FastifyRequest,
  reply: FastifyReply,
  handle: () => unknown,
): unknown {
  const at = guards.findIndex((guard) => guard.covers(request))
  const guard = guards[at]
  if (!guard) return handle()
  return guarded(guard, request, reply, () => through(guards.slice(at + 1), request, reply, handle))
}

/** Resolves as an async handler does: with a payload to send, or with the reply if that is sent some other way. */
async function guarded(
  guard: Guard<FastifyRequest>,
  request: FastifyRequest,
  reply: FastifyReply,
  handle: () => unknown,
): Promise<unknown> {
  const decision = await guard.decide(request)
  const { raw } = reply
  if (decision.action === 'pass') return handle() ?? reply
  // A time-out may have answered while the store was asked.
  if (raw.headersSent || reply.sent) return decision.action === 'run' ? decision.exchange.cancel() : undefined
  if (decision.action === 'reply') {
    const { status, headers, body } = decision.reply
    pinReply(raw, decision.reply)
    return reply.code(status).headers(headers).send(body)
  }

  // Fastify keeps the headers of hooks to itself until it sends, and the capture would take them for the handler's.
  for (const [name, value] of Object.entries(reply.getHeaders()))
    if (value !== undefined) raw.setHeader(name, value)
  let running: Promise<unknown> | undefined
  await serve(decision, request.raw, raw, (capture) => {
    running = capture && runHandler(reply, handle, decision.exchange, capture)
  })
  return running ?? reply
}
