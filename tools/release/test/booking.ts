// A user's program. It is compiled in their project, as ESM and as CJS, and prints what two equal requests got.
import type { AddressInfo } from 'node:net'
import { createOnce } from '@engang/core'
import { attemptOf } from '@engang/core/http'
import { getAttempt, idempotency } from '@engang/express'
import { memoryStore } from '@engang/memory'
import express from 'express'

const once = createOnce({ store: memoryStore() })
const app = express()
let bookings = 0

app.use(express.json())
app.use(idempotency(once, { scope: (req) => req.hostname }))
app.post('/bookings', async (req, res) => {
  // A Date is beyond JSON, so this step needs devalue.
  const bookedAt = await getAttempt(req).step('book', async () => new Date(0))
  res.status(201).json({ id: ++bookings, year: bookedAt.getUTCFullYear() })
})

// @ts-expect-error: `scope` is required. Types that had decayed to `any` would let this pass.
export const withoutScope = () => idempotency(once, {})

async function book(port: number) {
  const response = await fetch(`http://127.0.0.1:${port}/bookings`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'idempotency-key': 'order-1001-first-parcel' },
    body: '{"weight":2}',
  })
  const replayed = response.headers.get('idempotency-replayed')
  return { status: response.status, replayed, body: await response.json() }
}

const server = app.listen(0, '127.0.0.1', async () => {
  const { port } = server.address() as AddressInfo
  const answers = [await book(port), await book(port)]
  console.log(JSON.stringify({ answers, bookings, oneCore: getAttempt === attemptOf }))
  server.close()
})
