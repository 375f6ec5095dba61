import Stripe from 'stripe'
import { expect, test } from 'vitest'
import { gate, serve } from '../test/server.ts'

const CHARGE = { amount: 1200, currency: 'dkk' }
const charged = (_req, res, run) => res.json({ id: `ch_${run}`, object: 'charge' })

function stripeAt({ port }, options) {
  return new Stripe('sk_test_local', {
    host: '127.0.0.1',
    port,
    protocol: 'http',
    telemetry: false,
    ...options,
  })
}

test("Stripe's SDK makes one charge through a lost response", async () => {
  const { proxy, sent, runs } = await serve(charged)
  proxy.dropNextReply()
  expect(await stripeAt(proxy).charges.create(CHARGE)).toMatchObject({ id: 'ch_1' })
  expect(sent[0].key).toMatch(/^stripe-node-retry-/)
  expect([sent.length, runs.length]).toEqual([2, 1])
})

test("Stripe's SDK makes one charge through a time-out and a 409", async () => {
  const { open, opened } = gate()
  const statuses = []
  function watch(_req, res, next) {
    res.on('finish', () => {
      statuses.push(res.statusCode)
      open()
    })
    next()
  }
  const { proxy, runs } = await serve((...call) => opened.then(() => charged(...call)), { before: [watch] })
  expect(await stripeAt(proxy, { timeout: 1000 }).charges.create(CHARGE)).toMatchObject({ id: 'ch_1' })
  expect([statuses[0], runs.length]).toEqual([409, 1])
})

test("Stripe's SDK rejects on a refusal, and does not take it for a charge", async () => {
  const { charges } = stripeAt((await serve(charged)).proxy)
  const options = { idempotencyKey: 'order-0000000001' }
  await charges.create(CHARGE, options)
  await expect(charges.create({ ...CHARGE, amount: 1 }, options)).rejects.toMatchObject({
    statusCode: 422,
    code: 'mismatch',
  })
})
