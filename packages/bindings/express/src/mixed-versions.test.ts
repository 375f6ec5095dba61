import express5 from 'express'
import express4 from 'express4'
import { expect, it } from 'vitest'
import { start } from '../test/app.ts'

// In a file of its own, so that no other test has used Express 4 first.
it("an SDK's 404 frees no key in a router from another copy of Express", async () => {
  const { app, guard, send, state } = await start(express5)
  const router = express4.Router().post('/parcels', () => {
    throw Object.assign(new Error('The carrier has no such route.'), { status: 404 })
  })
  app.use(
    guard(),
    router.use((error, _req, res, _next) => res.sendStatus(error.status)),
  )
  expect((await send()).status).toBe(404)
  expect(await state()).toBe('in-doubt')
})
