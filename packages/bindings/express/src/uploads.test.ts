import { createHash, randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import fileUpload from 'express-fileupload'
import multer from 'multer'
import { describe, expect, it, vi } from 'vitest'
import { scratchFolder, start } from '../test/app.ts'
import { expectReplay } from '../test/client.ts'
import { upload } from '../test/upload.ts'
import { versions } from '../test/versions.ts'

const INVOICE = randomBytes(200_000)
const OTHER_INVOICE = Buffer.concat([INVOICE.subarray(0, -1), Buffer.of(~INVOICE.at(-1))])

const digest = (bytes) => createHash('sha256').update(bytes).digest('hex')

const PARSERS = {
  single: (uploads) => uploads.single('invoice'),
  array: (uploads) => uploads.array('invoice'),
  fields: (uploads) => uploads.fields([{ name: 'invoice' }]),
}

const arrangements = ['before', 'after'].flatMap((order) =>
  ['in memory', 'on disk'].flatMap((place) => Object.keys(PARSERS).map((method) => [method, order, place])),
)

describe.each(versions)('%s', (_, express) => {
  it.each(arrangements)(
    "multer's %s, %s Engang and %s, is compared by content",
    async (method, order, place) => {
      const { app, guard, send } = await start(express)
      const parser = PARSERS[method](multer(place === 'on disk' ? { dest: await scratchFolder() } : {}))
      const handler = vi.fn((req, res) => {
        const file = req.file ?? req.files[0] ?? req.files.invoice[0]
        res.json({ note: req.body.note, digest: digest(file.buffer ?? readFileSync(file.path)) })
      })
      app.post('/parcels', order === 'before' ? [parser, guard()] : [guard(), parser], handler)

      const first = await send(await upload({ file: INVOICE }))
      expect(JSON.parse(first.text)).toEqual({ note: 'fragile', digest: digest(INVOICE) })
      expectReplay(await send(await upload({ file: INVOICE })), first)
      for (const change of [{ file: OTHER_INVOICE }, { name: 'other.pdf' }, { note: 'sturdy' }])
        expect((await send(await upload({ file: INVOICE, ...change }))).code).toBe('mismatch')
      expect(handler).toHaveBeenCalledOnce()
    },
  )

  it('an upload has one fingerprint, wherever multer stands', async () => {
    const { app, guard, send } = await start(express)
    const parser = multer().single('invoice')
    app.use((req, res, next) => (req.get('x-parse') ? parser(req, res, next) : next()))
    app.use(guard(), (_req, res) => res.sendStatus(201))
    const first = await send(await upload())
    const { headers, body } = await upload()
    expectReplay(await send({ headers: { ...headers, 'x-parse': 'first' }, body }), first)
  })

  it.each([
    ['a file', true],
    ['no file', false],
  ])('a form with %s that express-fileupload has parsed is compared by content', async (_, hasFile) => {
    const { app, guard, send } = await start(express)
    app.use(express.json(), fileUpload(), guard(), (req, res) => res.status(201).send(req.body.note))
    const first = await send(await upload({ hasFile }))
    expect(first).toMatchObject({ status: 201, text: 'fragile' })
    expectReplay(await send(await upload({ hasFile })), first)
    for (const change of [{ hasFile: !hasFile }, { hasFile, note: 'sturdy' }, { file: 'two' }])
      expect((await send(await upload(change))).code).toBe('mismatch')
  })

  it('a file that went where Engang cannot read it is an error that names the fix', async () => {
    const { app, guard, send } = await start(express)
    const storage = {
      _handleFile: (_req, file, done) =>
        file.stream.resume().on('end', () => done(null, { bucket: 'invoices' })),
      _removeFile: (_req, _file, done) => done(null),
    }
    const handler = vi.fn()
    app.use(multer({ storage }).single('invoice'), guard(), handler)
    expect(await send(await upload())).toMatchObject({
      status: 500,
      text: expect.stringMatching(/fingerprint/),
    })
    expect(handler).not.toHaveBeenCalled()
  })
})
