import createError from 'http-errors'
import { describe, expect, it, vi } from 'vitest'
import { start } from '../test/app.ts'
import { expectReplay } from '../test/client.ts'
import { versions } from '../test/versions.ts'

const pass = (_req, _res, next) => next()
const answering = (status) => (_req, res) => res.sendStatus(status)

describe.each(versions)('%s', (version, express) => {
  const ANY_PATH = version === 'Express 4' ? '*' : '/*rest'

  describe.each([
    ["Express's own 404", () => {}],
    ['middleware that answers 404', (app) => app.use(answering(404))],
    ['middleware that passes a 404 on', (app) => app.use((_req, _res, next) => next(createError(404)))],
    ['a wildcard route that answers 404', (app) => app.post(ANY_PATH, answering(404))],
  ])('with %s', (_, addNotFound) => {
    it.each([
      ['behind the guard', (app, guard, handler) => app.use(guard).post('/parcels', handler)],
      ['that holds the guard', (app, guard, handler) => app.post('/parcels', guard, handler)],
      ['of a sub-application', (app, guard, handler) => app.use(guard, express().post('/parcels', handler))],
    ])('a route %s that calls next and never answers is in doubt', async (_, place) => {
      const { app, guard, send, state } = await start(express)
      const handler = vi.fn(pass)
      place(app, guard(), (req, res, next) => handler(req, res, next))
      addNotFound(app)
      const first = await send()
      expectReplay(await send(), first)
      expect([first.status, await state(), handler.mock.calls.length]).toEqual([404, 'in-doubt', 1])
    })

    it.each([
      ['a wildcard route', (app) => app.post(ANY_PATH, pass)],
      ['app.all', (app) => app.all('/:any', pass)],
      ['router.all', (app) => app.use(express.Router().all('/:any', pass))],
      ["a route that calls next('route')", (app) => app.post('/:any', pass, (_q, _s, next) => next('route'))],
    ])('a path that only passed through %s frees the key', async (_, addCheck) => {
      const { app, guard, send, state } = await start(express)
      addCheck(app.use(guard()))
      addNotFound(app)
      expect([(await send()).status, await state()]).toEqual([404, 'new'])
    })
  })

  it.each([
    ["the next handler's 404", (app) => app.post('/parcels', pass, answering(404)), 'new'],
    ["a later route's 404", (app) => app.post('/parcels', pass).post('/parcels', answering(404)), 'new'],
    ["later middleware's 400", (app) => app.post('/parcels', pass).use(answering(400)), 'new'],
    ["later middleware's 201", (app) => app.post('/parcels', pass).use(answering(201)), 'completed'],
  ])('after a handler has called next, %s counts as it stands', async (_, arrange, expected) => {
    const { app, guard, send, state } = await start(express)
    arrange(app.use(guard()))
    await send()
    expect(await state()).toBe(expected)
  })
})
