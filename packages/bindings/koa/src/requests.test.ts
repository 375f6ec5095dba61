import { readFileSync } from 'node:fs'
import { webhook } from '@engang/core/http'
import { getAttempt } from '@engang/koa'
import { bodyParser } from '@koa/bodyparser'
import multer from '@koa/multer'
import Router from '@koa/router'
import { koaBody } from 'koa-body'
import mount from 'koa-mount'
import { describe, expect, it } from 'vitest'
import { scratchFolder } from '../../express/test/app.ts'
import { expectReplay, settled } from '../../express/test/client.ts'
import { upload } from '../../express/test/upload.ts'
import { start } from '../test/app.ts'
import { versions } from '../test/versions.ts'

const echo = (ctx) => Object.assign(ctx, { status: 201, body: ctx.request.body })

const KEEPING_RAW = {
  '@koa/bodyparser': () => bodyParser(),
  'koa-body with includeUnparsed': () => koaBody({ includeUnparsed: true }),
}

const UPLOADS = {
  'koa-body': (dest) => koaBody({ multipart: true, formidable: { uploadDir: dest } }),
  'multer in memory': () => multer().single('invoice'),
  'multer on disk': (dest) => multer({ dest }).single('invoice'),
}

const inOrder = (order, parser, guard) => (order === 'before' ? [parser, guard] : [guard, parser])
const arrangements = (parsers) =>
  Object.entries(parsers).flatMap(([name, make]) => ['before', 'after'].map((order) => [name, order, make]))

describe.each(versions)('%s', (_, Koa) => {
  it.each(arrangements({ ...KEEPING_RAW, 'koa-body': () => koaBody() }))(
    'with %s %s Engang, a body is compared by meaning and reaches the handler',
    async (_, order, parser) => {
      const { send } = await start(Koa, (guard) => [...inOrder(order, parser(), guard()), echo])
      expect((await send({ body: '{"a":' })).status).toBe(400)
      const first = await send({ body: '{"a":1,"b":2}' })
      expect(first.text).toBe('{"a":1,"b":2}')
      expectReplay(await send({ body: '{ "b": 2, "a": 1 }' }), first)
      expect((await send({ body: '{"a":1,"b":3}' })).code).toBe('mismatch')
    },
  )

  it.each(arrangements(KEEPING_RAW))(
    'with %s %s Engang, integers above 2^53 differ',
    async (_, order, parser) => {
      const { send } = await start(Koa, (guard) => [...inOrder(order, parser(), guard()), echo])
      expect((await send({ body: '{"id":9007199254740992}' })).status).toBe(201)
      expect((await send({ body: '{"id":9007199254740993}' })).code).toBe('mismatch')
    },
  )

  it.each(arrangements(KEEPING_RAW))('with %s %s Engang, verify gets the bytes', async (_, order, parser) => {
    const body = '{ "id": "Århus" }'
    const options = webhook('stripe', { verify: ({ rawBody }) => rawBody.equals(Buffer.from(body)) })
    const { send } = await start(Koa, (guard) => [...inOrder(order, parser(), guard(options)), echo])
    expect((await send({ body: '{"id":"Århus"}' })).code).toBe('signature-invalid')
    expect(await send({ body })).toMatchObject({ status: 201, replayed: false })
    expect(await send({ body })).toMatchObject({ status: 201, replayed: true })
  })

  it.each(arrangements(UPLOADS))(
    'with %s %s Engang, an upload is compared by content',
    async (_, order, make) => {
      const parser = make(await scratchFolder())
      const handler = (ctx) => {
        const file = ctx.request.file ?? ctx.request.files.invoice
        ctx.body = `${ctx.request.body.note} ${file.buffer ?? readFileSync(file.path ?? file.filepath)}`
      }
      const { send } = await start(Koa, (guard) => [...inOrder(order, parser, guard()), handler])
      const first = await send(await upload())
      expect(first.text).toBe('fragile one')
      expectReplay(await send(await upload()), first)
      for (const change of [{ file: 'two' }, { name: 'other.pdf' }, { note: 'sturdy' }])
        expect((await send(await upload(change))).code).toBe('mismatch')
    },
  )

  it("multer's refusal behind Engang frees the key where it is rendered as one", async () => {
    const renderError = (ctx, next) => next().catch(() => Object.assign(ctx, { status: 413 }))
    const parser = multer({ limits: { fileSize: 2 } }).single('invoice')
    const { send, state } = await start(Koa, (guard) => [renderError, guard(), parser, echo])
    expect([(await send(await upload())).status, await state()]).toEqual([413, 'new'])
  })

  it('a parser behind Engang still gets the body of a client that has hung up', async () => {
    const client = new AbortController()
    const checkPermission = (ctx, next) => {
      client.abort()
      return new Promise((resolve) => ctx.socket.once('close', resolve)).then(next)
    }
    const { send } = await start(Koa, (guard) => [guard(), checkPermission, bodyParser(), echo])
    await expect(send({ signal: client.signal })).rejects.toThrow()
    expect(await settled(send)).toMatchObject({ status: 201, text: '{"weight":2}' })
  })

  it('an application under two mount paths has two paths', async () => {
    const { send } = await start(Koa, (guard) => {
      const api = new Koa().use(guard()).use(bodyParser()).use(echo)
      return [mount('/v1', api), mount('/v2', api)]
    })
    const first = await send({ path: '/v1/parcels' })
    expectReplay(await send({ path: '/v1/parcels' }), first)
    expect((await send({ path: '/v2/parcels' })).code).toBe('mismatch')
  })

  it('a guard on the application, the router and the route runs the handler once', async () => {
    const handler = (ctx) =>
      Object.assign(ctx, { body: [ctx.params.id, getAttempt(ctx).downstreamKey('dhl')] })
    const { send } = await start(Koa, (guard) => [
      guard(),
      new Router().use(guard()).post('/parcels/:id', guard(), handler).routes(),
    ])
    const first = await send({ path: '/parcels/7' })
    expect(JSON.parse(first.text)).toEqual(['7', expect.any(String)])
    expectReplay(await send({ path: '/parcels/7' }), first)
  })
})

describe.each(versions)('getAttempt on %s', (_, Koa) => {
  it.each(['req', 'request', 'res', 'response'])('refuses ctx.%s, and names the fix', async (member) => {
    const handler = async (ctx) => {
      ctx.body = await Promise.resolve(ctx[member]).then(getAttempt).catch(String)
    }
    const { send } = await start(Koa, (guard) => [guard(), handler])
    expect((await send()).text).toContain("getAttempt takes Koa's `ctx`")
  })
})
