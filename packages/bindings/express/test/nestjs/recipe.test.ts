import 'reflect-metadata'
import { readFileSync } from 'node:fs'
import { Readable } from 'node:stream'
import { createOnce } from '@engang/core'
import { webhook } from '@engang/core/http'
import { getAttempt } from '@engang/express'
import { memoryStore } from '@engang/memory'
import * as nest from '@nestjs/common'
import { NestFactory } from '@nestjs/core'
import { FileInterceptor } from '@nestjs/platform-express'
import { map } from 'rxjs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { expectReplay, KEY, send, settled } from '../client.ts'
import { upload } from '../upload.ts'
import { idempotencyInterceptor } from './interceptor.ts'

const authentication = {
  canActivate(context) {
    const request = context.switchToHttp().getRequest()
    request.user = { id: request.get('x-client') ?? 'acme' }
    return !request.get('x-revoked')
  },
}

/** Serves `POST /parcels`. The decorators are applied by hand, which needs no compiler option. */
async function start(book, { decorators = [], pipes = [], inFront = [], options } = {}) {
  const handler = vi.fn(book)
  class Parcels {
    book(request) {
      return handler(request)
    }
  }
  class App {}
  const { prototype } = Parcels
  nest.Req()(prototype, 'book', 0)
  nest.Body(...pipes)(prototype, 'book', 1)
  for (const decorate of [nest.Post(), nest.UseGuards(authentication), ...decorators])
    decorate(prototype, 'book', Object.getOwnPropertyDescriptor(prototype, 'book'))
  nest.Controller('parcels')(Parcels)
  nest.Module({ controllers: [Parcels] })(App)

  const once = createOnce({ store: memoryStore(), onEvent() {} })
  const app = await NestFactory.create(App, { logger: false, rawBody: true, forceCloseConnections: true })
  app.useGlobalInterceptors(
    ...inFront,
    idempotencyInterceptor(once, { scope: (req) => req.user.id, ...options }),
  )
  const server = await app.listen(0, '127.0.0.1')
  onTestFinished(() => app.close())
  return {
    handler,
    send: (request) => send(server.address().port, request),
    state: async () => (await once.inspect({ kind: 'http', scope: 'acme', key: KEY })).state,
  }
}

it('the page shows the interceptor that is tested here', () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')
  expect(read('../../../../../docs/bindings/nestjs.md')).toContain(read('./interceptor.ts'))
})

it.each([
  ['JSON', (request) => ({ id: getAttempt(request).downstreamKey('carrier') })],
  ['a StreamableFile', () => new nest.StreamableFile(Readable.from([Buffer.from('label')]))],
])('%s replays with its status and headers', async (_, book) => {
  const { send, handler } = await start(book, { decorators: [nest.Header('location', '/parcels/1')] })
  const first = await send()
  expect(first).toMatchObject({ status: 201, headers: { location: '/parcels/1' } })
  expectReplay(await send(), first)
  expect((await send({ body: '{}' })).code).toBe('mismatch')
  expect(handler).toHaveBeenCalledOnce()
})

it("a route's guard gives the scope, and comes before any replay", async () => {
  const { send } = await start(({ user }) => user.id)
  expect((await send()).text).toBe('acme')
  expect(await send({ headers: { 'x-client': 'globex' } })).toMatchObject({ text: 'globex', replayed: false })
  expect((await send({ headers: { 'x-revoked': 'yes' } })).status).toBe(403)
})

it("a pipe's refusal frees the key", async () => {
  const { send } = await start(() => 'booked', { pipes: ['weight', new nest.ParseIntPipe()] })
  expect((await send({ body: '{"weight":"heavy"}' })).status).toBe(400)
  expect(await send()).toMatchObject({ status: 201, replayed: false })
})

it.each([
  ['an error', new Error('Broken.'), 500, 'in-doubt'],
  ["a carrier's 404", { statusCode: 404, message: 'The carrier has no such route.' }, 404, 'in-doubt'],
  ['a ConflictException', new nest.ConflictException(), 409, 'completed'],
  ['a BadGatewayException', new nest.BadGatewayException(), 502, 'in-doubt'],
])('%s replays as the same answer', async (_, error, status, expected) => {
  const { send, state, handler } = await start(() => Promise.reject(error))
  const first = await send()
  expectReplay(await send(), first)
  expect([first.status, await state(), handler.mock.calls.length]).toEqual([status, expected, 1])
})

it('an interceptor in front wraps a body once', async () => {
  const envelope = { intercept: (_context, next) => next.handle().pipe(map((data) => ({ data }))) }
  const { send } = await start(() => 'booked', { inFront: [envelope] })
  for (const replayed of [false, true])
    expect(await send()).toMatchObject({ text: '{"data":"booked"}', replayed })
})

it('a refusal from an interceptor in front, after the handler has succeeded, frees nothing', async () => {
  const deny = () => {
    throw new nest.ForbiddenException()
  }
  const inFront = [{ intercept: (_context, next) => next.handle().pipe(map(deny)) }]
  const { send, state } = await start(() => 'booked', { inFront })
  expect([(await send()).status, await state()]).toEqual([403, 'completed'])
})

it('a response is stored though the client hung up', async () => {
  const client = new AbortController()
  const { send } = await start(({ socket }) => {
    client.abort()
    return new Promise((resolve) => socket.once('close', () => resolve('booked')))
  })
  await expect(send({ signal: client.signal })).rejects.toThrow()
  expect(await settled(send)).toMatchObject({ text: 'booked', replayed: true })
})

it('an upload is compared by content, and reaches FileInterceptor', async () => {
  const decorators = [nest.UseInterceptors(FileInterceptor('invoice'))]
  const { send } = await start(({ file }) => String(file.buffer), { decorators })
  for (const replayed of [false, true])
    expect(await send(await upload())).toMatchObject({ text: 'one', replayed })
  expect((await send(await upload({ file: 'two' }))).code).toBe('mismatch')
})

it("a webhook's verify gets the bytes that rawBody kept", async () => {
  const body = '{ "id": 1 }'
  const options = webhook('stripe', { verify: ({ rawBody }) => String(rawBody) === body })
  const { send } = await start(() => 'received', { options })
  for (const replayed of [false, true]) expect(await send({ body })).toMatchObject({ status: 201, replayed })
})
