import { createHmac } from 'node:crypto'
import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { getRequestListener } from '@hono/node-server'
import express from 'express'
import { Webhook } from 'standardwebhooks'
import Stripe from 'stripe'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { listen } from '../test/listen.ts'
import { load } from '../test/page.ts'
import { DAY, dieIn, MINUTE, pass } from '../test/time.ts'

const secretOf = (text) => `whsec_${btoa(text.repeat(8))}`
const signingSecret = secretOf('real')
const WRONG_SECRET = secretOf('fake')

/** The headers with which each sender signs a delivery. */
const SENDERS = {
  Stripe: (_id, payload, secret) => ({
    'stripe-signature': Stripe.webhooks.generateTestHeaderString({ payload, secret }),
  }),
  'Standard Webhooks'(id, payload, secret) {
    const now = new Date()
    return {
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(secret).sign(id, now, payload),
    }
  },
  'Any other sender': (_id, payload, secret) => ({
    'x-signature': createHmac('sha256', secret).update(payload).digest('hex'),
  }),
}

/** A Node request listener for what each section exports. Next.js routes are called without a Next.js server. */
const FRAMEWORKS = {
  Express: ({ app }) => app,
  Koa: ({ app }) => app.callback(),
  Fastify: ({ app }) => app.ready().then(() => app.routing),
  Hono: ({ app }) => getRequestListener(app.fetch, { overrideGlobalObjects: false }),
  'Next.js App Router': ({ POST }) =>
    express().post('/webhooks', (req, res) =>
      getRequestListener(POST, { overrideGlobalObjects: false })(req, res),
    ),
  'Next.js Pages Router': (route) => express().use(route.default),
}

// Frameworks log the errors that these tests throw on purpose.
beforeAll(() => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
})

describe.each(Object.keys(FRAMEWORKS))('on %s', (framework) => {
  describe.each(Object.keys(SENDERS))('from %s', (sender) => {
    async function start() {
      const store = memoryStore()
      const handle = vi.fn()
      const { events } = await load(`webhooks.md#${sender}`, { signingSecret })
      const mounted = await load(`webhooks.md#${framework}`, { once: createOnce({ store }), events, handle })
      const url = new URL('/webhooks', await listen(await FRAMEWORKS[framework](mounted)))
      let deliveries = 0
      async function deliver(id, { secret = signingSecret, alter = (body) => body } = {}) {
        // The signature covers white space that a parser would lose, and no two deliveries have the same body.
        const body = JSON.stringify({ id, object: 'event', city: 'Århus', delivery: ++deliveries }, null, 3)
        const headers = {
          'content-type': 'application/json',
          ...(secret && SENDERS[sender](id, body, secret)),
        }
        return (await fetch(url, { method: 'POST', headers, body: alter(body) })).status
      }
      return { store, handle, deliver, url }
    }

    test('each event is handled once, however often it is delivered in 30 days', async () => {
      const { deliver, handle } = await start()
      const statuses = [await deliver('evt_1'), await deliver('evt_1'), await deliver('evt_2')]
      pass(29 * DAY)
      expect([...statuses, await deliver('evt_1')]).toEqual([204, 204, 204, 204])
      expect(handle.mock.calls).toMatchObject([[{ id: 'evt_1', city: 'Århus' }], [{ id: 'evt_2' }]])
    })

    test('a forged delivery never reaches the store, and does not suppress the real one', async () => {
      const { deliver, handle, store, url } = await start()
      const swap = vi.spyOn(store, 'swap')
      const forgeries = [
        { secret: WRONG_SECRET },
        { secret: '' },
        { alter: (body) => body.replace('Å', 'Aa') },
      ]
      for (const forgery of forgeries) expect(await deliver('evt_1', forgery)).toBe(400)
      expect((await fetch(url)).status).toBeOneOf([404, 405])
      expect(swap).not.toHaveBeenCalled()
      expect([await deliver('evt_1'), await deliver('evt_1', forgeries[0])]).toEqual([204, 400])
      expect(handle.mock.calls).toMatchObject([[{ delivery: 4 }]])
    })

    test('a delivery whose handler fails is not lost', async () => {
      const { deliver, handle } = await start()
      handle.mockRejectedValueOnce(new Error('database down'))
      expect([await deliver('evt_1'), await deliver('evt_1'), await deliver('evt_1')]).toEqual([
        500, 204, 204,
      ])
      expect(handle).toHaveBeenCalledTimes(2)
    })

    test('a delivery whose handler never ends is not acknowledged, and runs again once its lease lapses', async () => {
      const { deliver, handle } = await start()
      await Promise.race([dieIn(handle), deliver('evt_1')])
      expect(await deliver('evt_1')).toBe(409)
      pass(MINUTE)
      expect([await deliver('evt_1'), await deliver('evt_1')]).toEqual([204, 204])
      expect(handle).toHaveBeenCalledTimes(2)
    })
  })
})
