// One process of a booking API. Its effects go to a ledger in Redis that Engang knows nothing of.
import { createOnce } from '@engang/core'
import { getAttempt, idempotency } from '@engang/express'
import { redisStore } from '@engang/redis'
import { Redis } from 'ioredis'
import { versions } from './versions.ts'

const [version, url, leaseMs] = process.argv.slice(2)
const express = new Map(versions).get(version)
const redis = new Redis(url)
const once = createOnce({
  store: redisStore(redis),
  leaseMs: Number(leaseMs),
  storeTimeoutMs: 20_000,
  onEvent() {},
})

async function recover({ key, request }) {
  const verdict = request.get('x-recover') ?? 'unknown'
  if (verdict !== 'look-up') return verdict
  return { value: { status: 201, body: `found ${await redis.get(`bookings:${key}`)}` } }
}

async function book(req, res) {
  const key = req.get('idempotency-key')
  const booking = await redis.incr(`bookings:${key}`)
  if (req.get('x-hold')) {
    const waiter = redis.duplicate()
    await waiter.blpop(`go:${key}`, 0)
    waiter.disconnect()
  }
  const attempt = getAttempt(req)
  try {
    await attempt.step('label', () => redis.incr(`labels:${key}`))
  } finally {
    await redis.rpush(`aborted:${key}`, String(attempt.signal.aborted))
  }
  res.status(201).json({ booking })
}

const server = express()
  .set('env', 'test')
  .use(express.json(), idempotency(once, { scope: 'acme', recover }))
  .post('/parcels', (req, res, next) => book(req, res).catch(next))
  .listen(0, '127.0.0.1', () => process.send(server.address().port))

process.on('disconnect', () => process.exit())
