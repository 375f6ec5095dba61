import { createOnce } from '@engang/core'
import { webhook } from '@engang/core/http'
import { getAttempt, idempotency } from '@engang/express'
import { memoryStore } from '@engang/memory'
import express from 'express'
import createError from 'http-errors'
import { expect, it, onTestFinished, vi } from 'vitest'
import { start } from '../test/app.ts'

async function warningsOf(scope) {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const { app, send } = await start(express)
  app.use(idempotency(createOnce({ store: memoryStore() }), { scope }))
  const { status } = await send()
  return [status, warn.mock.calls.map(([message]) => message)]
}

it('a scope that reads the user before authentication gets a warning that names the fix', async () => {
  expect(await warningsOf((req) => req.user.id)).toEqual([
    500,
    [expect.stringMatching(/reading 'id'.*authentication before Engang/)],
  ])
})

it('a scope that refuses the client on purpose gets no warning', async () => {
  expect(await warningsOf(() => Promise.reject(createError(401)))).toEqual([401, []])
})

it('mounting idempotency without calling it gives an error that shows the call', async () => {
  const { app, send } = await start(express)
  app.use(idempotency)
  expect((await send()).text).toContain('idempotency(once, { scope })')
})

it('an event id is found in a body that a parser left as text', async () => {
  const { app, guard, send } = await start(express)
  const handler = vi.fn((_req, res) => res.end())
  app.use(express.text({ type: '*/*' }), guard(webhook('stripe')), handler)
  for (const _ of [1, 2]) await send({ body: '{"id":"evt_1"}' })
  expect(handler).toHaveBeenCalledOnce()
})

it('a parsed body is compared under __proto__ too', async () => {
  const { app, guard, send } = await start(express)
  app.use(express.json(), guard(), (_req, res) => res.end())
  await send({ body: '{"__proto__":{"a":1}}' })
  expect((await send({ body: '{"__proto__":{"a":2}}' })).code).toBe('mismatch')
})

it("the middleware, called as Koa calls it, names Koa's binding", () => {
  const guard = idempotency(createOnce({ store: memoryStore() }), { scope: 'acme' })
  expect(() => guard({ method: 'GET', headers: {} }, () => {})).toThrow('@engang/koa')
})

it.each([
  ['the response', (_req, res) => res],
  ['nothing', () => undefined],
])('getAttempt refuses %s, guarded or not, and names the fix', async (_, pick) => {
  const { app, guard, send } = await start(express)
  app.use(guard(), (req, res) => res.json(getAttempt(pick(req, res)).number))
  for (const method of ['POST', 'OPTIONS'])
    expect((await send({ method, body: '' })).text).toContain(
      'TypeError: Engang: getAttempt takes the request',
    )
})

it("getAttempt takes a unit test's plain request, and gives it one attempt", async () => {
  const req = { body: {} }
  expect(await getAttempt(req).step('book', () => 7)).toBe(7)
  expect(getAttempt(req)).toBe(getAttempt(req))
})
