import type { Exchange } from '@engang/core/http'
import { type Capture, headersSince } from '@engang/core/node'
import type { Context, Next } from 'koa'
import { watchEmitted } from './emitted.ts'
import { watchErrors } from './errors.ts'
import { outliveClient } from './hang-up.ts'

/**
 * Runs the middleware behind Engang. What is stored is what Koa writes in the end, after the middleware in front has
 * had its turn: that alone is the answer that the client saw, with its error page, envelope or failed commit.
 */
export async function runHandler(
  ctx: Context,
  next: Next,
  exchange: Exchange,
  capture: Capture,
): Promise<void> {
  outliveClient(ctx, capture)
  watchErrors(ctx, capture)
  const renderedErrors = watchEmitted(ctx)

  let running: Promise<unknown> | undefined = next()
  exchange.overtaken = () => (ctx.respond === false ? undefined : running)
  try {
    await running
  } catch (error) {
    running = undefined
    await capture.threw(error)
    throw error
  }
  running = undefined
  if (ctx.respond === false || ctx.headerSent) return
  for (const error of renderedErrors()) exchange.threw(error)
  if (forgotToAnswer(ctx)) exchange.threw(new Error('The route set neither a status nor a body.'))
  else exchange.answered(ctx.status, headersSince({}, ctx.res))
}

/** Koa's default answer says "not found", but a route of `@koa/router` has run, and may have had its effect. */
function forgotToAnswer(ctx: Context): boolean {
  return '_matchedRoute' in ctx && !('_explicitStatus' in ctx.response)
}
