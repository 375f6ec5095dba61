import { AsyncLocalStorage } from 'node:async_hooks'
import type { Attempt, Once } from '@engang/core'
import { bodyOf, serve, urlOf } from '@engang/core/fetch'
import { attemptOf, type Binding, type BindingOptions, exchangeOf, Guard } from '@engang/core/http'
import { after, type NextRequest } from 'next/server.js'
import { assertHandler } from './handler.ts'
import { responseOfNavigation } from './navigation.ts'

/** The options of `idempotency`. Each hook is given the request. */
export type IdempotencyOptions = BindingOptions<NextRequest>

/** The second argument of a handler that does not give it a type of its own. */
interface AnyContext {
  params: Promise<Record<string, string | string[] | undefined>>
}

/** Wraps a route handler, and keeps the type of its context. */
export type Idempotent = <Context = AnyContext>(
  handler: (request: NextRequest, context: Context) => Response | Promise<Response>,
) => (request: NextRequest, context: Context) => Promise<Response>

const next: Binding<NextRequest> = {
  method: (request) => request.method,
  // Next.js cuts `basePath` from the URL, and writes it in place of this variable when it bundles the route.
  url: (request) => (process.env.__NEXT_ROUTER_BASEPATH ?? '') + urlOf(request),
  // Next.js drops `Content-Encoding` from a response, so a replay that was stored compressed has to be decoded.
  header: (request, name) =>
    name === 'accept-encoding' ? 'identity' : (request.headers.get(name) ?? undefined),
  body: bodyOf,
  // What is thrown on purpose has become a response before core hears of it.
  isDeliberate: () => false,
  waitUntil: (write) => after(write),
}

/** The guard of the handler that is running. Nothing else links a copy of a request to its original. */
const guarding = new AsyncLocalStorage<Guard<NextRequest>>()

/** Makes a wrapper for App Router route handlers, each of which then runs once per `Idempotency-Key`. */
export function idempotency(once: Once, options: IdempotencyOptions): Idempotent {
  const guard = new Guard(once, options, next)
  return (handler) => {
    assertHandler(handler)
    return async function idempotent(request, context): Promise<Response> {
      if (!guard.covers(request)) return handler(request, context)
      const decision = await guard.decide(request)
      if (decision.action === 'pass') return handler(request, context)

      return serve(decision, request, async () => {
        try {
          return await guarding.run(guard, handler, request, context)
        } catch (error) {
          return responseOfNavigation(error, request)
        }
      })
    }
  }
}

/** The attempt that this request is making: its steps, downstream keys, signal and `release`. */
export function getAttempt(request: Request): Attempt {
  const guard = guarding.getStore()
  const isOwn = request && exchangeOf(request)
  if (guard && !isOwn && (!request?.headers || guard.covers(request as NextRequest)))
    throw new TypeError('Engang: getAttempt takes the request that the handler was given, not a copy.')
  return attemptOf(request)
}
