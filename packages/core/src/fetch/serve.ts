import type { Exchange } from '../http/exchange.ts'
import type { Decision } from '../http/guard.ts'
import type { ReplyHeaders } from '../record/reply.ts'
import { capture } from './capture.ts'
import { hungUp, lostItsBody } from './request.ts'
import { responseOf } from './response.ts'

/**
 * Acts on a decision for a framework whose handlers give a `Response`, and gives the one to send.
 *
 * `proceed` calls the handler. If it gives no response, the key is in doubt and the framework is left to say why.
 * `front` is the headers that middleware in front has set.
 */
export async function serve<Answer extends Response | undefined>(
  decision: Exclude<Decision, { action: 'pass' }>,
  request: Request,
  proceed: (exchange: Exchange) => Promise<Answer>,
  front: ReplyHeaders = {},
): Promise<Answer | Response> {
  if (decision.action === 'reply') return responseOf(decision.reply, front)
  const { exchange } = decision
  if (lostItsBody(request)) {
    await exchange.cancel()
    throw hungUp()
  }
  try {
    const response = await proceed(exchange).catch((error: unknown) => {
      exchange.threw(error)
      throw error
    })
    // `Response.error()` and a switch of protocols have no status that could be replayed.
    if (response && response.status >= 200) return await capture(exchange, response, front)
    await exchange.fail()
    return response
  } catch (error) {
    await exchange.fail()
    throw error
  }
}
