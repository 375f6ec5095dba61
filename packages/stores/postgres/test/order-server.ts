import express from 'express'
import { Pool } from 'pg'
import { serveOrders, settings } from '../../../../tools/faults/transactions/order-server.ts'
import { postgresStore } from '../src/index.ts'

const { url, schema, limitMs } = settings
const pool = new Pool({ connectionString: url })
const store = postgresStore(pool, { table: `${schema}.engang`, idleTransactionMs: limitMs })
await store.setup()

serveOrders(express, store, (client, { id, reference }) =>
  client.query(`insert into ${schema}.orders values ($1, $2)`, [id, reference]),
)
