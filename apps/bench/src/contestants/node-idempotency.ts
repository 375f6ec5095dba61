import type { Server } from 'node:http'
import { Idempotency } from '@node-idempotency/core'
import { MemoryStorageAdapter } from '@node-idempotency/storage-adapter-memory'
import type { Call } from '../harness/call-route.ts'
import { book } from '../order.ts'
import { SCOPE } from './clients.ts'
import type { Entry } from './entry.ts'
import { expressApp } from './express-app.ts'

async function onRedis(url: string): Promise<Idempotency> {
  const { RedisStorageAdapter } = await import('@node-idempotency/storage-adapter-redis')
  const storage = new RedisStorageAdapter({ url })
  await storage.connect()
  return new Idempotency(storage)
}

function guarded(idempotency: Idempotency): Call {
  return async (order) => {
    const request = { method: 'POST', path: SCOPE, headers: { 'idempotency-key': order.id }, body: order }
    const stored = await idempotency.onRequest(request)
    if (stored) return stored.body
    const body = book(order)
    await idempotency.onResponse(request, { body })
    return body
  }
}

export function memory(): Call {
  return guarded(new Idempotency(new MemoryStorageAdapter()))
}

export async function redis({ url }: Entry): Promise<Call> {
  return guarded(await onRedis(url))
}

/** The least middleware around its core: it keeps the status and a JSON body, and sends before it has stored. */
export async function express({ url }: Entry): Promise<Server> {
  const idempotency = await onRedis(url)
  return expressApp(async (req, res, next) => {
    const { method, path, headers, body } = req
    if (!headers['idempotency-key']) return next()
    const request = { method, path, headers, body }
    const stored = await idempotency.onRequest(request)
    if (stored) return void res.status(Number(stored.additional?.status)).json(stored.body)
    const json = res.json
    res.json = (answer) => {
      void idempotency.onResponse(request, { body: answer, additional: { status: res.statusCode } })
      return json.call(res, answer)
    }
    next()
  })
}
