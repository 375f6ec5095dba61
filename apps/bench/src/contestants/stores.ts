import type { Store } from '@engang/core'
import { dynamodbClient, ioredis, mongoDatabase, postgresPool } from './clients.ts'

async function ready(store: Store & { setup(): Promise<void> }): Promise<Store> {
  await store.setup()
  return store
}

/** Engang's stores on their defaults. Only the memory store's limit is lifted, for long runs. */
export const STORES = {
  memory: async () => (await import('@engang/memory')).memoryStore({ maxBytes: Infinity }),
  redis: async (url) => (await import('@engang/redis')).redisStore(await ioredis(url)),
  mongodb: async (url) => ready((await import('@engang/mongodb')).mongodbStore(await mongoDatabase(url))),
  postgres: async (url) => ready((await import('@engang/postgres')).postgresStore(await postgresPool(url))),
  dynamodb: async (url) =>
    ready((await import('@engang/dynamodb')).dynamodbStore(await dynamodbClient(url), { table: 'engang' })),
} satisfies Record<string, (url: string) => Promise<Store>>

export type StoreName = keyof typeof STORES
