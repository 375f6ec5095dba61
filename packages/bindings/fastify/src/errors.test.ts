import { getAttempt } from '@engang/fastify'
import sensible from '@fastify/sensible'
import files from '@fastify/static'
import { describe, expect, it, vi } from 'vitest'
import { eventually, expectReplay } from '../../express/test/client.ts'
import { startRoute } from '../test/app.ts'

const carrierError = () => Object.assign(new Error('The carrier has no such route.'), { statusCode: 404 })

const renderError = (error, _request, reply) =>
  reply.code(error.statusCode ?? 500).send({ why: error.message })

describe.each([
  ['Fastify', undefined],
  ['an error handler', renderError],
])('rendered by %s', (_, errorHandler) => {
  const failWith = (handler, route) =>
    startRoute(handler, { before: (app) => app.register(sensible), route: { errorHandler, ...route } })

  it.each([
    ['an error', () => Promise.reject(new Error('Broken.')), 500, 'in-doubt'],
    ["a carrier's 404 that is thrown", () => Promise.reject(carrierError()), 404, 'in-doubt'],
    ["a carrier's 404 that is returned", async () => carrierError(), 404, 'in-doubt'],
    ["a carrier's 404 that is sent", (_, reply) => void reply.send(carrierError()), 404, 'in-doubt'],
    ['a deliberate 409', (_, reply) => reply.conflict(), 409, 'completed'],
    ['a value that cannot be serialised', async () => ({ id: 1n }), 500, 'in-doubt'],
  ])('%s replays as the same answer', async (_, ending, status, expected) => {
    const handler = vi.fn(ending)
    const { send, state } = await failWith(handler)
    const first = await send()
    expectReplay(await send(), first)
    expect([first.status, await state(), handler.mock.calls.length]).toEqual([status, expected, 1])
  })

  it.each([
    ['an error of @fastify/sensible', async ({ server }) => Promise.reject(server.httpErrors.badRequest())],
    ['an attached validation error', async (request) => Promise.reject(request.validationError)],
    ['a plain 400', async (_, reply) => reply.code(400).send({ why: 'Too heavy.' })],
  ])('%s frees the key', async (_, handler) => {
    const schema = { body: { type: 'object', required: ['to'] } }
    const { send, state } = await failWith(handler, { schema, attachValidation: true })
    expect([(await send()).status, await state()]).toEqual([400, 'new'])
  })

  it('a refusal from a hook, after the handler has succeeded, frees nothing', async () => {
    const preSerialization = vi.fn(async (_request, _reply, payload) => payload)
    preSerialization.mockImplementationOnce(({ server }) => Promise.reject(server.httpErrors.forbidden()))
    const { send, state } = await failWith(async () => ({ id: 1 }), { preSerialization })
    expect([(await send()).status, await state()]).toEqual([403, 'completed'])
  })
})

it('a throw after a reply was hijacked leaves the key in doubt', async () => {
  const { send, state } = await startRoute(async (_request, reply) => {
    reply.hijack()
    throw new Error('Broken.')
  })
  send().catch(() => {})
  await eventually(async () => expect(await state()).toBe('in-doubt'))
})

it('callNotFound frees the key', async () => {
  const { send, state } = await startRoute(async (_request, reply) => reply.callNotFound())
  expect([(await send()).status, await state()]).toEqual([404, 'new'])
})

it.each([
  ['reply', (_request, reply) => reply],
  ['request.raw', (request) => request.raw],
  ['reply.raw', (_request, reply) => reply.raw],
])('getAttempt refuses %s, and names the fix', async (_, pick) => {
  const { send } = await startRoute(async (request, reply) => getAttempt(pick(request, reply)).number)
  expect((await send()).text).toContain("getAttempt takes Fastify's `request`")
})

it("an attempt that a hook took before the key was claimed is the key's in the handler", async () => {
  async function preHandler(request) {
    request.attempt = getAttempt(request)
  }
  const book = async ({ attempt }, reply) => reply.code(400).send(await attempt.step('book', () => 'booked'))
  const { send, state } = await startRoute(book, { route: { preHandler } })
  await send()
  expect(await state()).toBe('completed')
})

it.each([
  ['sent its answer', (_request, reply) => void reply.code(201).send({ id: 1 })],
  ['returned a Response', async () => Response.json({ id: 1 })],
])('a refusal from onSend, after the handler has %s, frees nothing', async (_, handler) => {
  async function onSend({ server }, reply) {
    if (reply.statusCode !== 403) throw server.httpErrors.forbidden()
  }
  const { send, state } = await startRoute(handler, {
    before: (app) => app.register(sensible),
    route: { onSend },
  })
  expect([(await send()).status, await state()]).toEqual([403, 'completed'])
})

it.each([
  ['sendFile', 'no-such-label.pdf', 404],
  ['download', 'no-such-label.pdf', 404],
  ['sendFile', '../package.json', 403],
  ['sendFile', 'index.ts', 200],
])('reply.%s of %s replays its %i, as the effect came first', async (method, name, status) => {
  const handler = vi.fn((_request, reply) => reply[method](name))
  const before = (app) => app.register(files, { root: import.meta.dirname })
  const { send } = await startRoute(handler, { before })
  const first = await send()
  expect([first.status, await send(), handler.mock.calls.length]).toMatchObject([
    status,
    { status, text: first.text },
    1,
  ])
})
