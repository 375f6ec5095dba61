import type { Once } from '@engang/core'
import { headersOf, serve } from '@engang/core/fetch'
import { type Binding, type BindingOptions, type Exchange, Guard } from '@engang/core/http'
import type { Context, Env, MiddlewareHandler, Next } from 'hono'
import { watchAnswer } from './answer.ts'
import { bodyOfContext } from './body.ts'
import { noteGuarded, sentUrlOf } from './mounting.ts'

export { getAttempt } from './mounting.ts'

/** The options of `idempotency`. Each hook is given the context. */
export type IdempotencyOptions<E extends Env = Env> = BindingOptions<Context<E>>

const hono: Binding<Context> = {
  method: (c) => c.req.method,
  url: sentUrlOf,
  header: (c, name) => c.req.header(name),
  body: bodyOfContext,
  // Hono's own test for an HTTPException, which holds across two copies of Hono.
  isDeliberate: (error) => error instanceof Error && 'getResponse' in error,
}

/** Runs what follows, and gives its response if there is one to capture. */
async function proceed(c: Context, next: Next, exchange: Exchange): Promise<Response | undefined> {
  // Time-out middleware in front may have answered while the key was claimed.
  if (c.finalized) return exchange.cancel()
  noteGuarded(c)
  watchAnswer(c, exchange)
  await next()
  // Hono renders a thrown error before `next` returns.
  if (c.error) exchange.threw(c.error)
  if (!c.finalized) return undefined
  if (!c.res.headers.has('x-hono-already-sent')) return c.res
  // The handler wrote to the Node response itself, so its bytes are gone.
  await exchange.finish({ status: c.env.outgoing.statusCode, headers: {}, body: undefined })
  return undefined
}

/** Middleware that runs what follows it once per `Idempotency-Key`. Mount it after authentication. */
export function idempotency<E extends Env = Env>(
  once: Once,
  options: IdempotencyOptions<E>,
): MiddlewareHandler<E> {
  const guard = new Guard<Context<E>>(once, options, hono)
  return async function idempotency(c, next): Promise<void> {
    if (!guard.covers(c)) return next()
    const decision = await guard.decide(c)
    if (decision.action === 'pass') return next()

    const front = headersOf(c.newResponse(null))
    const response = await serve(decision, c.req.raw, (exchange) => proceed(c, next, exchange), front)
    if (!response) return
    // Unless it is cleared first, Hono copies the headers of the old response over those of the new.
    c.res = undefined
    c.res = response
  }
}
