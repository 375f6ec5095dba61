import type { Store } from '@engang/core'
import { dynamodbConfig } from '@engang/servers'
import type { StoreName } from '../protocol.ts'

async function setUp(store: Store & { setup(): Promise<unknown> }): Promise<Store> {
  await store.setup()
  return store
}

/** Makes each store, with its records under `name`. A driver is loaded only by the process that uses it. */
export const connect: Record<StoreName, (url: string, name: string) => Promise<Store>> = {
  async memory() {
    const { memoryStore } = await import('@engang/memory')
    return memoryStore()
  },
  async redis(url, name) {
    const [{ Redis }, { redisStore }] = await Promise.all([import('ioredis'), import('@engang/redis')])
    const redis = new Redis(url, { lazyConnect: true })
    await redis.connect()
    return redisStore(redis, { prefix: `${name}:` })
  },
  async mongodb(url, name) {
    const [{ MongoClient }, { mongodbStore }] = await Promise.all([
      import('mongodb'),
      import('@engang/mongodb'),
    ])
    const client = new MongoClient(url, { serverSelectionTimeoutMS: 10_000 })
    return setUp(mongodbStore(client.db(), { collection: name }))
  },
  async dynamodb(url, name) {
    const [{ DynamoDBClient }, { dynamodbStore }] = await Promise.all([
      import('@aws-sdk/client-dynamodb'),
      import('@engang/dynamodb'),
    ])
    return setUp(dynamodbStore(new DynamoDBClient(dynamodbConfig(url)), { table: name }))
  },
  async postgres(url, name) {
    const [{ Pool }, { postgresStore }] = await Promise.all([import('pg'), import('@engang/postgres')])
    const pool = new Pool({ connectionString: url }).on('error', console.error)
    return setUp(postgresStore(pool, { table: name }))
  },
}
