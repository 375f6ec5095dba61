import type { Capture } from '@engang/core/node'
import type { NextFunction, Request, Response } from 'express'

/*
 * Express shows an error only to the error handlers, and renders one that carries `status: 404` as a 404. From the
 * response alone, a carrier SDK's failure after the booking would look like a refusal, and free the key.
 *
 * Every handler is called by one method of the router's Layer, which passes whatever the handler throws, rejects
 * with or forwards to the `next` that it was given. That method is wrapped once, as tracing agents do, and gives a
 * guarded request a `next` that looks at the error on its way. Other requests are passed on as they are.
 * `res.sendFile` and `res.render` report to `req.next`, the router's own, so that is watched too.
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
  if (req.next) req.next = watching(capture, req.next)
  let { params } = req
  wrapLayersAround(req)
  Object.defineProperty(req, 'params', {
    configurable: true,
    enumerable: true,
    get: () => params,
    set(value): void {
      params = value
      wrapLayersAround(req)
    },
  })
}

function wrapLayersAround({ app, route }: Request): void {
  wrapLayersOf(app._router ?? app.router)
  if (route) wrapLayersOf(route)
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
    const watched = watching(capture, next)
    if (req.next === next) req.next = watched
    handle.call(this, req, res, watched)
  }
}

function watching(capture: Capture, next: NextFunction): NextFunction {
  return (error?: unknown): void => {
    const sent = error && error !== 'route' && error !== 'router' ? capture.threw(error) : undefined
    if (sent) void sent.then(() => next(error))
    else next(error)
  }
}
