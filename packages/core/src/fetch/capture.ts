import type { Exchange } from '../http/exchange.ts'
import { headersSince } from '../node/message.ts'
import type { ReplyHeaders } from '../record/reply.ts'
import { chunksOf } from './chunks.ts'
import { type HeldBytes, holdBack } from './hold.ts'
import { headersOf, responseOf, responseWith } from './response.ts'

/**
 * Reads a response, stores it, and gives the one to send. The server sees none of it before then, so a client that
 * hangs up cancels nothing. Rejects if the body breaks off.
 */
export async function capture(
  exchange: Exchange,
  response: Response,
  front: ReplyHeaders,
): Promise<Response> {
  const { status, statusText, body } = response
  const headers = headersOf(response)
  const own = headersSince(front, { getHeaders: () => headers })
  const held: HeldBytes = body
    ? await holdBack(chunksOf(body), exchange.maxBytes(own))
    : { whole: Buffer.alloc(0) }

  const whole = 'whole' in held ? held.whole : undefined
  // The server states the length of a whole body, and a client refuses a response that has both.
  if (whole) delete headers['transfer-encoding']
  const replacement = await exchange.finish({ status, headers: own, body: whole })
  const toSend = 'whole' in held ? held.whole : streamOf(held.flow)
  if (!replacement) return responseWith(toSend, { status, statusText, headers })
  if ('cancel' in toSend) toSend.cancel().catch(() => undefined)
  return responseOf(replacement, front)
}

function streamOf(flow: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  const chunks = flow[Symbol.asyncIterator]()
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await chunks.next()
        if (done) controller.close()
        else controller.enqueue(value)
      },
      cancel: async () => void (await chunks.return?.()),
    },
    { highWaterMark: 0 },
  )
}
