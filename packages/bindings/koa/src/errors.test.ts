import { Readable } from 'node:stream'
import { createOnce } from '@engang/core'
import { exchangeOf } from '@engang/core/http'
import { idempotency } from '@engang/koa'
import { memoryStore } from '@engang/memory'
import Router from '@koa/router'
import mount from 'koa-mount'
import { describe, expect, it, vi } from 'vitest'
import { expectReplay } from '../../express/test/client.ts'
import { answering, start } from '../test/app.ts'
import { versions } from '../test/versions.ts'

const carrierError = () => Object.assign(new Error('The carrier has no such route.'), { status: 404 })

const renderError = (ctx, next) =>
  next().catch((error) => Object.assign(ctx, { status: error.status ?? 500, body: { error: error.message } }))

const ENDINGS = [
  ['an error', () => Promise.reject(new Error('Broken.')), 500, 'in-doubt'],
  ["a carrier's 404", () => Promise.reject(carrierError()), 404, 'in-doubt'],
  ['ctx.throw(409)', (ctx) => ctx.throw(409, 'Cancelled already.'), 409, 'completed'],
  ['ctx.throw(502)', (ctx) => ctx.throw(502), 502, 'in-doubt'],
]

describe.each(versions)('%s', (_, Koa) => {
  describe.each([
    ['Koa', [], []],
    ['middleware in front', [renderError], []],
    ['middleware behind', [], [renderError]],
  ])('rendered by %s', (_, front, behind) => {
    it.each(ENDINGS)('%s replays as the same answer', async (_, ending, status, expected) => {
      const handler = vi.fn(ending)
      const { send, state } = await start(Koa, (guard) => [...front, guard(), ...behind, handler])
      const first = await send()
      expectReplay(await send(), first)
      expect([first.status, await state(), handler.mock.calls.length]).toEqual([status, expected, 1])
    })

    it.each([
      ['ctx.throw(422)', (ctx) => ctx.throw(422)],
      ['ctx.assert', (ctx) => ctx.assert(false, 422)],
    ])('%s frees the key', async (_, handler) => {
      const { send, state } = await start(Koa, (guard) => [...front, guard(), ...behind, handler])
      expect([(await send()).status, await state()]).toEqual([422, 'new'])
    })

    it('a refusal from the front, after the handler has succeeded, frees nothing', async () => {
      const deny = (ctx, next) => next().then(() => ctx.throw(403))
      const { send, state } = await start(Koa, (guard) => [
        ...front,
        deny,
        guard(),
        answering({ status: 201 }),
      ])
      expect([(await send()).status, await state()]).toEqual([403, 'completed'])
    })

    it('a commit that fails in front leaves no success to replay', async () => {
      const commit = vi.fn().mockRejectedValueOnce(new Error('Deadlock.'))
      const { send, state } = await start(Koa, (guard) => [
        ...front,
        (_ctx, next) => next().then(commit),
        guard(),
        answering({ status: 201 }),
      ])
      const first = await send()
      expectReplay(await send(), first)
      expect([first.status, await state()]).toEqual([500, 'in-doubt'])
    })
  })

  describe.each([
    ['a router', (handler) => new Router().use(renderError).post('/parcels', handler).routes()],
    ['a route', (handler) => new Router().post('/parcels', renderError, handler).routes()],
    [
      'a mounted application',
      (handler) => mount(new Koa().use(renderError).use(new Router().post('/parcels', handler).routes())),
    ],
  ])('with an error handler inside %s', (_, around) => {
    it.each([
      ["a carrier's 404 frees nothing", () => Promise.reject(carrierError()), 'in-doubt'],
      ['ctx.throw(404) frees the key', (ctx) => ctx.throw(404), 'new'],
    ])('%s', async (_, handler, expected) => {
      const { send, state } = await start(Koa, (guard) => [guard(), around(handler)])
      expect([(await send()).status, await state()]).toEqual([404, expected])
    })
  })

  describe.each([
    ['a mounted list', (guard, ...rest) => [guard, mount('/', rest)]],
    ['the route that holds Engang', (...all) => [new Router().post('/parcels', ...all).routes()]],
  ])('with an error handler that emits what it caught, in %s', (_, arrange) => {
    const emitError = (ctx, next) =>
      next().catch((error) => {
        ctx.app.emit('error', error, ctx)
        ctx.status = error.status
      })
    const emitAndGoOn = (ctx) => {
      ctx.app.emit('error', carrierError(), ctx)
      ctx.status = 201
    }

    it.each([
      ["a carrier's 404 frees nothing", () => Promise.reject(carrierError()), 404, 'in-doubt'],
      ['ctx.throw(404) frees the key', (ctx) => ctx.throw(404), 404, 'new'],
      ['an error that is only logged changes nothing', emitAndGoOn, 201, 'completed'],
    ])('%s', async (_, handler, status, expected) => {
      const { send, state } = await start(Koa, (guard) => arrange(guard(), emitError, handler))
      expect([(await send()).status, await state()]).toEqual([status, expected])
    })
  })

  describe.each([
    ['the application', (...all) => all],
    ['a route', (...all) => [new Router().post('/parcels', ...all).routes()]],
  ])('with middleware behind Engang, in %s', (_, arrange) => {
    it.each([
      ['throws', (ctx) => ctx.throw(403)],
      ['sets', answering({ status: 403 })],
    ])('a refusal that it %s after the handler has succeeded frees nothing', async (_, refuse) => {
      const deny = (ctx, next) => next().then(() => refuse(ctx))
      const { send, state } = await start(Koa, (guard) => [
        guard(),
        ...arrange(deny, answering({ status: 201 })),
      ])
      expect([(await send()).status, await state()]).toEqual([403, 'completed'])
    })

    it('a refusal that follows a default body frees the key', async () => {
      const preset = (ctx, next) => Object.assign(ctx, { body: {} }) && next()
      const { send, state } = await start(Koa, (guard) => [
        guard(),
        ...arrange(preset, answering({ status: 422 })),
      ])
      expect([(await send()).status, await state()]).toEqual([422, 'new'])
    })
  })

  it("an error handler that Engang cannot see behind keeps a carrier's 404 from freeing the key by reporting it", async () => {
    const report = (ctx, next) =>
      next().catch((error) => {
        exchangeOf(ctx)?.threw(error)
        ctx.status = error.status
      })
    const inner = new Koa().use(report).use(() => Promise.reject(carrierError()))
    const { send, state } = await start(Koa, (guard) => [guard(), mount(inner)])
    expect([(await send()).status, await state()]).toEqual([404, 'in-doubt'])
  })

  it("a stream that fails with a carrier's 404 before its first byte frees nothing", async () => {
    const read = function () {
      this.destroy(carrierError())
    }
    const handler = vi.fn((ctx) => Object.assign(ctx, { body: new Readable({ read }) }))
    const { send, state } = await start(Koa, (guard) => [guard(), handler])
    await send().catch(() => {})
    await send()
    expect([await state(), handler.mock.calls.length]).toEqual(['in-doubt', 1])
  })

  it('a route that forgets to answer frees nothing, but a path with no route does', async () => {
    const router = new Router().post('/parcels', () => {})
    const { send, state } = await start(Koa, (guard) => [guard(), router.routes(), router.allowedMethods()])
    expect([(await send({ path: '/typo' })).status, await state()]).toEqual([404, 'new'])
    expect([(await send({ method: 'PUT' })).status, await state()]).toEqual([405, 'new'])
    expect([(await send()).status, await state()]).toEqual([404, 'in-doubt'])
  })

  it('a refusal that a handed-over response gets later frees the key', async () => {
    function handOver(ctx) {
      Object.assign(ctx, { respond: false, status: 200 })
      setImmediate(() => ctx.res.writeHead(400).end())
    }
    const { send, state } = await start(Koa, (guard) => [guard(), handOver])
    expect([(await send()).status, await state()]).toEqual([400, 'new'])
  })

  it('a refusal written to ctx.res frees the key', async () => {
    const handler = (ctx) => Object.assign(ctx, { respond: false }).res.writeHead(400).end()
    const { send, state } = await start(Koa, (guard) => [guard(), handler])
    expect([(await send()).status, await state()]).toEqual([400, 'new'])
  })
})

it("the middleware, called as Express calls it, names Express's binding", () => {
  const guard = idempotency(createOnce({ store: memoryStore() }), { scope: 'acme' })
  expect(() => guard({ method: 'GET', headers: {} }, {}, () => {})).toThrow('@engang/express')
})
