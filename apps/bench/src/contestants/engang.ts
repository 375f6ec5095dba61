import type { Server } from 'node:http'
import { createOnce } from '@engang/core'
import type { Call } from '../harness/call-route.ts'
import { SCOPE } from './clients.ts'
import { guarded } from './engang-run.ts'
import type { Entry } from './entry.ts'
import { expressApp } from './express-app.ts'
import { STORES, type StoreName } from './stores.ts'

function runOn(store: StoreName): (entry: Entry) => Promise<Call> {
  return async ({ url }) => guarded(createOnce({ store: await STORES[store](url) }))
}

export const memory = runOn('memory')
export const redis = runOn('redis')
export const mongodb = runOn('mongodb')
export const postgres = runOn('postgres')
export const dynamodb = runOn('dynamodb')

export async function express({ url, unguarded }: Entry): Promise<Server> {
  if (unguarded) return expressApp(undefined)
  const { idempotency } = await import('@engang/express')
  return expressApp(idempotency(createOnce({ store: await STORES.redis(url) }), { scope: SCOPE }))
}
