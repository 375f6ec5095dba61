import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { appendFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { bindingSuite } from '@engang/conformance'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { clientOf, codeOf, replays, upload } from '../test/client.ts'
import { createProject, versions } from '../test/project.ts'

// One file, so that each version is built once. The build includes Next's own type check of the routes.
describe.each(versions)('%s', (_name, next) => {
  let project: Awaited<ReturnType<typeof createProject>>
  beforeAll(async () => {
    project = await createProject(next)
    await project.build()
  }, 600_000)
  afterAll(() => project?.remove())

  describe('next start', () => {
    let server: Awaited<ReturnType<typeof project.run>>
    let url: string
    beforeAll(async () => {
      server = await project.run('start')
      url = `${server.origin}/shop`
    })
    afterAll(() => server?.stop())

    bindingSuite('Pages Router', () => ({ url: `${url}/api/suite`, close() {} }))
    bindingSuite('App Router', () => ({ url: `${url}/suite`, close() {} }))

    it('a handler gets its params, nextUrl and attempt, and headers from middleware stay fresh', async () => {
      const [first, retry] = await replays(clientOf(url), '/parcels/p1?to=Odense')
      expect(JSON.parse(first.text)).toMatchObject({ id: 'P1', to: 'Odense' })
      expect(retry.headers.get('x-request-id')).toMatch(/\w/)
      expect(retry.headers.get('x-request-id')).not.toBe(first.headers.get('x-request-id'))
    })

    it('getAttempt refuses a copy of a guarded request, and names the fix', async () => {
      const refusal = expect.stringContaining('not a copy')
      expect(JSON.parse((await clientOf(url)('/do/copies')).text)).toEqual([1, refusal, refusal])
      expect(JSON.parse((await clientOf(url, null)('/do/copies')).text)).toEqual([1, 1, 1])
    })

    it('one memory store serves every route of both routers', async () => {
      const send = clientOf(url)
      await send('/parcels/p1')
      for (const path of ['/parcels/p2', '/do/cookies', '/api/do/book', '/api/unparsed'])
        expect(codeOf(await send(path))).toBe('mismatch')
    })

    it.each(['/parcels/p%201', '/old/parcels/p1', '/api/do/book', '/old/api/do/book'])(
      'the URL of %s is compared as the client sent it, with its basePath and before any rewrite',
      async (path) => {
        const key = randomUUID()
        const query = '?to=%C3%85rhus%20C&id=7&what&id=8'
        await clientOf(url, key)(path + query)
        const asSent = await clientOf(url, null)('/do/ask-as-sent', { key, url: `/shop${path}${query}` })
        expect(JSON.parse(asSent.text)).toBe(201)
      },
    )

    it.each([
      ['redirect', 'application/json', 307],
      ['redirect', 'application/x-www-form-urlencoded', 303],
      ['redirect', 'application/x-www-form-urlencoded;charset=UTF-8', 307],
      ['redirect', 'multipart/form-data; boundary=x', 303],
      ['permanent-redirect', 'application/json', 308],
      ['immutable-redirect', 'application/json', 303],
    ])('%s after %s is the %i that Next.js gives with no key, and replays', async (what, type, status) => {
      const request = [`/do/${what}`, {}, { headers: { 'content-type': type } }]
      const keyless = await clientOf(url, null)(...request)
      const [first] = await replays(clientOf(url), ...request)
      const shape = (answer) => [answer.status, answer.headers.get('location').replace(/[\w-]{36}/, '')]
      expect(shape(first)).toEqual(shape(keyless))
      expect(first.status).toBe(status)
    })

    it('notFound() frees the key', async () => {
      const send = clientOf(url)
      expect((await send('/do/not-found')).status).toBe(404)
      const [first] = await replays(send, '/do/not-found', { id: 1 })
      expect(first.status).toBe(200)
    })

    it.each(['cookies', 'cookies-then-redirect'])(
      '%s sets cookies for the first caller only',
      async (what) => {
        const [first, retry] = await replays(clientOf(url), `/do/${what}`)
        expect(first.headers.getSetCookie()).toContain('session=secret; Path=/')
        expect(retry.headers.getSetCookie()).toEqual([])
      },
    )

    it.each(['/do/form', '/api/do/book'])('form data at %s counts by its fields and files', async (path) => {
      const send = clientOf(url)
      const [first] = await replays(send, path, upload('fragile'))
      expect(first.text).toMatch(/Århus.*fragile/)
      expect(codeOf(await send(path, upload('sturdy')))).toBe('mismatch')
    })

    it.each(['throw', 'nothing'])('a route that ends with %s leaves the key in doubt', async (what) => {
      const send = clientOf(url)
      expect((await send(`/do/${what}`)).status).toBe(500)
      expect(codeOf(await send(`/do/${what}`))).toBe('in-doubt')
    })

    it('a response that was stored compressed replays decoded', async () => {
      const send = clientOf(url)
      await send('/do/gzip')
      expect(await send('/do/gzip')).toMatchObject({ text: 'booked', replayed: true })
    })

    it("an upstream's compressed response replays", async () => {
      const upstream = createServer((_req, res) =>
        res.writeHead(201, { 'content-encoding': 'gzip' }).end(gzipSync(`booked ${randomUUID()}`)),
      )
      await once(upstream.listen(0, '127.0.0.1'), 'listening')
      onTestFinished(() => upstream.close().closeAllConnections())
      const target = { url: `http://127.0.0.1:${upstream.address().port}` }
      const [first] = await replays(clientOf(url), '/do/upstream', target)
      expect(first.text).toMatch(/^booked/)
    })

    it('the host is asked to wait for a write that the store has not taken', async () => {
      const send = clientOf(url)
      await send('/host', {}, { method: 'PUT' })
      const first = await send('/host')
      expect(JSON.parse((await send('/host', {}, { method: 'DELETE' })).text)).toBeGreaterThan(0)
      expect(await send('/host')).toMatchObject({ text: first.text, replayed: true })
    })

    it('an API route may answer after it has returned', async () => {
      const [first] = await replays(clientOf(url), '/api/do/late')
      expect(first.status).toBe(201)
    })

    it("an API route that throws a carrier's 404 is in doubt, and its 500 replays", async () => {
      const [first] = await replays(clientOf(url), '/api/do/throw')
      expect(first.status).toBe(500)
    })

    it.each([1, 200_000])(
      'an unparsed body of %i behind middleware is compared, and readable',
      async (size) => {
        const send = clientOf(url)
        const [first] = await replays(send, '/api/unparsed', 'a'.repeat(size))
        expect(JSON.parse(first.text).body).toHaveLength(size + 2)
        expect(codeOf(await send('/api/unparsed', `${'a'.repeat(size - 1)}b`))).toBe('mismatch')
      },
    )
  })

  it('next dev keeps the memory store through a hot reload', { timeout: 300_000 }, async () => {
    const server = await project.run('dev')
    onTestFinished(server.stop)
    const url = `${server.origin}/shop`
    const evaluation = async () => (await fetch(`${url}/parcels/p1`)).json()
    const send = clientOf(url)
    const first = await send('/parcels/p1')
    const before = await evaluation()

    await appendFile(join(project.root, 'lib/once.ts'), 'export const edited = true\n')
    await expect.poll(evaluation, { timeout: 120_000, interval: 200 }).not.toBe(before)
    expect(await send('/parcels/p1')).toMatchObject({ status: 201, text: first.text, replayed: true })
  })
})
