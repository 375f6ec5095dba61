import { STATUS_CODES } from 'node:http'
import type { IdempotencyError } from '../errors.ts'
import type { Reply, ReplyHeaders } from '../record/reply.ts'

/** A refusal as problem details: https://www.rfc-editor.org/rfc/rfc9457 */
export function problemOf({ status, code, detail, retryAfter, originalStatus }: IdempotencyError): Reply {
  const headers: ReplyHeaders = { 'content-type': 'application/problem+json', 'cache-control': 'no-store' }
  if (retryAfter !== undefined) headers['retry-after'] = String(retryAfter)
  // The rest of the body stays unread, so the connection cannot carry another request.
  if (code === 'payload-too-large') headers.connection = 'close'
  // Stripe's SDK tells a failure by this member alone, and without it would take a refusal for the charge.
  const error = { code, message: detail }
  const problem = {
    type: 'about:blank',
    title: STATUS_CODES[status],
    status,
    code,
    detail,
    originalStatus,
    error,
  }
  return { status, headers, body: Buffer.from(JSON.stringify(problem)) }
}
