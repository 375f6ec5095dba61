import type { RequestListener } from 'node:http'
import { createOnce, type Once, type Store } from '@engang/core'
import { Carrier } from '../parcels/carrier.ts'
import type { Services } from '../parcels/services.ts'
import type { Records } from '../protocol.ts'
import { nextServer } from './next-server.ts'
import type { Listeners, Settings } from './settings.ts'

/** The default is 30 seconds, which is a long time to watch a dead process's lease run out. */
const LEASE_MS = 3_000

async function recordsOf(once: Once, scope: string, key: string): Promise<Records> {
  const { state } = await once.inspect({ kind: 'http', scope, key })
  const inDoubt = []
  for await (const doubt of once.inDoubt()) if (doubt.scope === scope) inDoubt.push(doubt)
  return { state, inDoubt }
}

/** The parcel API on every binding, and the operator's view of its records. */
export function listeners(store: Store, settings: Settings): Listeners {
  let { skippedMs } = settings
  const now = (): number => Date.now() + skippedMs
  // The faults here are on purpose, and the page shows them.
  const once = createOnce({ store, leaseMs: LEASE_MS, now, onEvent: () => {} })
  const services: Services = { once, now, carrier: new Carrier(settings.carrierUrl, settings.carrierSecret) }
  Reflect.set(globalThis, Symbol.for('engang.demo.services'), services)

  const operator: RequestListener = async ({ url = '' }, response) => {
    const { pathname, searchParams: query } = new URL(url, 'http://host')
    if (pathname === '/clock') skippedMs = Math.max(skippedMs, Number(query.get('skippedMs')))
    const records =
      pathname === '/records' && (await recordsOf(once, `${query.get('account')}`, `${query.get('key')}`))
    response.end(JSON.stringify({ pid: process.pid, ...records }))
  }

  return {
    operator: async () => operator,
    express: async () => (await import('../parcels/express.ts')).app,
    koa: async () => (await import('../parcels/koa.ts')).app.callback(),
    async fastify() {
      const { app } = await import('../parcels/fastify.ts')
      await app.ready()
      return app.routing
    },
    async hono() {
      const [{ getRequestListener }, { app }] = await Promise.all([
        import('@hono/node-server'),
        import('../parcels/hono.ts'),
      ])
      // Next.js shares this process, and needs the platform's own Request and Response.
      return getRequestListener(app.fetch, { overrideGlobalObjects: false })
    },
    next: nextServer,
  }
}
