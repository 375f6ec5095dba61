import type { DynamoDBClient } from '@aws-sdk/client-dynamodb'
import type { RedisClientType } from '@redis/client'
import type { Redis } from 'ioredis'
import type { Db } from 'mongodb'
import type { Pool } from 'pg'

/** Every contestant keeps its records for a day, under the same scope. */
export const TTL_SECONDS = 24 * 3600
export const SCOPE = 'orders'

export async function ioredis(url: string): Promise<Redis> {
  const { Redis } = await import('ioredis')
  return new Redis(url)
}

/** Without the timer that node-redis 6 starts for every command, which would slow the peers down. */
export async function nodeRedis(url: string): Promise<RedisClientType> {
  const { createClient } = await import('@redis/client')
  const client: RedisClientType = createClient({ url, commandOptions: { timeout: undefined } })
  await client.connect()
  return client
}

/** Majority writes, and the driver's own pool of up to 100 connections. */
export async function mongoDatabase(url: string): Promise<Db> {
  const { MongoClient } = await import('mongodb')
  return (await MongoClient.connect(url, { writeConcern: { w: 'majority' } })).db('bench')
}

/** The driver's own pool of 10 connections, kept open between turns. */
export async function postgresPool(url: string): Promise<Pool> {
  const { Pool } = await import('pg')
  return new Pool({ connectionString: url, idleTimeoutMillis: 0 })
}

export async function dynamodbClient(endpoint: string): Promise<DynamoDBClient> {
  const { DynamoDBClient } = await import('@aws-sdk/client-dynamodb')
  const { dynamodbConfig } = await import('@engang/servers')
  return new DynamoDBClient(dynamodbConfig(endpoint))
}

/** Makes a table whose key is the string `id`. */
export async function createTable(client: DynamoDBClient, TableName: string): Promise<void> {
  const { CreateTableCommand, waitUntilTableExists } = await import('@aws-sdk/client-dynamodb')
  await client.send(
    new CreateTableCommand({
      TableName,
      BillingMode: 'PAY_PER_REQUEST',
      KeySchema: [{ AttributeName: 'id', KeyType: 'HASH' }],
      AttributeDefinitions: [{ AttributeName: 'id', AttributeType: 'S' }],
    }),
  )
  await waitUntilTableExists({ client, minDelay: 0.1, maxWaitTime: 30 }, { TableName })
}
