import { exchangeOf } from '@engang/core/http'
import type { NextFunction, Request } from 'express'

/**
 * Gives the `next` for a handler of a route. One that calls it may have had its effect, so the 404 that follows is
 * no refusal unless a later handler gives it. A route for many paths or every method is only middleware.
 */
export function watchFallThrough(req: Request, next: NextFunction): NextFunction {
  const { path, methods } = req.route
  const exchange = exchangeOf(req)
  // `app.all` declares each method in turn, and nothing else declares TRACE.
  if (!exchange || methods.trace || String(path).includes('*')) return next
  exchange.fellThrough = false
  return (error?: unknown): void => {
    exchange.fellThrough = !error
    next(error)
  }
}
