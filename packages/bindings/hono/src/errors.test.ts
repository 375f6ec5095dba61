import { randomUUID } from 'node:crypto'
import type { Attempt } from '@engang/core'
import { getAttempt } from '@engang/hono'
import { memoryStore } from '@engang/memory'
import { Hono } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { timeout } from 'hono/timeout'
import { expect, it } from 'vitest'
import { book, codeOf, gate, replays, start } from '../test/app.ts'

const throws = (error) => () => {
  throw error
}

it('an HTTPException that refuses frees the key', async () => {
  const send = await start((app, idempotent) =>
    app.post('/', idempotent, async (c) => {
      if (!(await c.req.json()).to) throw new HTTPException(422, { message: 'Say where to.' })
      return book(c)
    }),
  )
  expect(await send()).toMatchObject({ status: 422, text: 'Say where to.' })
  await replays(send, 201, { json: { to: 'Odense' } })
})

it('any other HTTPException replays with its own response', async () => {
  const send = await start((app, idempotent) =>
    app.post('/', idempotent, () => {
      throw new HTTPException(402, { res: new Response(randomUUID(), { headers: { 'x-balance': '0' } }) })
    }),
  )
  const [, retry] = await replays(send, 402)
  expect(retry.headers.get('x-balance')).toBe('0')
})

it("a carrier's error that onError renders as a 404 does not free the key, in a sub-app either", async () => {
  const render = (error, c) => c.text(randomUUID(), error.status)
  const fail = throws(Object.assign(new Error('No such parcel.'), { status: 404 }))
  await replays(await start((app, idempotent) => app.onError(render).post('/', idempotent, fail)), 404)
  const parcels = new Hono().onError(render).post('/', fail)
  await replays(await start((app, idempotent) => app.use(idempotent).route('/', parcels)), 404)
})

it.each([
  ['throws what is no Error', throws('down')],
  ['returns nothing', () => undefined],
])('a handler that %s leaves the key in doubt', async (_name, handler) => {
  const send = await start((app, idempotent) => app.use(idempotent).post('/', async (c, _next) => handler(c)))
  expect((await send()).status).toBe(500)
  expect(codeOf(await send())).toBe('in-doubt')
})

it('a path with no route frees the key', async () => {
  const send = await start((app, idempotent) => app.use(idempotent).post('/', book))
  expect((await send({ path: '/misspelt' })).status).toBe(404)
  await replays(send, 201)
})

it('a time-out behind Engang aborts the attempt, and replays', async () => {
  const finish = gate()
  let attempt: Attempt
  const send = await start((app, idempotent) =>
    app.post('/', idempotent, timeout(1), async (c) => {
      attempt = getAttempt(c)
      await finish.opened
      return book(c)
    }),
  )
  await replays(send, 504)
  expect(attempt.signal.aborted).toBe(true)
  finish.open()
})

/** Time-out middleware that fires on the first request, when the test says so. */
function timesOutOnce(when) {
  let first = true
  return async (_c, next) => {
    if (!first) return next()
    first = false
    await Promise.race([next(), when.then(throws(new HTTPException(504)))])
  }
}

it('a time-out in front of Engang never lets the handler run again', async () => {
  const [started, finish] = [gate(), gate()]
  let runs = 0
  const send = await start((app, idempotent) =>
    app.post('/', timesOutOnce(started.opened), idempotent, async (c) => {
      runs++
      started.open()
      await finish.opened
      return book(c)
    }),
  )
  expect((await send()).status).toBe(504)
  expect(codeOf(await send())).toBe('in-progress')
  finish.open()
  await expect.poll(async () => (await send()).status).toBeGreaterThanOrEqual(500)
  expect(runs).toBe(1)
})

it('a time-out while the key is claimed runs nothing, and leaves the key usable', async () => {
  const [asked, answer] = [gate(), gate()]
  const memory = memoryStore()
  let swaps = 0
  async function swap(row, expected) {
    asked.open()
    await answer.opened
    return memory.swap(row, expected).finally(() => swaps++)
  }
  const send = await start((app, idempotent) => app.post('/', timesOutOnce(asked.opened), idempotent, book), {
    ...memory,
    swap,
  })
  expect((await send()).status).toBe(504)
  answer.open()
  await expect.poll(() => swaps).toBe(2)
  await replays(send, 201)
})

it.each([
  ['succeeded', book],
  ['thrown', throws(new Error('Broken.'))],
])('a refusal from middleware behind Engang, after the handler has %s, frees nothing', async (_, handler) => {
  async function refuseAfterwards(_c, next) {
    await next()
    throw new HTTPException(403)
  }
  await replays(await start((app, idempotent) => app.post('/', idempotent, refuseAfterwards, handler)), 403)
})
