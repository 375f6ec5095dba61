import { errorMonitor } from 'node:events'
import type { Context } from 'koa'

const emitted = new WeakMap<object, unknown[]>()

function note(error: unknown, ctx?: Context): void {
  if (ctx) emitted.get(ctx)?.push(error)
}

/**
 * An error handler that Engang cannot see behind, as inside `koa-compose`, still emits what it caught on the
 * application. Returns the function that gives those errors whose status has become the answer. No other counts,
 * since a handler may also emit an error and carry on.
 */
export function watchEmitted(ctx: Context): () => unknown[] {
  const errors: unknown[] = []
  emitted.set(ctx, errors)
  if (!ctx.app.listeners(errorMonitor).includes(note)) ctx.app.on(errorMonitor, note)
  return () =>
    errors.filter((error) => {
      const { status, statusCode } = (error ?? {}) as Record<string, unknown>
      return status === ctx.status || statusCode === ctx.status
    })
}
