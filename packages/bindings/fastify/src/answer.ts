import { headersOf } from '@engang/core/fetch'
import type { Exchange } from '@engang/core/http'
import { headersSince } from '@engang/core/node'
import type { FastifyReply } from 'fastify'

type HasHeaders = Parameters<typeof headersSince>[1]

/** What `@fastify/static` adds to a reply. For a file that it cannot send, it answers 404 or 403 in the handler's place. */
const FILE_SENDERS = ['sendFile', 'download'] as const

type Reply = FastifyReply & { [Name in (typeof FILE_SENDERS)[number]]?: (...args: unknown[]) => unknown }

/**
 * Tells the exchange the handler's own answer, returned or sent, since a hook may yet turn that into a refusal.
 * Returns the function that stops watching, for a handler that throws: what is sent then is not its answer.
 */
export function watchAnswer(reply: Reply, exchange: Exchange): () => void {
  const { send } = reply
  function stop(): void {
    reply.send = send
  }
  function answered(payload?: unknown): void {
    stop()
    if (payload instanceof Response) exchange.answered(payload.status, headersOf(payload))
    else if (!(payload instanceof Error))
      exchange.answered(reply.statusCode, headersSince({}, reply as HasHeaders))
  }

  reply.send = (payload) => {
    answered(payload)
    return reply.send(payload)
  }
  for (const name of FILE_SENDERS) {
    const sendFile = reply[name]
    if (!sendFile) continue
    reply[name] = (...args) => {
      answered()
      return sendFile.apply(reply, args)
    }
  }
  return stop
}
