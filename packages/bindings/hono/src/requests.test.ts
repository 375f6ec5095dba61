import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { getAttempt } from '@engang/hono'
import { memoryStore } from '@engang/memory'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { validator } from 'hono/validator'
import { expect, it } from 'vitest'
import { book, codeOf, KEY, replays, start } from '../test/app.ts'

const valid = validator('json', (value, c) => (value.to ? value : c.text('Say where to.', 400)))

it.each([
  ['before', (idempotent) => [valid, idempotent]],
  ['after', (idempotent) => [idempotent, valid]],
])('with a validator %s Engang, a corrected request runs once', async (_order, chain) => {
  const send = await start((app, idempotent) =>
    app.post('/', ...chain(idempotent), (c) => c.text(c.req.valid('json').to + randomUUID())),
  )
  expect((await send()).status).toBe(400)
  expect((await send({ body: '{', headers: { 'content-type': 'application/json' } })).status).toBe(400)
  const [first] = await replays(send, 200, { json: { to: 'Odense' } })
  expect(first.text).toMatch(/^Odense/)
  expect(codeOf(await send({ json: { to: 'Ribe' } }))).toBe('mismatch')
})

function upload(label) {
  const body = new FormData()
  body.append('tags', 'a')
  body.append('tags', 'b')
  body.set('label', new File([label], 'label.txt', { type: 'text/plain' }))
  return { body }
}

const reading = (method) => (c, next) => c.req[method]().then(next)

it.each([
  ...['formData', 'parseBody', 'arrayBuffer', 'blob', 'text'].map((name) => [
    `c.req.${name}()`,
    reading(name),
  ]),
  ['a form validator', validator('form', (value) => value)],
])('an upload that %s has read has the fingerprint of an unread one', async (_name, read) => {
  const store = memoryStore()
  const unread = await start((app, idempotent) => app.post('/', idempotent, book), store)
  const send = await start((app, idempotent) => app.post('/', read, idempotent, book), store)
  const first = await unread(upload('fragile'))
  expect(await send(upload('fragile'))).toMatchObject({ text: first.text, replayed: true })
  expect(codeOf(await send(upload('sturdy')))).toBe('mismatch')
})

it.each([
  ['declared', (body) => ({ body })],
  ['chunked', (body) => ({ body: new Blob([body]).stream(), duplex: 'half' })],
  ['empty', () => ({ body: '' })],
])(
  'a body that is %s stays readable from the Node request',
  async (kind, request) => {
    const send = await start((app, idempotent) =>
      app.post('/', idempotent, async (c) => {
        await new Promise(setImmediate)
        const { incoming } = c.env
        let text = `${incoming.method} ${incoming.headers['idempotency-key']} `
        await once(
          incoming.setEncoding('utf8').on('data', (chunk) => {
            text += chunk
          }),
          'end',
        )
        return c.text(text)
      }),
    )
    const [first] = await replays((body) => send(request(body)), 200, 'Århus')
    expect(first.text).toBe(`POST ${KEY} ${kind === 'empty' ? '' : 'Århus'}`)
  },
  5000,
)

it('a body that was read from c.req.raw is an error that names the fix', async () => {
  const send = await start((app, idempotent) =>
    app
      .onError((error, c) => c.text(error.message, 500))
      .post('/', (c, next) => c.req.raw.text().then(next), idempotent, book),
  )
  expect(await send()).toMatchObject({ status: 500, text: expect.stringContaining('`request.clone()`') })
})

it.each([
  ['before', (idempotent) => [bodyLimit({ maxSize: 10 }), idempotent]],
  ['after', (idempotent) => [idempotent, bodyLimit({ maxSize: 10 })]],
])(
  'with bodyLimit %s Engang, a chunked body is limited and readable from c.req.raw',
  async (_order, chain) => {
    const send = await start((app, idempotent) =>
      app.post('/', ...chain(idempotent), async (c) => c.text((await c.req.raw.text()) + randomUUID())),
    )
    const chunked = (text) => send({ body: new Blob([text]).stream(), duplex: 'half' })
    expect((await chunked('far too long')).status).toBe(413)
    const [first] = await replays(chunked, 200, 'short')
    expect(first.text).toMatch(/^short/)
  },
)

it('the whole path counts where one sub-app is mounted twice', async () => {
  const send = await start((app, idempotent) => {
    const parcels = new Hono().post('/parcels', idempotent, book)
    app.route('/v1', parcels).route('/v2', parcels)
  })
  await replays(send, 201, { path: '/v1/parcels' })
  expect(codeOf(await send({ path: '/v2/parcels' }))).toBe('mismatch')
})

it.each([
  ['c.req', (c) => c.req],
  ['c.req.raw', (c) => c.req.raw],
])('getAttempt refuses %s, and names the fix', async (_, pick) => {
  const send = await start((app, idempotent) =>
    app
      .onError((error, c) => c.text(error.message, 500))
      .post('/', idempotent, (c) => c.json(getAttempt(pick(c)).number)),
  )
  expect((await send()).text).toContain("getAttempt takes Hono's context")
})
