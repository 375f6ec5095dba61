import type { Exchange } from '@engang/core/http'
import { type Capture, headersSince } from '@engang/core/node'
import type { FastifyReply, FastifyRequest } from 'fastify'

const watchers = new WeakMap<FastifyRequest, (error: unknown) => Promise<void> | undefined>()

/** Tells a guarded request of an error that Fastify is about to render. If this gives a promise, wait for it. */
export function noteError(request: FastifyRequest, error: unknown): Promise<void> | undefined {
  return watchers.get(request)?.(error)
}

/** Runs a handler whose response is being captured, and resolves with what is left for Fastify to send. */
export async function runHandler(
  reply: FastifyReply,
  handle: () => unknown,
  exchange: Exchange,
  capture: Capture,
): Promise<unknown> {
  let result: unknown
  watchers.set(reply.request, (error) => {
    const timedOut = (error as { code?: unknown } | undefined)?.code === 'FST_ERR_HANDLER_TIMEOUT'
    if (timedOut) exchange.overtaken = () => Promise.resolve(result)
    return capture.threw(error)
  })

  try {
    result = handle()
    if (result === undefined) return reply
    const payload = await result
    if (payload === undefined) endIfHungUp(reply)
    else if (!(payload instanceof Error || payload instanceof Response)) {
      exchange.answered(reply.statusCode, headersSince({}, reply))
    }
    return payload
  } catch (error) {
    await capture.threw(error)
    // Fastify renders no error for a reply that was hijacked.
    if (reply.sent && !reply.raw.headersSent) await exchange.fail()
    throw error
  }
}

/** Fastify ends the reply of an async handler that returns nothing, but only while the client is there. */
function endIfHungUp(reply: FastifyReply): void {
  const { aborted, socket } = reply.request.raw
  if ((aborted || socket.destroyed) && !reply.sent && !reply.raw.headersSent) void reply.send()
}
