import { IdempotencyConfig, makeIdempotent } from '@aws-lambda-powertools/idempotency'
import type { BasePersistenceLayer } from '@aws-lambda-powertools/idempotency/persistence'
import type { IdempotencyConfigOptions } from '@aws-lambda-powertools/idempotency/types'
import type { Call } from '../harness/call-route.ts'
import { book, type Order } from '../order.ts'
import { createTable, dynamodbClient, nodeRedis, SCOPE, TTL_SECONDS } from './clients.ts'
import type { Entry } from './entry.ts'

/** Without a Lambda context it logs a warning for every call. */
const lambdaContext = { getRemainingTimeInMillis: () => 30_000 } as IdempotencyConfigOptions['lambdaContext']

function guarded(persistenceStore: BasePersistenceLayer, options: IdempotencyConfigOptions): Call {
  const config = new IdempotencyConfig({ ...options, lambdaContext, expiresAfterSeconds: TTL_SECONDS })
  return makeIdempotent(async (order: Order) => book(order), { persistenceStore, config, keyPrefix: SCOPE })
}

/**
 * The whole order is the key, which is its default. That hashes as much as comparing payloads would, which cannot
 * be turned on: on Redis, 2.35 leaves the hash out of a completed record, and then refuses every replay.
 */
export async function redis({ url }: Entry): Promise<Call> {
  const { CachePersistenceLayer } = await import('@aws-lambda-powertools/idempotency/cache')
  return guarded(new CachePersistenceLayer({ client: await nodeRedis(url) }), {})
}

export async function dynamodb({ url }: Entry): Promise<Call> {
  const { DynamoDBPersistenceLayer } = await import('@aws-lambda-powertools/idempotency/dynamodb')
  const awsSdkV3Client = await dynamodbClient(url)
  await createTable(awsSdkV3Client, 'powertools')
  return guarded(new DynamoDBPersistenceLayer({ tableName: 'powertools', awsSdkV3Client }), {
    eventKeyJmesPath: 'id',
    payloadValidationJmesPath: '@',
  })
}
