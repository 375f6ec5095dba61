import assert from 'node:assert/strict'
import { createHmac } from 'node:crypto'
import { webhook } from '@engang/core/http'
import { assertFresh, assertProblem, isReplay } from '../app/expectations.ts'
import { down } from '../app/link.ts'
import { fail, unique, whole } from '../app/replies.ts'
import type { Draft, Server } from '../app/server.ts'
import { each, parsedOrNot, type Topic } from './case.ts'
import { crash, DAY, hold, MINUTE, runsOnce, runsTwice } from './moves.ts'

/** A sender has no key and no account with us. */
const delivery = (draft: Draft): Draft => ({ key: null, client: null, ...draft })
const inBody = (id: unknown, tries = 1): Draft => delivery({ body: JSON.stringify({ id, tries }) })
const inHeader =
  (name: string) =>
  (id: string, tries = 1): Draft =>
    delivery({ headers: { [name]: id }, body: JSON.stringify({ id: 'the same resource', tries }) })

const SENDERS = [
  ['Stripe', 'stripe', inBody],
  ['GitHub', 'github', inHeader('X-GitHub-Delivery')],
  ['Shopify', 'shopify', inHeader('X-Shopify-Webhook-Id')],
  ['Standard Webhooks', 'standard', inHeader('webhook-id')],
  ['Svix', 'standard', inHeader('svix-id')],
] as const

const EVENT = inBody('evt_1')

const sign = (body: string | Uint8Array): string => createHmac('sha256', 'secret').update(body).digest('hex')

const SIGNED = webhook('stripe', { verify: ({ rawBody, header }) => header('x-signature') === sign(rawBody) })

async function assertDuplicate(server: Server, draft: Draft, status = 201): Promise<void> {
  const before = server.runs
  const answer = await server.send(draft)
  assert.deepEqual(
    [answer.status, String(answer.body), isReplay(answer), server.runs],
    [status, '', true, before],
  )
}

async function handledOnce(server: Server, draft: Draft, redelivery = draft): Promise<void> {
  assertFresh(await server.send(draft))
  await assertDuplicate(server, redelivery)
}

export const webhooks: Topic = {
  ...parsedOrNot((parsed) =>
    each(SENDERS, ([sender, preset, deliver]) => ({
      async [`an event from ${sender} is handled once, though its body changes`](stage) {
        const server = await stage.mount({ parsed, options: webhook(preset) })
        for (const id of ['1', '2']) await handledOnce(server, deliver(id), deliver(id, 2))
      },
    })),
  ),

  async 'an event id is any text or number'(stage) {
    const options = webhook({ name: 'zonos', eventId: ({ body }) => (body as { id: string }).id })
    const server = await stage.mount({ options })
    for (const id of [0, 7, 'é /"\0', 'x'.repeat(5000)]) await handledOnce(server, inBody(id))
  },

  async 'event ids that are neighbouring integers above 2^53 are two events'(stage) {
    const server = await stage.mount({ options: webhook('stripe') })
    for (const id of ['9007199254740992', '9007199254740993'])
      await handledOnce(server, delivery({ body: `{"id":${id}}` }))
  },

  async 'an event id counts per sender, path and scope'(stage) {
    const scope = (request: unknown): string | undefined => stage.header(request, 'x-client')
    for (const name of ['one', 'another']) {
      const server = await stage.mount({ options: webhook({ name, eventId: () => 'evt_1', scope }) })
      for (const draft of [{}, { path: '/other' }, { client: 'globex' }]) await handledOnce(server, draft)
    }
  },

  async 'a delivery with no id runs unguarded, with an event'(stage) {
    const server = await stage.mount({ options: webhook('stripe') })
    for (const draft of [
      inBody(undefined),
      inBody(''),
      inBody({}),
      delivery({ body: 'null' }),
      delivery({ body: '{' }),
    ])
      await runsTwice(server, draft)
    assert.equal(server.link.calls, 0)
    assert.equal(server.events.filter((event) => event.type === 'unguarded').length, 10)
  },

  async 'a failed delivery is not lost: only a 2xx completes an event'(stage) {
    const statuses = [500, 400, 409, 429, 302, 202]
    const server = await stage.mount({
      options: webhook('stripe'),
      handler: ({ run }) => unique(statuses[run - 2] ?? fail()),
    })
    for (const status of [500, ...statuses]) assertFresh(await server.send(EVENT), status)
    await assertDuplicate(server, EVENT, 202)
  },

  async 'a delivery that is refused after a step runs again, and skips that step'(stage) {
    let effects = 0
    const server = await stage.mount({
      options: webhook('stripe'),
      handler: ({ attempt, run }) =>
        attempt.step('credit', async () => ++effects).then(() => unique(run === 1 ? 400 : 201)),
    })
    assertFresh(await server.send(EVENT), 400)
    await handledOnce(server, EVENT)
    assert.equal(effects, 1)
  },

  async 'a crashed delivery is not lost'(stage) {
    const options = webhook('stripe')
    await crash(stage, { options }, EVENT)
    await handledOnce(await stage.mount({ options }), EVENT)
  },

  async 'a delivery during a store outage is not acknowledged'(stage) {
    const server = await stage.mount({ options: webhook('stripe') })
    server.link.fault = down
    assertProblem(await server.send(EVENT), 'store-unavailable')
  },

  async 'a duplicate in flight is not acknowledged'(stage) {
    const { server, finish } = await hold(stage, { options: webhook('stripe') }, EVENT)
    assertProblem(await server.send(inBody('evt_1', 2)), 'in-progress')
    assertFresh(await finish())
  },

  async 'an event is remembered for 30 days'(stage) {
    const server = await stage.mount({ options: webhook('stripe') })
    await server.send(EVENT)
    stage.skip(30 * DAY - 2 * MINUTE)
    await assertDuplicate(server, EVENT)
    stage.skip(2 * MINUTE)
    await handledOnce(server, EVENT)
  },

  async 'a forged delivery that the handler refuses never suppresses the real one'(stage) {
    const server = await stage.mount({
      options: webhook('stripe'),
      handler: ({ run }) => unique(run === 1 ? 401 : 201),
    })
    assertFresh(await server.send(inBody('evt_1', 666)), 401)
    await handledOnce(server, EVENT)
  },

  async 'a verify that returns nothing accepts a delivery, unless a missing header cut it short'(stage) {
    const server = await stage.mount({
      options: webhook('stripe', { verify: ({ header }) => void header('x-signature') }),
    })
    assertProblem(await server.send(EVENT), 'signature-invalid')
    await handledOnce(server, { ...EVENT, headers: { 'x-signature': 'checked' } })
  },

  async 'a request with a body is verified whatever its method, and one with none passes'(stage) {
    const server = await stage.mount({ options: SIGNED })
    for (const method of ['GET', 'HEAD', 'OPTIONS']) {
      const { status } = await server.send({ ...EVENT, method })
      assert.deepEqual([method, status, server.runs], [method, 400, 0])
    }
    assertFresh(await server.send(delivery({ method: 'GET' })))
  },

  async 'a delivery is verified though a mount in front has guarded it by its key'(stage) {
    const server = await stage.mount({ again: SIGNED })
    const body = '{"id":"evt_1"}'
    assertProblem(await server.send({ body }), 'signature-invalid')
    assert.equal(server.runs, 0)
    await runsOnce(server, { body, headers: { 'x-signature': sign(body) } })
  },

  ...each(['returns false', 'throws'], (how) => ({
    async [`a verify that ${how} stops a forgery before any store call, and the handler reads the raw bytes`](
      stage,
    ) {
      const server = await stage.mount({
        options: webhook({
          name: 'zonos',
          eventId: ({ header }) => header('x-event'),
          verify: async ({ rawBody, header }) =>
            header('x-signature') === sign(rawBody) || (how === 'throws' && fail()),
        }),
        handler: async ({ bytes }) => whole(await bytes()),
      })
      const body = '{ "amount": 1.50 }\n'
      const real = delivery({ body, headers: { 'x-event': '1', 'x-signature': sign(body) } })
      const forged = { ...real, body: '{"amount":1.5}' }
      assert.ok((await server.send(forged)).status >= 400)
      assert.deepEqual([server.runs, server.link.calls], [0, 0])
      assert.equal(String((await server.send(real)).body), body)
      await assertDuplicate(server, real, 200)
      assert.ok((await server.send(forged)).status >= 400)
    },
  })),
}
