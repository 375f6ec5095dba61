import { createOnce } from '@engang/core'
import { webhook } from '@engang/core/http'
import { getAttempt, idempotency } from '@engang/hono'
import { memoryStore } from '@engang/memory'
import { Hono } from 'hono'
import { expect, it } from 'vitest'
import { book, codeOf, replays, start } from '../test/app.ts'

it.each([
  ['mount', (app, inner) => app.mount('/', inner.fetch)],
  ['fetch', (app, inner) => app.use((c) => inner.fetch(c.req.raw))],
])(
  'getAttempt refuses the context of an application behind Engang that is called through %s',
  async (_, add) => {
    const inner = new Hono()
      .onError((error, c) => c.text(error.message, 500))
      .all('/', (c) => c.json(getAttempt(c).number))
    const send = await start((app, idempotent) => add(app.use(idempotent), inner))
    expect((await send()).text).toContain('app.route')
    expect((await send({ method: 'OPTIONS' })).text).toBe('1')
  },
)

it('Engang inside a mounted application gives the attempt, and compares the path that the client sent', async () => {
  const send = await start((app, idempotent) => {
    const inner = new Hono().post('/parcels', idempotent, (c) => getAttempt(c) && book(c))
    app.mount('/dk', inner.fetch).mount('/se', inner.fetch)
  })
  await replays(send, 201, { path: '/dk/parcels' })
  expect(codeOf(await send({ path: '/se/parcels' }))).toBe('mismatch')
})

const events = () => idempotency(createOnce({ store: memoryStore() }), webhook('stripe'))

it.each(['', '/events', '?v=2'])(
  'one event reaches each of two mounted applications, at "%s"',
  async (rest) => {
    const inner = new Hono().use(events()).post('*', (c) => c.body(null, 204))
    const send = await start((app) => app.mount('/billing', inner.fetch).mount('/audit', inner.fetch))
    for (const base of ['/billing', '/audit'])
      await replays(send, 204, { path: base + rest, json: { id: 'evt_1' } })
  },
)

it('one event reaches each of two paths that a handler forwards it to', async () => {
  const inner = new Hono().use(events()).post('*', (c) => c.text(c.req.path))
  const forward = async (c, path) =>
    (await inner.request(path, { method: 'POST', body: '{"id":"evt_1"}' }, c.env)).text()
  const send = await start((app) =>
    app.post('/', async (c) => c.text((await forward(c, '/billing')) + (await forward(c, '/audit')))),
  )
  expect((await send()).text).toBe('/billing/audit')
})
