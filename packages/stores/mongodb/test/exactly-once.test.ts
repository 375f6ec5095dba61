import { randomUUID } from 'node:crypto'
import { startMongo } from '@engang/servers'
import { MongoClient } from 'mongodb'
import { afterAll } from 'vitest'
import { exactlyOnceSuite } from '../../../../tools/faults/transactions/suite.ts'

// The limit at the start also sets how often the server first looks for abandoned transactions.
const { url, stop } = await startMongo({ args: ['--setParameter', 'transactionLifetimeLimitSeconds=2'] })
const client = new MongoClient(url)

afterAll(async () => {
  await client.close()
  await stop()
})

exactlyOnceSuite('MongoDB', new URL('order-server.ts', import.meta.url), async (limitMs) => {
  await client.db('admin').command({ setParameter: 1, transactionLifetimeLimitSeconds: limitMs / 1000 })
  const database = randomUUID()
  const orders = await client.db(database).createCollection('orders')
  return {
    settings: { url, database },
    orders: () => orders.find({}, { projection: { _id: 0 } }).toArray(),
  }
})
