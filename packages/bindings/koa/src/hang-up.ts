import { EventEmitter } from 'node:events'
import type { Capture } from '@engang/core/node'
import type { Context } from 'koa'

/**
 * Makes Koa write its response after the client has hung up, so that the retry gets it. Left alone, it writes
 * nothing to a socket that has closed, and destroys a stream body as soon as it does.
 */
export function outliveClient(ctx: Context, capture: Capture): void {
  const { res, response } = ctx
  const prototype: object = Object.getPrototypeOf(response)

  // Setting a body is when Koa starts to watch the socket, so for that moment the response shows it this one.
  const standIn = Object.assign(new EventEmitter().setMaxListeners(0), { writable: true })
  const close = (): void => void Object.assign(standIn, { writable: false }).emit('close')
  capture.onFlow = () => (res.closed ? close() : res.once('close', close))

  Object.defineProperties(response, {
    writable: { get: () => !res.writableEnded },
    body: {
      configurable: true,
      get: () => Reflect.get(prototype, 'body', response),
      set(body: unknown): void {
        // `on-finished` adds to the watch that it keeps here, which is on the real socket.
        const { socket, __onFinished } = res as typeof res & { __onFinished?: unknown }
        Object.assign(res, { socket: standIn, __onFinished: null })
        try {
          Reflect.set(prototype, 'body', body, response)
        } finally {
          Object.assign(res, { socket, __onFinished })
        }
      },
    },
  })
}
