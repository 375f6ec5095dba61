import { once as event } from 'node:events'
import { createOnce } from '@engang/core'
import { idempotency } from '@engang/express'
import { memoryStore } from '@engang/memory'
import { context, metrics, SpanStatusCode, trace } from '@opentelemetry/api'
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics'
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node'
import express from 'express'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { observeInDoubt, telemetry } from './index.ts'

const ID = { scope: 'secret-scope', key: 'secret-key' }
const fail = () => Promise.reject(new RangeError('down'))

class Reader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

function sdk({ global = true } = {}) {
  const exporter = new InMemorySpanExporter()
  const reader = new Reader()
  const tracerProvider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] })
  const meterProvider = new MeterProvider({ readers: [reader] })
  if (global) {
    tracerProvider.register()
    metrics.setGlobalMeterProvider(meterProvider)
  }
  const all = async () =>
    (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics)
  return {
    providers: { tracerProvider, meterProvider },
    all,
    spans: (name = '') => exporter.getFinishedSpans().filter((span) => span.name.startsWith(name)),
    /** A metric's values, by the values of their attributes. */
    async metric(name) {
      const points = (await all()).find(({ descriptor }) => descriptor.name === name)?.dataPoints ?? []
      return Object.fromEntries(
        points.map(({ attributes, value }) => [Object.values(attributes).join(' '), value]),
      )
    },
  }
}

afterEach(() => {
  for (const api of [trace, metrics, context]) api.disable()
})

test('each call is counted once, by its outcome', async () => {
  const { metric } = sdk()
  const once = createOnce({ store: memoryStore(), onEvent: telemetry() })
  const run = (key, work, options, payload) =>
    once.run({ scope: 's', key, payload }, work, options).catch(() => {})
  for (const payload of [1, 1, 1, 2]) await run('a', () => 1, {}, payload)
  await run('b', fail, { releaseOn: () => true })
  await run('c', fail)
  await run('c', fail)
  await run('c', fail, { recover: () => ({ value: 1 }) })
  await run('d', () => Symbol())
  expect(await metric('engang.outcomes')).toEqual({
    'run completed': 1,
    'run replayed': 3,
    'run mismatch refused': 1,
    'run released': 1,
    'run in-doubt': 1,
    'run in-doubt refused': 1,
    'run result-not-kept': 1,
  })
  expect(await metric('engang.events')).toEqual({ 'run started': 4, 'run value recovered': 1 })
})

test("an attempt's span and histogram cover its duration", async () => {
  const { metric, spans } = sdk()
  let time = Date.now()
  const once = createOnce({ store: memoryStore(), onEvent: telemetry(), now: () => time })
  await once.run(ID, ({ step }) => step('book', () => (time += 2000)))
  expect(await metric('engang.attempt.duration')).toMatchObject({ 'run completed': { count: 1, sum: 2 } })
  expect(spans('engang.attempt')).toMatchObject([
    { duration: [2, 0], attributes: { 'engang.outcome': 'completed', 'engang.attempt': 1 } },
  ])
  expect(spans('engang.step')).toMatchObject([{ attributes: { 'engang.step': 'book' } }])
})

test('store calls are timed, and one that fails is an error', async () => {
  const { metric, spans } = sdk()
  const store = memoryStore()
  const once = createOnce({ store, onEvent: telemetry() })
  await once.run(ID, () => 1)
  vi.spyOn(store, 'get').mockImplementation(fail)
  await once.inspect(ID).catch(() => {})
  expect(await metric('engang.store.duration')).toMatchObject({
    'run swap': { count: 2 },
    'run get RangeError': { count: 1 },
  })
  expect(spans('engang.store.get')).toMatchObject([
    { status: { code: SpanStatusCode.ERROR }, events: [{ attributes: { 'exception.message': 'down' } }] },
  ])
})

test("concurrent requests' spans are children of their own request's span", async () => {
  const { spans } = sdk()
  const app = express()
  app.use((req, _res, next) =>
    trace.getTracer('test').startActiveSpan(req.get('idempotency-key'), (span) => {
      span.end()
      next()
    }),
  )
  const once = createOnce({ store: memoryStore(), onEvent: telemetry({ identify: true }) })
  app.post('/', idempotency(once, { scope: 's' }), (_req, res) => setImmediate(() => res.end()))
  const server = app.listen(0, '127.0.0.1')
  await event(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const post = (name) =>
    fetch(`http://127.0.0.1:${server.address().port}`, {
      method: 'POST',
      headers: { 'idempotency-key': name.repeat(16) },
    })
  for (const _ of ['first', 'replay']) await Promise.all(['a', 'b'].map(post))
  expect([spans('engang.attempt').length, spans('engang.replayed').length]).toEqual([2, 2])
  for (const span of spans('engang')) {
    const parent = spans().find((other) => other.spanContext().spanId === span.parentSpanContext.spanId)
    expect(parent.name).toBe(span.attributes['engang.key'])
  }
})

test.each([false, true])('with identify: %s, no metric holds a key, a scope or a step', async (identify) => {
  const { all, spans, providers } = sdk({ global: false })
  const once = createOnce({ store: memoryStore(), onEvent: telemetry({ ...providers, identify }) })
  await once.run({ ...ID, payload: 'private' }, ({ step }) => step('private step', () => 1))
  expect(await all()).toHaveLength(4)
  expect(JSON.stringify(await all())).not.toMatch(/secret|private/)
  expect(JSON.stringify(spans().map(({ attributes }) => attributes)).includes('secret')).toBe(identify)
})

test('a listener that was made and used before the SDK started reports once it has', async () => {
  const once = createOnce({ store: memoryStore(), onEvent: telemetry() })
  await once.run(ID, () => 1)
  const { metric, spans } = sdk()
  await once.run(ID, () => 1)
  expect(await metric('engang.outcomes')).toEqual({ 'run replayed': 1 })
  expect(spans('engang.replayed')).toHaveLength(1)
})

test('the gauge counts the doubt that another process left without an event, until it is settled', async () => {
  const { metric } = sdk()
  const store = memoryStore()
  await new Promise((started) => createOnce({ store }).run(ID, () => new Promise(() => started())))
  const once = createOnce({ store, now: () => Date.now() + 60_000 })
  const stop = observeInDoubt(once)
  expect(await metric('engang.in_doubt')).toEqual({ run: 1, http: 0, graphql: 0, webhook: 0 })
  await once.resolve(ID, { value: 1 })
  expect(await metric('engang.in_doubt')).toMatchObject({ run: 0 })
  stop()
  const due = vi.spyOn(store, 'due')
  await metric('engang.in_doubt')
  expect(due).not.toHaveBeenCalled()
})

test('a bad argument is refused at once', () => {
  expect(() => telemetry({ tracer: {} })).toThrow('`tracer`')
  expect(() => telemetry({ meterProvider: {} })).toThrow('`meterProvider`')
  expect(() => observeInDoubt(memoryStore())).toThrow('createOnce')
})
