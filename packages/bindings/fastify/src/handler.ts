import type { Exchange } from '@engang/core/http'
import type { Capture } from '@engang/core/node'
import type { FastifyReply, FastifyRequest, onErrorHookHandler, onSendHookHandler } from 'fastify'
import { watchAnswer } from './answer.ts'

interface Run {
  readonly exchange: Exchange
  readonly capture: Capture
  /** What the handler returned. */
  result?: unknown
}

const runs = new WeakMap<FastifyRequest, Run>()

/** Tells a guarded request of an error that Fastify is about to render. */
export const onError: onErrorHookHandler = (request, _reply, error, next) => {
  const run = runs.get(request)
  if (run && error?.code === 'FST_ERR_HANDLER_TIMEOUT') run.exchange.overtaken = async () => run.result
  const sent = run?.capture.threw(error)
  if (sent) void sent.then(next)
  else next()
}

/** At a hang-up, Fastify would cancel a web stream and end the response, so that a part passed for the whole. */
export const onSend: onSendHookHandler = (request, _reply, _payload, next) => {
  runs.get(request)?.capture.muteHangUp()
  next()
}

/** Runs a handler whose response is being captured, and resolves with what is left for Fastify to send. */
export async function runHandler(
  reply: FastifyReply,
  handle: () => unknown,
  exchange: Exchange,
  capture: Capture,
): Promise<unknown> {
  const run: Run = { exchange, capture }
  runs.set(reply.request, run)
  const stopWatching = watchAnswer(reply, exchange)
  try {
    run.result = handle()
    if (run.result === undefined) return reply
    const payload = await run.result
    if (payload === undefined) endIfHungUp(reply)
    return payload
  } catch (error) {
    stopWatching()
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
