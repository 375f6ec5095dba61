import type { Attempt, Once } from '@engang/core'
import { attemptOf, type Binding, type BindingOptions, Guard } from '@engang/core/http'
import { bodyOf, headerOf, isHttpError, serve } from '@engang/core/node'
import type { Request, RequestHandler } from 'express'
import { watchErrors } from './errors.ts'
import { makeCheapToExtend } from './layout.ts'

export type IdempotencyOptions = BindingOptions<Request>

const express: Binding<Request> = {
  method: (req) => req.method,
  url: (req) => req.originalUrl,
  header: headerOf,
  body: (req, maxBytes) => bodyOf(req, req, maxBytes),
  isDeliberate: isHttpError,
}

/** Middleware that runs what follows it once per `Idempotency-Key`. Mount it after authentication. */
export function idempotency(once: Once, options: IdempotencyOptions): RequestHandler {
  const guard = new Guard(once, options, express)
  return function idempotency(req, res, next): void {
    if (!next) throw new TypeError('Engang: this is the middleware for Express. In Koa, use @engang/koa.')
    if (!guard.covers(req)) {
      next()
      return
    }
    makeCheapToExtend(req, res)
    guard
      .decide(req)
      .then((decision) =>
        serve(decision, req, res, (capture) => {
          if (capture) watchErrors(req, capture)
          next()
        }),
      )
      .catch(next)
  }
}

/** The attempt that this request is making: its steps, downstream keys, signal and `release`. */
export const getAttempt: (req: Request) => Attempt = attemptOf
