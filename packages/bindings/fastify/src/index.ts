import type { Attempt, Once } from '@engang/core'
import { attemptGetter, type Binding, type BindingOptions, type Body, Guard } from '@engang/core/http'
import { bodyOf, hasNoBody, headerOf, isHttpError, recordBody } from '@engang/core/node'
import type { FastifyPluginCallback, FastifyRequest, RawServerBase, RouteGenericInterface } from 'fastify'
import { onError, onSend } from './handler.ts'
import { guardRoute, isGuardedBy } from './route.ts'

/** The options of `idempotency`. Its hooks are given Fastify's request. */
export type IdempotencyOptions = BindingOptions<FastifyRequest>

/** Validation coerces and removes fields in place, so a request is compared by the bytes that were sent. */
const recordings = new WeakMap<object, () => Promise<Body>>()

const fastify: Binding<FastifyRequest> = {
  method: (request) => request.method,
  url: (request) => request.originalUrl,
  header: (request, name) => headerOf(request.raw, name),
  // With no recording, an earlier hook has read the body. Express middleware leaves what it read on the raw request.
  body: ({ raw }, maxBytes) => recordings.get(raw)?.() ?? bodyOf(raw, raw as object, maxBytes),
  hasNoBody: ({ raw }) => hasNoBody(raw),
  isDeliberate: (error) => isHttpError(error) || isClientError(error),
}

/**
 * A plugin that runs each handler in its context once per `Idempotency-Key`. It acts after every hook and after
 * validation, just before the handler. Await its registration before you declare routes.
 */
export function idempotency(once: Once, options: IdempotencyOptions): FastifyPluginCallback {
  const guard = new Guard(once, options, fastify)
  const plugin: FastifyPluginCallback = (app, _options, done) => {
    app.addHook('onRoute', (route) => guardRoute(route, guard))
    app.addHook('onRequest', (request, _reply, next) => {
      if (!guard.covers(request) || request.is404) return next()
      if (!isGuardedBy(request, guard)) return next(declaredTooEarly(request))
      const { raw } = request
      if (guard.maxBodyBytes > 0 && !raw.readableDidRead && !recordings.has(raw)) {
        recordings.set(raw, recordBody(raw, guard.maxBodyBytes))
      }
      next()
    })
    app.addHook('onError', onError).addHook('onSend', onSend)
    done()
  }
  // The hooks belong to the context that registers the plugin: https://fastify.dev/docs/latest/Reference/Plugins/
  return Object.assign(plugin, {
    [Symbol.for('skip-override')]: true,
    [Symbol.for('fastify.display-name')]: '@engang/fastify',
  })
}

/** The attempt that this request is making: its steps, downstream keys, signal and `release`. */
export const getAttempt: (request: FastifyRequest<RouteGenericInterface, RawServerBase>) => Attempt =
  attemptGetter({ name: "Fastify's `request`", members: ['raw', 'method'] })

/** An error of Fastify or a plugin that blames the request. Their others, such as a failed serialiser, are faults. */
function isClientError(error: unknown): boolean {
  const { name, code, statusCode } = (error ?? {}) as Record<string, unknown>
  return (name === 'FastifyError' || code === 'FST_ERR_VALIDATION') && Number(statusCode) < 500
}

function declaredTooEarly({ method, routeOptions }: FastifyRequest): Error {
  return new Error(
    `Engang cannot guard ${method} ${routeOptions.url}, which was declared before the plugin had loaded. ` +
      'Put `await app.register(idempotency(…))` above the route.',
  )
}
