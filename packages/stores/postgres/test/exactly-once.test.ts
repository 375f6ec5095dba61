import { randomUUID } from 'node:crypto'
import { startPostgres } from '@engang/servers'
import { Pool } from 'pg'
import { afterAll } from 'vitest'
import { exactlyOnceSuite } from '../../../../tools/faults/transactions/suite.ts'

const { url, stop } = await startPostgres({ args: ['-c', 'max_connections=200'] })
const pool = new Pool({ connectionString: url })

afterAll(async () => {
  // `end` resolves before the sockets have closed, so they may still see the server stop.
  await pool.on('error', () => {}).end()
  await stop()
})

exactlyOnceSuite('PostgreSQL', new URL('order-server.ts', import.meta.url), async (limitMs) => {
  const schema = `shop_${randomUUID().slice(0, 8)}`
  await pool.query(`create schema ${schema}; create table ${schema}.orders (id text, reference text)`)
  return {
    settings: { url, schema, limitMs },
    orders: async () => (await pool.query(`select * from ${schema}.orders`)).rows,
  }
})
