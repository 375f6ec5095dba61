import type { Store } from '@engang/core'

export interface Connection {
  readonly store: Store & { setup?(): Promise<void> }
  close(): unknown
}

function ignore(): void {}

/** Each store through its driver, with the driver's defaults. A process loads only the one that it needs. */
export const CONNECT = {
  async redis(url: string): Promise<Connection> {
    const { Redis } = await import('ioredis')
    const { redisStore } = await import('@engang/redis')
    const redis = new Redis(url).on('error', ignore)
    return { store: redisStore(redis), close: () => redis.disconnect() }
  },

  async mongodb(url: string): Promise<Connection> {
    const { MongoClient } = await import('mongodb')
    const { mongodbStore } = await import('@engang/mongodb')
    const client = await new MongoClient(url).connect()
    return { store: mongodbStore(client.db('faults')), close: () => client.close() }
  },

  async postgres(url: string): Promise<Connection> {
    const { Pool } = await import('pg')
    const { postgresStore } = await import('@engang/postgres')
    const pool = new Pool({ connectionString: url }).on('error', ignore)
    return { store: postgresStore(pool), close: () => pool.end() }
  },

  async dynamodb(url: string): Promise<Connection> {
    const { DynamoDBClient } = await import('@aws-sdk/client-dynamodb')
    const { dynamodbStore } = await import('@engang/dynamodb')
    const { dynamodbConfig } = await import('@engang/servers')
    const client = new DynamoDBClient(dynamodbConfig(url))
    return { store: dynamodbStore(client, { table: 'faults' }), close: () => client.destroy() }
  },
}

export type StoreName = keyof typeof CONNECT
