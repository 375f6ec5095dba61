import { describe, expect, it } from 'vitest'
import { start } from '../test/app.ts'
import { versions } from '../test/versions.ts'

const FAILURES = [
  [
    'res.format finds no acceptable type',
    406,
    (_req, res) => res.format({ json: () => res.json({ id: 1 }) }),
  ],
  [
    'res.sendFile ignores a dotfile',
    404,
    (_req, res) => res.sendFile('.label.pdf', { root: import.meta.dirname }),
  ],
  [
    'res.download refuses a path',
    403,
    (_req, res) => res.download('../label.pdf', { root: import.meta.dirname }),
  ],
]

describe.each(versions)('%s', (_, express) => {
  describe.each([
    ['a route', (guard, handler) => express.Router().post('/parcels', guard, handler)],
    ['middleware', (guard, handler) => [guard, handler]],
    ['a sub-application', (guard, handler) => [guard, express().post('/parcels', handler)]],
  ])('in %s', (_, place) => {
    it.each(FAILURES)('the key is in doubt when %s, as the effect came first', async (_, status, handler) => {
      const { app, guard, send, state } = await start(express)
      app.use(place(guard(), handler))
      expect((await send({ headers: { accept: 'text/csv' } })).status).toBe(status)
      expect(await state()).toBe('in-doubt')
    })
  })
})
