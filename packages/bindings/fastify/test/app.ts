import { createOnce } from '@engang/core'
import { idempotency } from '@engang/fastify'
import { memoryStore } from '@engang/memory'
import Fastify from 'fastify'
import { onTestFinished } from 'vitest'
import { KEY, send } from '../../express/test/client.ts'

/** Serves what `build` declares until the test ends. `build` is given the application and a maker of plugins. */
export async function start(build, { store = memoryStore(), ...settings } = {}) {
  const app = Fastify({ forceCloseConnections: true, ...settings })
  const once = createOnce({ store, onEvent() {} })
  await build(app, (options) => idempotency(once, { scope: 'acme', ...options }))
  const url = await app.listen({ port: 0, host: '127.0.0.1' })
  onTestFinished(() => app.close())
  return {
    app,
    url,
    send: (request) => send(app.server.address().port, request),
    state: async () => (await once.inspect({ kind: 'http', scope: 'acme', key: KEY })).state,
  }
}

/** Serves one guarded route, `POST /parcels`. `before` registers what comes ahead of Engang. */
export function startRoute(handler, { before, options, route = {}, ...settings } = {}) {
  return start(async (app, guard) => {
    await before?.(app)
    await app.register(guard(options))
    app.post('/parcels', route, handler)
  }, settings)
}
