import type { Server } from 'node:http'
import {
  DynamoDbIdempotencyStore,
  IdempotencyManager,
  type IdempotencyStore,
  InMemoryIdempotencyStore,
  MongoIdempotencyStore,
  PostgresIdempotencyStore,
  RedisIdempotencyStore,
} from 'steadykey'
import { createIdempotencyMiddleware } from 'steadykey/middleware'
import type { Call } from '../harness/call-route.ts'
import { book } from '../order.ts'
import {
  createTable,
  dynamodbClient,
  mongoDatabase,
  nodeRedis,
  postgresPool,
  SCOPE,
  TTL_SECONDS,
} from './clients.ts'
import type { Entry } from './entry.ts'
import { expressApp } from './express-app.ts'

/** Its own types for these drivers do not admit the real ones. */
function asDriver<Driver>(driver: object): Driver {
  return driver as Driver
}

function managerOf(store: IdempotencyStore): IdempotencyManager {
  return new IdempotencyManager(store, { namespace: SCOPE, defaultTtlSeconds: TTL_SECONDS })
}

function guarded(store: IdempotencyStore): Call {
  const manager = managerOf(store)
  return async (order) =>
    (await manager.execute(order, () => book(order), { idempotencyKey: order.id })).value
}

export function memory(): Call {
  return guarded(new InMemoryIdempotencyStore())
}

export async function redis({ url }: Entry): Promise<Call> {
  return guarded(new RedisIdempotencyStore(await nodeRedis(url)))
}

export async function mongodb({ url }: Entry): Promise<Call> {
  const collection = (await mongoDatabase(url)).collection('steadykey')
  return guarded(new MongoIdempotencyStore(asDriver(collection)))
}

export async function postgres({ url }: Entry): Promise<Call> {
  return guarded(new PostgresIdempotencyStore(await postgresPool(url)))
}

export async function dynamodb({ url }: Entry): Promise<Call> {
  const { DynamoDBDocument } = await import('@aws-sdk/lib-dynamodb')
  const client = await dynamodbClient(url)
  await createTable(client, 'steadykey')
  const options = { tableName: 'steadykey', partitionKey: 'id' }
  return guarded(new DynamoDbIdempotencyStore(asDriver(DynamoDBDocument.from(client)), options))
}

export async function express({ url }: Entry): Promise<Server> {
  return expressApp(createIdempotencyMiddleware(managerOf(new RedisIdempotencyStore(await nodeRedis(url)))))
}
