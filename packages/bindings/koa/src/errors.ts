import { type Exchange, exchangeOf } from '@engang/core/http'
import { type Capture, headersSince, isHttpError } from '@engang/core/node'
import type { Context, Middleware } from 'koa'

/** The lists of middleware that report errors already. */
const watched = new WeakSet<Middleware[]>()

/** Whether this comes from `ctx.throw`, or is a parser's refusal of the body. */
export function isDeliberate(error: unknown): boolean {
  if (error instanceof SyntaxError) return 'status' in error && 'body' in error
  return isHttpError(error)
}

/** Reports the errors that never come back through Engang. Unseen, an SDK's 404 would pass for a refusal. */
export function watchErrors(ctx: Context, capture: Capture): void {
  watchMiddleware(ctx.app.middleware)
  watchRouters(ctx)

  // Koa renders the errors of streams and of middleware in front, and a reset connection, outside the chain.
  const { onerror, socket } = ctx
  const render = (error: Error): void => {
    const isCutShort = ctx.headerSent && !ctx.res.writableEnded
    onerror.call(ctx, error)
    // Koa 2 would leave the client waiting for the rest.
    if (isCutShort) ctx.res.destroy()
  }
  ctx.onerror = (error): void => {
    if (!error) return
    if (error === socket.errored) return void ctx.app.emit('error', error, ctx)
    const sent = capture.threw(error)
    if (sent) void sent.then(() => render(error))
    else render(error)
  }
}

/** `@koa/router` sets `ctx.router` once it has matched its layers, and only then copies their middleware. */
function watchRouters(ctx: Context): void {
  let { router } = ctx
  const set = (next: unknown): void => {
    router = next
    for (const { stack } of ctx.matched ?? []) if (Array.isArray(stack)) watchMiddleware(stack)
  }
  if (router) set(router)
  Object.defineProperty(ctx, 'router', { configurable: true, enumerable: true, get: () => router, set })
}

/**
 * An error handler behind Engang would swallow what it catches, and other middleware may turn a success into a
 * refusal. So each middleware of a list is wrapped once, as tracing agents do, and reports how it ends on a guarded
 * request. Others are passed on as they are.
 */
function watchMiddleware(stack: Middleware[]): void {
  if (watched.has(stack)) return
  watched.add(stack)
  for (const [index, middleware] of stack.entries()) {
    stack[index] = (ctx, next) => {
      const exchange = exchangeOf(ctx)
      return exchange ? report(exchange, ctx, () => middleware(ctx, next)) : middleware(ctx, next)
    }
  }
}

async function report(exchange: Exchange, ctx: Context, run: () => unknown): Promise<unknown> {
  try {
    const result = await run()
    if (ctx.respond !== false) exchange.answered(ctx.status, headersSince({}, ctx.res))
    return result
  } catch (error) {
    exchange.threw(error)
    throw error
  }
}
