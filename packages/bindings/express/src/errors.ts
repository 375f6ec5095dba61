import type { Capture } from '@engang/core/node'
import type { NextFunction, Request, Response } from 'express'

/*
 * Express shows an error only to the error handlers, and renders one that carries `status: 404` as a 404. From the
 * response alone, a carrier SDK's failure after the booking would look like a refusal, and free the key.
 *
 * Every handler is called by one method of the router's Layer, which passes whatever the handler throws, rejects
 * with or forwards to the `next` that it was given. That method is wrapped once, as tracing agents do, and gives a
 * guarded request a `next` that looks at the error on its way. Other requests are passed on as they are.
 *
 * `res.format`, `res.sendFile` and `res.render` report to `req.next`, the router's own, so that is watched too. They
 * fail while the handler answers, after its effect, so even their 404 or 406 is no refusal.
 *
 * Each copy of Express has a Layer of its own, and a mounted application is hidden in a closure. But every router
 * sets `req.params` before it calls a layer, and by then `req.app` and `req.route` lead to the copy in charge.
 */

const CAPTURE = Symbol.for('engang.express.capture')
const WRAPPED = Symbol.for('engang.express.wrapped')

type Watched = Request & { [CAPTURE]?: Capture }
type Handle = (this: Layer, req: Watched, res: Response, next: NextFunction) => void

interface Router {
  readonly stack?: readonly Layer[]
}

interface Layer {
  /** A handler, or a router, which may come from another copy of Express with a Layer of its own. */
  readonly handle: Router
  /** Express 4. */
  handle_request?: Handle
  /** Express 5. */
  handleRequest?: Handle
  [WRAPPED]?: true
}

const searched = new WeakSet<Router>()

export function watchErrors(req: Watched, capture: Capture): void {
  req[CAPTURE] = capture
  let { params } = req
  let reportTo: NextFunction | undefined

  function follow(): void {
    wrapLayersOf(req.app._router ?? req.app.router)
    if (req.route) wrapLayersOf(req.route)
    if (!req.next || req.next === reportTo) return
    reportTo = watching(capture, req.next, (cause) => new Error('The response failed.', { cause }))
    req.next = reportTo
  }

  follow()
  Object.defineProperty(req, 'params', {
    configurable: true,
    enumerable: true,
    get: () => params,
    set(value): void {
      params = value
      follow()
    },
  })
}

function wrapLayersOf(router: Router): void {
  if (!router.stack || searched.has(router)) return
  searched.add(router)
  for (const layer of router.stack) {
    if (!layer[WRAPPED]) wrap(layer)
    wrapLayersOf(layer.handle)
  }
}

function wrap(layer: Layer): void {
  const prototype: Layer = Object.getPrototypeOf(layer)
  const name = prototype.handleRequest ? 'handleRequest' : 'handle_request'
  const handle = prototype[name]
  if (!handle) return
  prototype[WRAPPED] = true
  prototype[name] = function (req, res, next): void {
    const capture = req[CAPTURE]
    if (!capture) {
      handle.call(this, req, res, next)
      return
    }
    wrapLayersOf(this.handle)
    handle.call(this, req, res, watching(capture, next))
  }
}

function watching(
  capture: Capture,
  next: NextFunction,
  seenAs = (error: unknown): unknown => error,
): NextFunction {
  return (error?: unknown): void => {
    const sent = error && error !== 'route' && error !== 'router' ? capture.threw(seenAs(error)) : undefined
    if (sent) void sent.then(() => next(error))
    else next(error)
  }
}
