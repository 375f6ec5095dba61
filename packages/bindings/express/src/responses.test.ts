import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createReadStream } from 'node:fs'
import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PassThrough, pipeline } from 'node:stream'
import { memoryStore } from '@engang/memory'
import { afterAll, describe, expect, it, vi } from 'vitest'
import { gate, start } from '../test/app.ts'
import { eventually, expectReplay, KEY, settled } from '../test/client.ts'
import { versions } from '../test/versions.ts'

const LABEL = randomBytes(1_000_000)
const folder = await mkdtemp(join(tmpdir(), 'engang-'))
const file = join(folder, 'label.pdf')
await writeFile(file, LABEL)
const archive = join(folder, 'labels.zip')
await writeFile(archive, '')
await truncate(archive, 200_000_000)
afterAll(() => rm(folder, { recursive: true }))

const WAYS = {
  'writeHead with an object': (res) => res.writeHead(201, { Location: '/1', 'X-Tag': ['a', 'b'] }).end('ok'),
  'writeHead with a reason': (res) => res.writeHead(201, 'Booked', { Location: '/1' }).end('ok'),
  'writeHead with a flat list': (res) => res.writeHead(201, ['Location', '/1', 'X-Tag', 'a']).end('ok'),
  'writeHead over setHeader': (res) =>
    res.setHeader('Location', '/0').setHeader('X-Tag', 'a').writeHead(201, { location: '/1' }).end('ok'),
  'writeHead with a numeric length': (res) => res.writeHead(201, { 'Content-Length': 2 }).end('ok'),
  flushHeaders(res) {
    res.status(201).location('/1').flushHeaders()
    res.end('ok')
  },
  'write and end, in several encodings'(res) {
    res.write('Å', 'latin1')
    res.write('00ff', 'hex')
    res.write(Uint8Array.of(1, 2))
    res.end('w6U=', 'base64')
  },
  'writes that wait for their callbacks': (res) =>
    res.write('a', () => res.write('b', 'utf8', () => res.end())),
  'a buffer that is reused after its write'(res) {
    const chunk = Buffer.from('a')
    res.write(chunk, () => res.end(chunk.fill('b')))
  },
  'a status that changes after the first write'(res) {
    res.status(201).write('ok')
    res.statusCode = 400
    res.end()
  },
  'a 204 that was given a body': (res) => res.status(204).end('ignored'),
  sendStatus: (res) => res.sendStatus(202),
  redirect: (res) => res.redirect('/parcels/1'),
  'a header from the front, changed': (res) => res.set('X-Powered-By', 'Parcels').end(),
}

const STREAMS = {
  pipe: (res) => createReadStream(file).pipe(res),
  pipeline: (res) => pipeline(createReadStream(file), res, () => {}),
  sendFile: (res) => res.sendFile(file),
  download: (res) => res.download(file),
}

describe.each(versions)('%s', (_, express) => {
  it.each(Object.entries({ ...WAYS, ...STREAMS }))(
    '%s answers as it does unguarded, and replays',
    async (_, answer) => {
      const { app, guard, send } = await start(express)
      app.post('/unguarded', (_req, res) => answer(res))
      app.post('/parcels', guard(), (_req, res) => answer(res))
      const unguarded = await send({ path: '/unguarded' })
      const first = await send()
      const retry = await send()
      expectReplay(retry, first)
      expectReplay(retry, unguarded)
      expect(first.statusMessage).toBe(unguarded.statusMessage)
    },
  )

  /** Sends a request, and hangs up once `handler` has it. */
  async function hangUpOn(handler) {
    const { app, guard, send } = await start(express)
    const client = new AbortController()
    const closed = gate()
    const spy = vi.fn((req, res) => {
      req.socket.once('close', closed.open)
      handler(res, closed)
      client.abort()
    })
    app.use(guard(), spy)
    await expect(send({ signal: client.signal })).rejects.toThrow()
    const retry = await settled(send)
    expect(retry).toMatchObject({ status: 200, replayed: true })
    expect(retry.bytes.equals(LABEL)).toBe(true)
    expect(spy).toHaveBeenCalledOnce()
  }

  it.each(Object.entries(STREAMS))('%s is stored whole if the client hung up before it', (_, answer) =>
    hangUpOn((res, closed) => closed.then(() => answer(res))),
  )

  it.each(Object.entries(STREAMS))('%s is stored whole if the client hangs up as it starts', (_, answer) =>
    hangUpOn(answer),
  )

  it.each([
    ['pipe', (source, res) => source.pipe(res)],
    ['pipeline', (source, res) => pipeline(source, res, () => {})],
  ])('%s is stored whole if the client hangs up halfway', (_, connect) =>
    hangUpOn((res, closed) => {
      const source = new PassThrough()
      connect(source, res)
      source.write(LABEL.subarray(0, 1000))
      closed.then(() => source.end(LABEL.subarray(1000)))
    }),
  )

  it.each(['before', 'during'])(
    'a file over the limit is closed if its client hangs up %s sendFile',
    async (when) => {
      const { app, guard, port } = await start(express)
      const client = request({ host: '127.0.0.1', port, method: 'POST', headers: { 'idempotency-key': KEY } })
      const sources = []
      app.use(guard({ maxResponseBytes: 10 }), (req, res) => {
        res.on('pipe', (source) => sources.push(source))
        if (when === 'during') return res.sendFile(archive)
        req.socket.once('close', () => res.sendFile(archive))
        client.destroy()
      })
      client
        .on('response', () => client.destroy())
        .on('error', () => {})
        .end()
      await eventually(() => expect(sources).toMatchObject([{ destroyed: true, readableEnded: false }]))
    },
  )

  it('a response that is held back looks sent to the application, and finishes when it goes out', async () => {
    const store = memoryStore()
    const stored = gate()
    const { app, guard, send } = await start(express, {
      ...store,
      async swap(row, expected) {
        if (expected) await stored
        return store.swap(row, expected)
      },
    })
    const seen = []
    const ended = vi.fn()
    const finished = vi.fn()
    app.use(guard(), (_req, res) => {
      res.on('finish', finished)
      seen.push([res.headersSent, res.writableEnded])
      res.write('a')
      seen.push([res.headersSent, res.writableEnded])
      res.end(ended)
      seen.push([res.headersSent, res.writableEnded])
    })
    const first = send()
    await eventually(() => expect(seen.flat()).toEqual([false, false, true, false, true, true]))
    expect(finished).not.toHaveBeenCalled()
    stored.open()
    expect((await first).text).toBe('a')
    await eventually(() => expect([ended.mock.calls.length, finished.mock.calls.length]).toEqual([1, 1]))
  })

  it("a handler that waits for 'close' is told of it in the end, though its client hung up", async () => {
    const told = vi.fn()
    await hangUpOn((res, closed) => {
      once(res, 'close').then(told)
      closed.then(() => res.end(LABEL))
    })
    await eventually(() => expect(told).toHaveBeenCalled())
  })

  it('a cookie or a last-moment header from the front is fresh on a replay', async () => {
    const { app, guard, send } = await start(express)
    let requests = 0
    app.use((_req, res, next) => {
      const number = ++requests
      const { writeHead } = res
      res.cookie('visit', number)
      res.writeHead = (...args) => writeHead.apply(res.set('X-Timing', number), args)
      next()
    })
    app.use(guard(), (_req, res) => res.cookie('session', 'secret').sendStatus(201))
    expect((await send()).headers).toMatchObject({
      'set-cookie': ['visit=1; Path=/', 'session=secret; Path=/'],
      'x-timing': '1',
    })
    expect((await send()).headers).toMatchObject({ 'set-cookie': ['visit=2; Path=/'], 'x-timing': '2' })
  })
})
