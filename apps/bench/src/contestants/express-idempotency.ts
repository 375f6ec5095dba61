import type { Server } from 'node:http'
import { getSharedIdempotencyService, idempotency } from 'express-idempotency'
import adapter from 'express-idempotency-redis-adapter'
import type { Entry } from './entry.ts'
import { expressApp } from './express-app.ts'

/** It passes a replay on to the route, which has to ask whether it was one. */
export async function express({ url }: Entry): Promise<Server> {
  // Node gives a CommonJS module's whole `exports` as its default.
  const RedisAdapter: typeof adapter = Reflect.get(adapter, 'default')
  const dataAdapter = new RedisAdapter({ connectionConfig: { url } })
  await dataAdapter.connect()
  const guard = idempotency({ dataAdapter })
  const service = getSharedIdempotencyService()
  return expressApp((req, res, next) =>
    guard(req, res, (error?: unknown) => {
      if (error || !service.isHit(req)) next(error)
    }),
  )
}
