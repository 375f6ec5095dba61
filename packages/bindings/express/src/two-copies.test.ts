import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startChild } from '../test/child.ts'
import { expectReplay } from '../test/client.ts'

describe.each(['express4', 'express'])('the built packages on %s', (express) => {
  let server = null
  beforeAll(async () => {
    server = await startChild('./two-copies-server.mjs', { args: [express] })
  })
  afterAll(() => server?.kill())

  describe.each(['esm', 'cjs'])("with the %s binding in front and the other copy's engine", (copy) => {
    const send = (headers, body) => server.send({ path: `/${copy}`, headers, body })

    it('guards a request once, and answers its own refusals', async () => {
      const client = { 'x-client': 'acme' }
      const first = await send(client)
      expect(first.status).toBe(201)
      expectReplay(await send(client), first)
      expect((await send(client, '{}')).code).toBe('mismatch')
      expect((await send({})).code).toBe('scope-missing')
    })

    it('gives the attempt to either copy', async () => {
      expect((await send({ 'x-client': 'globex', 'x-carrier': 'down' })).status).toBe(503)
      expect((await send({ 'x-client': 'globex' })).status).toBe(201)
    })

    it('still sees a throw', async () => {
      await send({ 'x-client': 'initech', 'x-carrier': 'broken' })
      expect((await send({ 'x-client': 'initech' })).status).not.toBe(201)
    })
  })
})
