import { createOnce } from '@engang/core'
import { idempotency } from '@engang/express'
import { memoryStore } from '@engang/memory'
import { startProxy } from '@engang/servers'
import express from 'express'
import Stripe from 'stripe'
import { expect, onTestFinished, test, vi } from 'vitest'
import { listen } from '../test/listen.ts'
import { load } from '../test/page.ts'
import { DAY, pass } from '../test/time.ts'

/** The real SDK, and a processor on loopback that keeps its keys for 24 hours. */
async function start() {
  const charges = []
  const processor = express()
  processor.use(express.urlencoded(), idempotency(createOnce({ store: memoryStore() }), { scope: 'shop' }))
  processor.post('/v1/payment_intents', (req, res) => {
    if (req.body.payment_method === 'pm_bad') res.status(402).json({ error: { type: 'card_error' } })
    else res.json({ id: `pi_${charges.push(req.body)}`, status: 'succeeded' })
  })
  const proxy = await startProxy(Number((await listen(processor)).port))
  onTestFinished(proxy.stop)
  const stripe = new Stripe('sk_test_local', {
    host: '127.0.0.1',
    port: proxy.port,
    protocol: 'http',
    maxNetworkRetries: 0,
    telemetry: false,
  })
  const recordPayment = vi.fn()
  const once = createOnce({ store: memoryStore() })
  const { collect } = await load('recipes/billing-retry.md', { once, stripe, recordPayment })
  const due = { invoice: 'in_1', round: 1, dueAt: Date.now(), charge: { amount: 900, currency: 'dkk' } }

  /** The SDK resends once after a reset, whatever its settings, so the network stays down. */
  async function loseReply() {
    proxy.dropNextReply().then(proxy.refuse)
    await expect(collect(due)).rejects.toBeInstanceOf(Stripe.errors.StripeConnectionError)
    proxy.heal()
  }
  return { collect, due, charges, proxy, recordPayment, loseReply }
}

test('a rerun after a lost reply charges nothing more', async () => {
  const { collect, due, charges, recordPayment, loseReply } = await start()
  await loseReply()
  expect([await collect(due), await collect(due), charges.length]).toEqual(['succeeded', 'succeeded', 1])
  expect(recordPayment.mock.calls).toEqual([['in_1', { id: 'pi_1', status: 'succeeded' }]])
})

test('a rerun after the charge does not call the processor', async () => {
  const { collect, due, proxy, recordPayment } = await start()
  recordPayment.mockRejectedValueOnce(new Error('database down'))
  await expect(collect(due)).rejects.toThrow('database down')
  proxy.refuse()
  expect(await collect(due)).toBe('succeeded')
})

test('a decline is a result, and a new round charges', async () => {
  const { collect, due, charges } = await start()
  const bad = { ...due, charge: { ...due.charge, payment_method: 'pm_bad' } }
  expect([await collect(bad), await collect(bad)]).toEqual(['declined', 'declined'])
  expect([await collect({ ...due, round: 2 }), charges.length]).toEqual(['succeeded', 1])
})

test('once the processor may have forgotten the key, nothing reruns', async () => {
  const { collect, due, charges, loseReply } = await start()
  await loseReply()
  pass(2 * DAY)
  await expect(collect(due)).rejects.toMatchObject({ code: 'in-doubt' })
  expect(charges).toHaveLength(1)
})
