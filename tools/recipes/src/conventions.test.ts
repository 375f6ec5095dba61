import { createOnce } from '@engang/core'
import { idempotency } from '@engang/express'
import { memoryStore } from '@engang/memory'
import express from 'express'
import Stripe from 'stripe'
import { describe, expect, test, vi } from 'vitest'
import { listen } from '../test/listen.ts'
import { load } from '../test/page.ts'
import { DAY, dieIn, pass } from '../test/time.ts'

/** The handler answers the status that the body names, with the number of its run. */
async function start(heading, options = {}) {
  const { convention } = await load(`conventions.md#${heading}`)
  const handler = vi.fn((req, res) =>
    res.status(Number(req.body?.status ?? 200)).json({ run: handler.mock.calls.length }),
  )
  const guard = idempotency(createOnce({ store: memoryStore() }), {
    ...convention,
    ...options,
    scope: 'shop',
  })
  const url = await listen(express().use(express.urlencoded(), guard, handler))
  async function send(key, status = 200, method = 'POST') {
    const headers = key === undefined ? {} : { 'idempotency-key': key }
    const response = await fetch(url, { method, headers, body: new URLSearchParams({ status }) })
    const { run, code } = await response.json()
    return `${response.status} ${run ?? code}`
  }
  return { url, send, handler }
}

test.each(['Stripe', 'The IETF draft'])(
  '%s: a concurrent request is 409, and another payload 422',
  async (heading) => {
    const { send, handler } = await start(heading)
    await Promise.race([dieIn(handler), send('k')])
    expect([await send('k'), await send('k', 201)]).toEqual(['409 in-progress', '422 mismatch'])
  },
)

describe('Stripe', () => {
  test('its SDK sees a replay under its own header, with a key of its own choosing', async () => {
    const { url } = await start('Stripe')
    const stripe = new Stripe('sk_test_local', {
      host: url.hostname,
      port: url.port,
      protocol: 'http',
      telemetry: false,
    })
    const create = () => stripe.customers.create({ name: 'Ada' }, { idempotencyKey: 'cart:7' })
    await create()
    const again = await create()
    expect([again.run, again.lastResponse.headers['idempotent-replayed']]).toEqual([1, 'true'])
  })

  test('a key is optional, has up to 255 characters, counts only on POST and lasts 24 hours', async () => {
    const { send } = await start('Stripe')
    const key = 'k'.repeat(255)
    expect([await send(), await send(key), await send(key)]).toEqual(['200 1', '200 2', '200 2'])
    expect([await send(`${key}k`), await send(key, 200, 'DELETE')]).toEqual(['400 key-invalid', '200 3'])
    pass(DAY)
    expect(await send(key)).toBe('200 4')
  })

  test.each([
    [402, 1],
    [500, 1],
    [400, 2],
  ])('the retry of a %i gets run %i', async (status, run) => {
    const { send } = await start('Stripe')
    await send('k', status)
    expect(await send('k', status)).toBe(`${status} ${run}`)
  })
})

describe('the IETF draft', () => {
  test('a key is required on POST and PATCH only', async () => {
    const { send } = await start('The IETF draft')
    const answers = await Promise.all(['POST', 'PATCH', 'PUT'].map((method) => send(undefined, 200, method)))
    expect(answers).toEqual(['400 key-missing', '400 key-missing', '200 1'])
  })

  test('a quoted key is the same key', async () => {
    const { send } = await start('The IETF draft')
    expect([await send('"cart: 7"'), await send('cart: 7')]).toEqual(['200 1', '200 1'])
  })

  test('`releaseStatus` makes a refusal replay', async () => {
    const { send } = await start('The IETF draft', { releaseStatus: () => false })
    expect([await send('"k"', 400), await send('"k"', 400)]).toEqual(['400 1', '400 1'])
  })
})
