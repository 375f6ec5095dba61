import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { setImmediate as turn } from 'node:timers/promises'
import type { Reply } from '../app/binding.ts'
import { assertFresh, assertProblem, assertReplay, isReplay, json } from '../app/expectations.ts'
import { streamed, unique, whole } from '../app/replies.ts'
import { until } from '../app/waiting.ts'
import { read } from '../app/wire.ts'
import { each, type Topic } from './case.ts'
import { MIB, runsOnce, settled } from './moves.ts'

async function* inChunks(body: Buffer, size: number): AsyncIterable<Uint8Array> {
  for (let start = 0; start < body.length; start += size) yield await turn(body.subarray(start, start + size))
}

/** Each gives a reply and the bytes that it must arrive as. */
const BODIES: Record<string, () => [Reply, Buffer]> = {
  'an empty 200': () => [whole(Buffer.alloc(0)), Buffer.alloc(0)],
  'text with a byte order mark, NUL and emoji'() {
    const body = Buffer.from('\uFEFFÅrhus\0 📦\r\n')
    return [whole(body, 'text/plain; charset=utf-8'), body]
  },
  'text that is not UTF-8'() {
    const body = Buffer.from('Århus', 'latin1')
    return [whole(body, 'text/plain; charset=iso-8859-1'), body]
  },
  'a PDF'() {
    const body = Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(50_000)])
    return [whole(body, 'application/pdf'), body]
  },
  '2 MB of JSON'() {
    const value = { label: randomBytes(MIB).toString('hex') }
    return [{ kind: 'json', status: 200, headers: {}, value }, Buffer.from(JSON.stringify(value))]
  },
  'a stream that splits its characters'() {
    const body = Buffer.from('📦📦📦')
    return [streamed(inChunks(body, 3), 'text/plain; charset=utf-8'), body]
  },
  'a stream of exactly 8 MiB'() {
    const body = randomBytes(8 * MIB)
    return [streamed(inChunks(body, MIB / 4)), body]
  },
}

export const responses: Topic = {
  ...each(Object.entries(BODIES), ([name, make]) => ({
    async [`${name} replays byte for byte`](stage) {
      const [reply, body] = make()
      const [first] = await runsOnce(await stage.mount({ handler: () => reply }), {}, 200)
      assert.ok(first.body.equals(body))
    },
  })),

  async 'a 204 replays with no body'(stage) {
    const server = await stage.mount({
      handler: () => ({ kind: 'bytes', status: 204, headers: {}, body: null }),
    })
    const [, retry] = await runsOnce(server, { method: 'DELETE' }, 204)
    assert.equal(retry.body.length, 0)
  },

  async 'a redirect replays with its status and Location'(stage) {
    const server = await stage.mount({
      handler: ({ run }) => ({ kind: 'redirect', location: `/parcels/${run}` }),
    })
    for (const [client, type] of [
      ['1', 'application/json'],
      ['2', 'application/x-www-form-urlencoded'],
    ]) {
      const first = await server.send({ client, type })
      assert.match(`${first.status} ${first.headers.location}`, new RegExp(`^30\\d .*/parcels/${client}$`))
      assertReplay(await server.send({ client, type }), first)
    }
  },

  async "the handler's headers replay"(stage) {
    const headers = {
      location: '/parcels/1',
      etag: '"v1"',
      'cache-control': 'no-store',
      'x-tracking': 'a, b',
    }
    for (const answer of await runsOnce(await stage.mount({ handler: () => unique(201, headers) })))
      for (const [name, value] of Object.entries(headers)) assert.equal(answer.headers[name], value)
  },

  async "headers from middleware in front are fresh on a replay, and on Engang's own answers"(stage) {
    const server = await stage.mount()
    for (const [id, body] of [
      ['first', '[1]'],
      ['replay', '[1]'],
      ['mismatch', '[2]'],
    ])
      assert.equal((await server.send({ body, headers: { 'x-request-id': id } })).headers['x-request-id'], id)
    assert.equal((await server.send({ body: '[1]' })).headers['x-request-id'], undefined)
    assert.equal(server.runs, 1)
  },

  async 'Set-Cookie goes to the first caller, and is neither stored nor replayed'(stage) {
    const server = await stage.mount({ handler: () => unique(201, { 'Set-Cookie': 'session=secret' }) })
    let stored = ''
    server.link.fault = async (apply) => {
      const found = await apply()
      stored += found?.value
      return found
    }
    const [first, retry] = await runsOnce(server)
    assert.deepEqual(
      [first.headers['set-cookie'], retry.headers['set-cookie']],
      [['session=secret'], undefined],
    )
    assert.doesNotMatch(stored, /secret/)
  },

  async 'a stream is held back until it ends, and is stored though its client hangs up'(stage) {
    const gate = stage.gate()
    async function* chunks(): AsyncIterable<Uint8Array> {
      yield Buffer.from('first half, ')
      await gate.pass()
      yield Buffer.from('second half')
    }
    const server = await stage.mount({ handler: () => streamed(chunks()) })
    const client = new AbortController()
    const head = server.open({ signal: client.signal })
    await gate.reached
    assertProblem(await server.send(), 'in-progress')
    client.abort()
    await assert.rejects(head)
    assertProblem(await server.send(), 'in-progress')
    gate.open()
    const retry = await settled(server)
    assert.deepEqual([String(retry.body), isReplay(retry), server.runs], ['first half, second half', true, 1])
  },

  async 'a response over 8 MiB reaches its first caller whole, and is not kept'(stage) {
    const body = randomBytes(8 * MIB + 1)
    const server = await stage.mount({ handler: () => whole(body), options: { recover: 'rerun' } })
    const first = await server.send()
    assertFresh(first, 200)
    assert.ok(first.body.equals(body))
    const retry = await server.send()
    assertProblem(retry, 'result-not-kept')
    assert.equal(json(retry).originalStatus, 200)
    assert.equal(server.runs, 1)
  },

  async 'maxResponseBytes is the largest response that is kept'(stage) {
    const body = randomBytes(1001)
    const server = await stage.mount({
      options: { maxResponseBytes: 1000 },
      handler: ({ run }) => streamed(inChunks(run === 1 ? body : body.subarray(1), 300)),
    })
    assert.ok((await server.send()).body.equals(body))
    assertProblem(await server.send(), 'result-not-kept')
    await runsOnce(server, { client: 'globex' }, 200)
  },

  async 'a refusal that is too large to keep still frees the key'(stage) {
    const server = await stage.mount({ options: { maxResponseBytes: 10 }, handler: () => unique(422) })
    assertFresh(await server.send(), 422)
    assertFresh(await server.send(), 422)
  },

  async 'past the limit, a stream goes no faster than its client reads'(stage) {
    const total = 1024
    const chunk = Buffer.alloc(MIB / 16)
    let made = 0
    async function* chunks(): AsyncIterable<Uint8Array> {
      for (; made < total; made++) yield chunk
    }
    const server = await stage.mount({
      options: { maxResponseBytes: 1000 },
      handler: () => streamed(chunks()),
    })
    const response = await server.open({})
    let seen = -1
    await until('the stream stalls', () => {
      const stalled = seen === made
      seen = made
      return stalled
    })
    assert.ok(made < total, 'The whole stream was taken while its client read nothing.')
    let received = 0
    for await (const part of response) received += part.length
    assert.equal(received, total * chunk.length)
    assertProblem(await server.send(), 'result-not-kept')
  },

  async 'an event stream flows at once, and is not kept'(stage) {
    const gate = stage.gate()
    async function* events(): AsyncIterable<Uint8Array> {
      yield Buffer.from('data: booked\n\n')
      await gate.pass()
      yield Buffer.from('data: shipped\n\n')
    }
    const server = await stage.mount({ handler: () => streamed(events(), 'text/event-stream') })
    const response = await server.open({})
    await once(response, 'readable')
    assertProblem(await server.send(), 'result-not-kept')
    gate.open()
    assert.equal(String((await read(response)).body), 'data: booked\n\ndata: shipped\n\n')
    assert.equal(server.runs, 1)
  },
}
