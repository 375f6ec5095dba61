import { once as emitted } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import type { Attempt, Once } from '@engang/core'
import { attemptOf, type Binding, type BindingOptions, type Body, Guard } from '@engang/core/http'
import { bodyOf, headerOf, isHttpError, serve } from '@engang/core/node'
import type { NextApiHandler, NextApiRequest } from 'next'
import { assertHandler } from '../handler.ts'

/** The options of `idempotency`. Each hook is given the request. */
export type IdempotencyOptions = BindingOptions<NextApiRequest>

/** Wraps an API route, and keeps the type of its response. */
export type Idempotent = <Data>(handler: NextApiHandler<Data>) => NextApiHandler<Data>

/** Next.js cuts `basePath` from `req.url`, and keeps the URL that the client sent here. */
const REQUEST_META = Symbol.for('NextInternalRequestMeta')
type Routed = { [REQUEST_META]?: { initURL?: string } }

const pages: Binding<NextApiRequest> = {
  method: (req) => req.method as string,
  url: (req) => (req as Routed)[REQUEST_META]?.initURL ?? (req.url as string),
  header: headerOf,
  body: bodyOfRequest,
  isDeliberate: isHttpError,
}

/** Types that core reads by meaning, but that the parser of Next.js leaves as text. */
const LEFT_AS_TEXT = /^multipart\/|^(?!application\/ld\+json)[^;]*\+json/i

async function bodyOfRequest(req: NextApiRequest, maxBytes: number): Promise<Body> {
  // Next.js 15 calls the route while it is still copying the body for middleware, and puts it back just after its end.
  if (req.readableFlowing && !req.readableEnded && !req.destroyed) {
    await emitted(req, 'end')
    await setImmediate()
  }
  const isText = typeof req.body === 'string' && LEFT_AS_TEXT.test(req.headers['content-type'] ?? '')
  return bodyOf(req, isText ? { body: Buffer.from(req.body) } : req, maxBytes)
}

/** Makes a wrapper for Pages Router API routes, each of which then runs once per `Idempotency-Key`. */
export function idempotency(once: Once, options: IdempotencyOptions): Idempotent {
  const guard = new Guard(once, options, pages)
  return (handler) => {
    assertHandler(handler)
    return async function idempotent(req, res): Promise<unknown> {
      if (!guard.covers(req)) return handler(req, res)
      return serve(await guard.decide(req), req, res, async (capture) => {
        try {
          return await handler(req, res)
        } catch (error) {
          await capture?.threw(error)
          throw error
        }
      })
    }
  }
}

/** The attempt that this request is making: its steps, downstream keys, signal and `release`. */
export const getAttempt: (req: NextApiRequest) => Attempt = attemptOf
