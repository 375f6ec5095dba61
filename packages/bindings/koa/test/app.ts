import { once as emitted } from 'node:events'
import { createOnce } from '@engang/core'
import { idempotency } from '@engang/koa'
import { memoryStore } from '@engang/memory'
import { onTestFinished } from 'vitest'
import { KEY, send } from '../../express/test/client.ts'

/** Serves the middleware that `build` lists until the test ends. `build` is given a maker of guards. */
export async function start(Koa, build, store = memoryStore()) {
  const app = Object.assign(new Koa(), { silent: true })
  const once = createOnce({ store, onEvent() {} })
  for (const middleware of build((options) => idempotency(once, { scope: 'acme', ...options })))
    app.use(middleware)
  const server = app.listen(0, '127.0.0.1')
  await emitted(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const { port } = server.address()
  return {
    port,
    send: (request) => send(port, request),
    state: async () => (await once.inspect({ kind: 'http', scope: 'acme', key: KEY })).state,
  }
}

/** A handler that sets these properties of `ctx`, in order. */
export const answering = (properties) => (ctx) => Object.assign(ctx, properties)
