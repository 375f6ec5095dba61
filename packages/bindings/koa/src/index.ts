import type { Attempt, Once } from '@engang/core'
import { attemptGetter, type Binding, type BindingOptions, Guard, type Reply } from '@engang/core/http'
import { bodyOf, headerOf, type Parsed, pinReply, serve, setHead } from '@engang/core/node'
import type { Context, Middleware } from 'koa'
import { isDeliberate } from './errors.ts'
import { runHandler } from './handler.ts'

/** The options of `idempotency`. Its hooks are given Koa's `ctx`. */
export type IdempotencyOptions = BindingOptions<Context>

const koa: Binding<Context> = {
  method: (ctx) => ctx.method,
  url: (ctx) => ctx.originalUrl,
  header: (ctx, name) => headerOf(ctx.req, name),
  body: (ctx, maxBytes) => bodyOf(ctx.req, parsedOf(ctx), maxBytes),
  isDeliberate,
}

/** Middleware that runs what follows it once per `Idempotency-Key`. Mount it after authentication. */
export function idempotency(once: Once, options: IdempotencyOptions): Middleware {
  const guard = new Guard(once, options, koa)
  return function idempotency(ctx, next): Promise<unknown> {
    if (!ctx.req)
      throw new TypeError('Engang: this is the middleware for Koa. In Express, use @engang/express.')
    if (!guard.covers(ctx)) return next()
    return guard.decide(ctx).then((decision) => {
      if (decision.action === 'pass') return next()
      if (decision.action === 'reply') return answer(ctx, decision.reply)
      const { exchange } = decision
      return serve(
        decision,
        ctx.req,
        ctx.res,
        (capture) => capture && runHandler(ctx, next, exchange, capture),
      )
    })
  }
}

/** The attempt that this request is making: its steps, downstream keys, signal and `release`. */
export const getAttempt: (ctx: Context) => Attempt = attemptGetter({
  name: "Koa's `ctx`",
  members: ['request', 'state'],
})

/** Koa's parsers keep the raw body as text, which still has every digit and can be verified. */
function parsedOf(ctx: Context): Parsed {
  const { body, rawBody, file, files } = ctx.request as Parsed
  return { body, file, files, rawBody: typeof rawBody === 'string' ? Buffer.from(rawBody) : rawBody }
}

function answer(ctx: Context, reply: Reply): void {
  // Time-out middleware may have answered while the store was asked.
  if (ctx.headerSent) return
  ctx.body = reply.body
  ctx.status = reply.status
  setHead(ctx.res, reply)
  pinReply(ctx.res, reply)
}
