import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Decision } from '../http/guard.ts'
import { Capture } from './capture.ts'
import { sendReply } from './message.ts'
import { lostItsBody } from './unread-body.ts'

/**
 * Acts on a decision for a framework whose handlers write to the Node response. Calls `proceed` if the handler is
 * to run, with the capture if the request is guarded.
 */
export function serve<T>(
  decision: Decision,
  request: IncomingMessage,
  response: ServerResponse,
  proceed: (capture?: Capture) => T,
): T | Promise<undefined> | undefined {
  switch (decision.action) {
    case 'pass':
      return proceed()
    case 'reply':
      return void sendReply(response, decision.reply)
    case 'run':
      // While the key was claimed, time-out middleware may have answered, or the client may have left.
      if (response.headersSent || lostItsBody(request)) return decision.exchange.cancel()
      return proceed(new Capture(response, decision.exchange))
  }
}
