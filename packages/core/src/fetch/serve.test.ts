import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { memoryStore } from '@engang/memory'
import { expect, it } from 'vitest'
import { Guard } from '../http/index.ts'
import { createOnce } from '../index.ts'
import { bodyOf, serve, urlOf } from './index.ts'

const binding = {
  method: (request) => request.method,
  url: urlOf,
  header: (request, name) => request.headers.get(name) ?? undefined,
  body: bodyOf,
  isDeliberate: () => false,
}

/** The smallest binding there is. Gives a function that sends it a request with one key. */
function mount(handler, options) {
  const guard = new Guard(createOnce({ store: memoryStore() }), { scope: 'acme', ...options }, binding)
  return async (init) => {
    const headers = { 'idempotency-key': 'parcel-0123456789abcdef', 'content-length': '6' }
    const request = new Request('http://a/parcels', { method: 'POST', body: 'parcel', headers, ...init })
    return serve(await guard.decide(request), request, async () => handler(request))
  }
}

const codeOf = async (response) => (await response.json()).code

it.each([204, 205, 304])('a %i replays with no body', async (status) => {
  const send = mount(() => new Response(null, { status }))
  await send()
  const retry = await send()
  expect([retry.status, retry.body, retry.headers.get('idempotency-replayed')]).toEqual([
    status,
    null,
    'true',
  ])
})

it('cookies stay apart, on a replay too if they are asked for', async () => {
  const cookies = ['a=1; Expires=Wed, 21 Oct 2037 07:28:00 GMT', 'b=2']
  const send = mount(() => new Response('', { headers: cookies.map((cookie) => ['set-cookie', cookie]) }), {
    replayHeaders: () => true,
  })
  for (const response of [await send(), await send()])
    expect(response.headers.getSetCookie()).toEqual(cookies)
})

it('a response with immutable headers goes on with headers that middleware can change', async () => {
  const { headers } = await mount(() => Response.redirect('http://a/parcels/1', 303))()
  headers.set('x-request-id', '1')
  expect(Object.fromEntries(headers)).toEqual({ location: 'http://a/parcels/1', 'x-request-id': '1' })
})

it('a stream that breaks off is in doubt, whatever releaseOn says of its error', async () => {
  const body = new ReadableStream({ pull: (controller) => controller.error(new Error('Cut.')) })
  const send = mount(() => new Response(body), { releaseOn: () => true })
  await expect(send()).rejects.toThrow('Cut.')
  expect(await codeOf(await send())).toBe('in-doubt')
})

it('Response.error() is passed on, and is in doubt', async () => {
  const send = mount(() => Response.error())
  expect((await send()).type).toBe('error')
  expect(await codeOf(await send())).toBe('in-doubt')
})

it.each([
  ['dropped by the framework', { body: null }, {}],
  ['left unread by a fingerprint hook', {}, { fingerprint: () => 1 }],
])('a hang-up with the body %s runs nothing, and leaves the key usable', async (_name, init, options) => {
  const send = mount(async (request) => new Response(await request.text()), options)
  await expect(send({ ...init, signal: AbortSignal.abort() })).rejects.toThrow('hung up')
  const retry = await send()
  expect([await retry.text(), retry.headers.has('idempotency-replayed')]).toEqual(['parcel', false])
})

it('the body stays readable through garbage collection', async () => {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  const send = mount(async (request) => {
    for (let round = 0; round < 3; round++) await setImmediate(collect())
    return new Response(await request.text())
  })
  expect(await (await send()).text()).toBe('parcel')
})
