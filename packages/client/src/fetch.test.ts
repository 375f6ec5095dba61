import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { created, gate, serve } from '../test/server.ts'
import { createIdempotentFetch, OutcomeUnknownError } from './index.ts'

const KEY = 'the-callers-own-key'
const POST = { method: 'POST', body: 'one parcel' }
const quick = (options) => createIdempotentFetch({ baseDelayMs: 1, ...options })

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

/** Middleware that answers the first `times` requests in the server's place. */
function turnAway(times, status, headers = {}) {
  let left = times
  return (_req, res, next) => (left-- > 0 ? res.status(status).set(headers).end() : next())
}

describe('keys', () => {
  test.each(['POST', 'PUT', 'PATCH', 'delete'])('each %s gets a key of its own', async (method) => {
    const { url, sent } = await serve()
    const responses = [await quick()(url, { method }), await quick()(url, { method })]
    expect(await responses[1].json()).toEqual({ run: 2 })
    expect(responses.map((response) => response.idempotencyKey)).toEqual(sent.map(({ key }) => key))
    expect(responses[0].url).toBe(`${url}/`)
  })

  test.each([
    ['an object', (url) => [url, { ...POST, headers: { 'idempotency-KEY': KEY } }]],
    ['pairs', (url) => [new URL(url), { ...POST, headers: [['Idempotency-Key', KEY]] }]],
    ['a Request', (url) => [new Request(url, { ...POST, headers: { 'Idempotency-Key': KEY } })]],
  ])("the caller's own key, given in %s, is kept", async (_, call) => {
    const { url, sent, proxy } = await serve()
    proxy.dropNextReply()
    await quick()(...call(url))
    expect(sent.map(({ key }) => key)).toEqual([KEY, KEY])
  })

  test("the caller's headers are not changed, so using them again makes a new operation", async () => {
    const { url, runs } = await serve()
    const init = { ...POST, headers: new Headers() }
    await quick()(url, init)
    await quick()(url, init)
    expect(runs).toHaveLength(2)
  })

  test('a read gets no key and no retry', async () => {
    const { url, runs } = await serve((_req, res) => res.sendStatus(503))
    expect((await quick()(url)).status).toBe(503)
    expect(runs.map((req) => req.headers['idempotency-key'])).toEqual([undefined])
  })

  test('other header names can be used', async () => {
    const options = { header: 'X-Request-Key', replayHeader: 'X-Replay' }
    const { url, sent } = await serve((_req, res) => res.sendStatus(502), { options })
    expect((await quick(options)(url, POST)).status).toBe(502)
    expect(sent).toHaveLength(2)
  })
})

describe('a lost response', () => {
  const form = new FormData()
  form.set('label', new Blob([new Uint8Array([0, 255, 128])]), 'label.pdf')

  test.each([
    ['a string', (url) => [url, POST]],
    ['a Request', (url) => [new Request(url, POST)]],
    ['FormData', (url) => [url, { method: 'POST', body: form }]],
    ['bytes', (url) => [url, { method: 'POST', body: new Uint8Array([0, 255]) }]],
    ['a stream', (url) => [url, { method: 'POST', body: new Blob(['parcel']).stream(), duplex: 'half' }]],
  ])('is fetched again, with the same key and bytes, for %s', async (_, call) => {
    const { url, proxy, sent, runs } = await serve()
    proxy.dropNextReply()
    const response = await quick()(...call(url))
    expect([response.status, await response.json()]).toEqual([201, { run: 1 }])
    expect(response.headers.get('idempotency-replayed')).toBe('true')
    expect(sent[0].body).not.toBe('')
    expect(sent).toEqual([sent[0], sent[0]])
    expect(runs).toHaveLength(1)
  })

  test('is fetched again when it breaks off in the body', async () => {
    let first = true
    function breakOff(_req, res, next) {
      if (!first) return next()
      first = false
      res.writeHead(201, { 'content-length': 100 }).write('{"ru', () => res.destroy())
    }
    const { url } = await serve(created, { before: [breakOff] })
    expect(await (await quick()(url, POST)).json()).toEqual({ run: 1 })
  })

  test('is fetched again after a time-out on a slow network', async () => {
    const { url, proxy, runs } = await serve()
    proxy.delay(400)
    const onRetry = vi.fn(proxy.heal)
    const response = await quick({ timeoutMs: 200, onRetry })(url, POST)
    expect(await response.json()).toEqual({ run: 1 })
    expect(onRetry.mock.calls[0][0]).toMatchObject({ attempt: 1, error: { name: 'TimeoutError' } })
    expect(runs).toHaveLength(1)
  })
})

describe('answers', () => {
  test('an in-progress 409 is waited out, for as long as Retry-After says', async () => {
    const { open, opened } = gate()
    const { url, runs } = await serve((...call) => opened.then(() => created(...call)))
    const init = { ...POST, headers: { 'Idempotency-Key': KEY } }
    const first = fetch(url, init)
    await vi.waitUntil(() => runs.length === 1, 30_000)
    const onRetry = vi.fn(open)
    expect(await (await quick({ onRetry })(url, init)).json()).toEqual(await (await first).json())
    const [[{ response, delayMs }]] = onRetry.mock.calls
    expect([response.status, delayMs >= 1000, runs.length]).toEqual([409, true, 1])
  })

  test.each([400, 404, 409, 422])("the application's own %i is final", async (status) => {
    const { url, sent } = await serve((_req, res) => res.status(status).json({ code: 'in-progress' }))
    expect((await quick()(url, POST)).status).toBe(status)
    expect(sent).toHaveLength(1)
  })

  test('a replayed 409 is final, even one that reads like in-progress', async () => {
    const { url, sent, proxy } = await serve((_req, res) =>
      res.status(409).type('application/problem+json').send('{"code":"in-progress"}'),
    )
    proxy.dropNextReply()
    expect((await quick()(url, POST)).status).toBe(409)
    expect(sent).toHaveLength(2)
  })

  test('a fresh 500 is retried, and its replay is final', async () => {
    const { url, sent, runs } = await serve((_req, res) => res.status(500).send('broken'))
    expect(await (await quick()(url, POST)).text()).toBe('broken')
    expect([sent.length, runs.length]).toEqual([2, 1])
  })

  test('in-doubt is final, and comes with its key', async () => {
    const { url, sent } = await serve((_req, res, run) => (run === 1 ? res.destroy() : res.end()), {
      options: { maxRunMs: 1 },
      leaseMs: 50,
    })
    const response = await quick()(url, POST)
    expect(await response.json()).toMatchObject({ code: 'in-doubt' })
    expect(response.idempotencyKey).toBe(sent[0].key)
  })

  test.each([429, 502, 503])('a %i from in front of the server is retried', async (status) => {
    const { url, sent } = await serve(created, { before: [turnAway(2, status)] })
    expect((await quick()(url, POST)).status).toBe(201)
    expect(sent).toHaveLength(3)
  })

  test('a large response and an event stream are handed over while they flow', async () => {
    const { url } = await serve((req, res) => {
      if (req.path === '/events') res.type('text/event-stream').write('data: 1\n\n')
      else res.write(Buffer.alloc(9 * 1024 * 1024))
    })
    for (const path of ['/events', '/large']) {
      const reader = (await quick()(url + path, POST)).body.getReader()
      expect((await reader.read()).value.length).toBeGreaterThan(0)
      await reader.cancel()
    }
  })
})

describe('giving up', () => {
  test('with no answer, the error gives the key, with which a later call gets the outcome', async () => {
    const { url, proxy, runs } = await serve()
    proxy.dropNextReply()
    const error = await quick({ retries: 2, onRetry: proxy.refuse })(url, POST).catch((error) => error)
    expect(error).toBeInstanceOf(OutcomeUnknownError)
    expect(error).toMatchObject({ code: 'outcome-unknown', attempts: 3, cause: expect.any(TypeError) })
    proxy.heal()
    const response = await quick()(url, { ...POST, headers: { 'Idempotency-Key': error.key } })
    expect([await response.json(), runs.length]).toEqual([{ run: 1 }, 1])
  })

  test('on a 5xx, the error has the response', async () => {
    const { url } = await serve((_req, res) => res.status(500).send('broken'))
    const error = await quick({ retries: 0 })(url, POST).catch((error) => error)
    expect(await error.response.text()).toBe('broken')
  })

  test('when every attempt was turned away, the last answer is returned', async () => {
    const store = { get() {}, due() {}, swap: () => Promise.reject(new Error('down')) }
    const { url } = await serve(created, { store })
    const response = await quick({ retries: 0 })(url, POST)
    expect(await response.json()).toMatchObject({ code: 'store-unavailable' })
  })

  test('a refusal after a lost attempt leaves the outcome unknown', async () => {
    const { url, proxy } = await serve(created, { before: [turnAway(9, 429, { 'retry-after': '0' })] })
    proxy.dropNextReply()
    await expect(quick({ retries: 2 })(url, POST)).rejects.toMatchObject({ response: { status: 429 } })
  })

  test('a Retry-After that is too long is not cut short', async () => {
    const { url, sent } = await serve(created, { before: [turnAway(1, 429, { 'retry-after': '3600' })] })
    expect((await quick()(url, POST)).status).toBe(429)
    expect(sent).toHaveLength(1)
  })
})

describe('waiting', () => {
  test('the back-off doubles up to its limit, with jitter', async () => {
    const { url } = await serve(created, { before: [turnAway(5, 502)] })
    const delays = []
    await quick({ baseDelayMs: 2, maxDelayMs: 8, onRetry: ({ delayMs }) => delays.push(delayMs) })(url, POST)
    const shares = [2, 4, 8, 8, 8].map((most, index) => delays[index] / most)
    expect(shares.filter((share) => share >= 0.5 && share <= 1)).toHaveLength(5)
    expect(new Set(shares).size).toBe(5)
  })

  test("an abort ends a back-off, here until a date on the server's clock", async () => {
    const headers = {
      date: new Date(1e12).toUTCString(),
      'retry-after': new Date(1e12 + 3_600_000).toUTCString(),
    }
    const { url, sent } = await serve(created, { before: [turnAway(1, 503, headers)] })
    const controller = new AbortController()
    const onRetry = vi.fn(() => setImmediate(() => controller.abort('closed')))
    const request = new Request(url, { ...POST, signal: controller.signal })
    await expect(quick({ onRetry, maxRetryAfterMs: Infinity })(request)).rejects.toBe('closed')
    expect(Math.floor(onRetry.mock.calls[0][0].delayMs / 1000)).toBe(3600)
    expect(sent).toHaveLength(1)
  })

  test("a Request's signal still ends the call after a garbage collection", async () => {
    const controller = new AbortController()
    const { url } = await serve((_req, res) => {
      collectGarbage()
      controller.abort('closed')
      res.end()
    })
    await expect(quick()(new Request(url, { ...POST, signal: controller.signal }))).rejects.toBe('closed')
  })

  test('a deadline still ends a body that is flowing, through garbage collections', async () => {
    const { url } = await serve((_req, res) => res.type('text/event-stream').write('data: 1\n\n'))
    const collecting = setInterval(() => collectGarbage(), 50)
    onTestFinished(() => clearInterval(collecting))
    const text = quick()(url, { ...POST, signal: AbortSignal.timeout(1000) }).then((answer) => answer.text())
    await expect(text).rejects.toMatchObject({ name: 'TimeoutError' })
  }, 10_000)

  test('an abort ends the wait for a request body that has stalled', async () => {
    const controller = new AbortController()
    const fetch = vi.fn()
    const init = { method: 'POST', body: new ReadableStream(), duplex: 'half', signal: controller.signal }
    const call = quick({ fetch })('http://127.0.0.1/', init)
    controller.abort('closed')
    await expect(call).rejects.toBe('closed')
    expect(fetch).not.toHaveBeenCalled()
  })

  test('an abort ends an attempt, and nothing is sent again', async () => {
    const controller = new AbortController()
    const { url, sent } = await serve(() => controller.abort())
    const onRetry = vi.fn()
    const call = quick({ onRetry, timeoutMs: Infinity })(url, { ...POST, signal: controller.signal })
    await expect(call).rejects.toMatchObject({ name: 'AbortError' })
    expect([sent.length, onRetry.mock.calls.length]).toEqual([1, 0])
  })
})

test('a request that cannot be made, or would lose its key, fails at once', async () => {
  const fetch = vi.fn()
  await expect(quick({ fetch })('not a url', POST)).rejects.toThrow(TypeError)
  await expect(quick({ fetch })('http://127.0.0.1/', { ...POST, mode: 'no-cors' })).rejects.toThrow('no-cors')
  expect(fetch).not.toHaveBeenCalled()
})

test.each([{ retries: -1 }, { timeoutMs: 0 }, { timeout: 5 }, { header: 'a b' }])(
  'the option %j is refused by name',
  (options) => expect(() => createIdempotentFetch(options)).toThrow(`\`${Object.keys(options)}\``),
)
