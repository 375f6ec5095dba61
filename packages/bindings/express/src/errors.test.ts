import { join } from 'node:path'
import { pipeline, Readable } from 'node:stream'
import { getAttempt } from '@engang/express'
import { memoryStore } from '@engang/memory'
import timeout from 'connect-timeout'
import createError from 'http-errors'
import { describe, expect, it, vi } from 'vitest'
import { gate, start } from '../test/app.ts'
import { eventually, expectReplay, settled } from '../test/client.ts'
import { versions } from '../test/versions.ts'

const carrierError = () => Object.assign(new Error('The carrier has no such route.'), { status: 404 })

const renderError = (error, _req, res, _next) =>
  res.status(error.status ?? 500).json({ error: error.message })

const throwing = (make) => () => {
  throw make()
}

const PLACES = {
  'the application': (_express, app, guard, handler) => app.use(guard).post('/parcels', handler),
  'a route': (_express, app, guard, handler) => app.post('/parcels', guard, handler),
  'a router behind the guard': (express, app, guard, handler) =>
    app.use(guard, express.Router().post('/parcels', handler)),
  'a router that renders its own errors': (express, app, guard, handler) =>
    app.use(guard, express.Router().post('/parcels', handler).use(renderError)),
  'a route that renders its own errors': (_express, app, guard, handler) =>
    app.use(guard).post('/parcels', handler, renderError),
  'a sub-application': (express, app, guard, handler) =>
    app.use(guard, express().post('/parcels', handler).use(renderError)),
}

describe.each(versions)('%s', (version, express) => {
  async function failWith(handler, { rendered = true, place = PLACES['the application'], options } = {}) {
    const server = await start(express)
    const spy = vi.fn(handler)
    place(express, server.app, server.guard(options), (req, res, next) => spy(req, res, next))
    if (rendered) server.app.use(renderError)
    return { ...server, handler: spy }
  }

  describe.each([
    ['an error handler', true],
    ["Express's final handler", false],
  ])('with %s', (_, rendered) => {
    it("a throw is in doubt, and the retry gets the error's page", async () => {
      const { send, state } = await failWith(
        throwing(() => new Error('Broken.')),
        { rendered },
      )
      const first = await send()
      expect(first.status).toBe(500)
      expectReplay(await send(), first)
      expect(await state()).toBe('in-doubt')
    })

    it.each(Object.entries(PLACES))("a carrier's 404 thrown in %s frees nothing", async (_, place) => {
      const { send, state, handler } = await failWith(throwing(carrierError), { rendered, place })
      const first = await send()
      expect(first.status).toBe(404)
      expectReplay(await send(), first)
      expect(await state()).toBe('in-doubt')
      expect(handler).toHaveBeenCalledOnce()
    })

    it("a carrier's 404 passed to next frees nothing", async () => {
      const { send, state } = await failWith((_req, _res, next) => setImmediate(next, carrierError()), {
        rendered,
      })
      await send()
      expect(await state()).toBe('in-doubt')
    })

    it.each(Object.entries(PLACES))(
      "sendFile's 404 for a missing label in %s frees nothing",
      async (_, place) => {
        const missing = join(import.meta.dirname, 'no-such-label.pdf')
        const { send, state } = await failWith((_req, res) => res.sendFile(missing), { rendered, place })
        expect((await send()).status).toBe(404)
        expect(await state()).toBe('in-doubt')
      },
    )

    it.each([400, 404, 422])('a %i from http-errors frees the key', async (status) => {
      const { send, state } = await failWith(
        throwing(() => createError(status)),
        { rendered },
      )
      expect((await send()).status).toBe(status)
      expect(await state()).toBe('new')
    })

    it.each([
      [409, 'completed'],
      [502, 'in-doubt'],
    ])('a %i from http-errors is replayed, and %s', async (status, expected) => {
      const { send, state } = await failWith(
        throwing(() => createError(status)),
        { rendered },
      )
      const first = await send()
      expectReplay(await send(), first)
      expect([first.status, await state()]).toEqual([status, expected])
    })

    it("a body parser's refusal behind Engang frees the key", async () => {
      const { app, guard, send } = await start(express)
      app.use(guard(), express.json({ limit: 20 }), (req, res) => res.status(201).json(req.body))
      if (rendered) app.use(renderError)
      expect((await send({ body: '{"weight":' })).status).toBe(400)
      expect((await send({ body: `["${'a'.repeat(20)}"]` })).status).toBe(413)
      expect(await send()).toMatchObject({ status: 201, text: '{"weight":2}' })
    })
  })

  if (version === 'Express 5')
    it("an async handler's rejection with a carrier's 404 frees nothing", async () => {
      const { send, state } = await failWith(() => Promise.reject(carrierError()))
      await send()
      expect(await state()).toBe('in-doubt')
    })

  it('an error that is rendered as a 400 frees the key only if releaseOn accepts it', async () => {
    const invalid = () => Object.assign(new Error('Invalid.'), { name: 'ZodError', status: 400 })
    for (const [releaseOn, expected] of [
      [undefined, 'in-doubt'],
      [({ name }) => name === 'ZodError', 'new'],
    ]) {
      const { send, state } = await failWith(throwing(invalid), { options: { releaseOn } })
      await send()
      expect(await state()).toBe(expected)
    }
  })

  it("next('route') and next('router') are no errors", async () => {
    const { app, guard, send, state } = await start(express)
    app.use(
      guard(),
      express.Router().use((_req, _res, next) => next('router')),
    )
    app.post('/parcels', (_req, _res, next) => next('route'))
    app.post('/parcels', (_req, res) => res.sendStatus(201))
    await send()
    expect(await state()).toBe('completed')
  })

  it('a path with no route frees the key', async () => {
    const { send } = await failWith((_req, res) => res.sendStatus(201))
    expect((await send({ path: '/parcles' })).status).toBe(404)
    expect((await send()).status).toBe(201)
  })

  it.each([
    ['passes an error on', (_res, next) => next(new Error('Broken.'))],
    ['passes a deliberate 400 on', (_res, next) => next(createError(400))],
    ['destroys the response', (res) => res.destroy()],
    ['destroys the response as it pipes to it', (res) => Readable.from('label').pipe(res).destroy()],
    [
      'pipes a stream that fails',
      (res) => pipeline(new Readable({ read: throwing(carrierError) }), res, () => {}),
    ],
  ])('a handler that %s after its headers is in doubt at once', async (_, fail) => {
    const handler = (_req, res, next) => {
      res.status(201).write('half a label')
      fail(res, next)
    }
    const server = await failWith(handler, { rendered: false })
    await expect(server.send()).rejects.toThrow()
    expect((await settled(server.send)).code).toBe('in-doubt')
    expect(server.handler).toHaveBeenCalledOnce()
  })

  it.each([
    ['answers again', (res) => res.status(400).json({ second: true })],
    ['ends again', (res) => res.end()],
    ['throws', throwing(carrierError)],
    ['calls next', (_res, next) => next()],
  ])('a handler that answers and then %s has its first answer stored', async (_, then) => {
    const handler = (_req, res, next) => {
      res.status(201).json({ first: true })
      then(res, next)
    }
    const { send, state } = await failWith(handler, { rendered: false })
    const answer = { status: 201, text: '{"first":true}' }
    expect(await send()).toMatchObject(answer)
    expect(await send()).toMatchObject({ ...answer, replayed: true })
    expect(await state()).toBe('completed')
  })

  it.each(['before', 'after'])(
    'when connect-timeout answers from %s Engang, the key is in doubt and the handler is stopped',
    async (order) => {
      const { app, guard, send, state } = await start(express)
      const timedOut = gate()
      const step = vi.fn()
      const seen = []
      app.use(order === 'before' ? [timeout('1h'), guard()] : [guard(), timeout('1h')], async (req, res) => {
        // What its timer does, at a known moment.
        req.emit('timeout', 3_600_000)
        await timedOut
        const attempt = getAttempt(req)
        seen.push(attempt.signal.aborted, res.headersSent)
        await attempt.step('book', step).catch(() => seen.push('refused'))
      })
      const first = await send()
      expect(first.status).toBe(503)
      timedOut.open()
      await eventually(() => expect(seen).toEqual([true, true, 'refused']))
      expect(step).not.toHaveBeenCalled()
      expect(await state()).toBe('in-doubt')
      expectReplay(await send(), first)
    },
  )

  it('a time-out that answers while the key is being claimed starts nothing, and leaves the key usable', async () => {
    const store = memoryStore()
    const claimed = gate()
    const slow = { ...store, swap: (row, expected) => claimed.then(() => store.swap(row, expected)) }
    const { app, guard, send } = await start(express, slow)
    const handler = vi.fn((_req, res) => res.sendStatus(201))
    const hasty = timeout(1)
    app.use(
      (req, res, next) => (req.get('x-hasty') ? hasty(req, res, next) : next()),
      express.json(),
      guard(),
    )
    app.post('/parcels', (req, res) => handler(req, res))
    expect((await send({ headers: { 'x-hasty': 'yes' } })).status).toBe(503)
    claimed.open()
    expect(await settled(send)).toMatchObject({ status: 201, replayed: false })
    expect(handler).toHaveBeenCalledOnce()
  })
})
