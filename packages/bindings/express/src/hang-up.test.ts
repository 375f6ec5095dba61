import { once } from 'node:events'
import multer from 'multer'
import { describe, expect, it } from 'vitest'
import { gate, start } from '../test/app.ts'
import { settled } from '../test/client.ts'
import { upload } from '../test/upload.ts'
import { versions } from '../test/versions.ts'

describe.each(versions)('%s', (_, express) => {
  describe.each(['end', 'close'])("from the socket's %s on", (event) => {
    it.each([
      ['express.json', express.json(), () => ({ body: '{"note":"fragile"}' })],
      ['multer', multer().single('invoice'), () => upload({ file: 'a'.repeat(200_000) })],
    ])('%s still gets the body of a client that has hung up', async (_, parser, makeRequest) => {
      const { app, guard, send } = await start(express)
      const client = new AbortController()
      const checkPermission = (req, _res, next) => {
        req.socket.once(event, () => next())
        client.abort()
      }
      app.use(guard(), checkPermission, parser, (req, res) => res.status(201).send(req.body?.note))
      const request = await makeRequest()
      await expect(send({ ...request, signal: client.signal })).rejects.toThrow()
      expect(await settled(() => send(request))).toMatchObject({ status: 201, text: 'fragile' })
    })
  })

  it.each(['before', 'after'])(
    'an event stream that leaves the body unread hears of a hang-up %s its head',
    async (when) => {
      const { app, guard, send } = await start(express)
      const client = new AbortController()
      const heard = gate()
      app.use(guard(), async (req, res) => {
        req.on('close', () => heard.open(req.aborted))
        client.abort()
        if (when === 'before') await once(req.socket, 'close')
        res.type('text/event-stream').flushHeaders()
      })
      await expect(send({ signal: client.signal })).rejects.toThrow()
      expect(await heard).toBe(true)
    },
  )
})
