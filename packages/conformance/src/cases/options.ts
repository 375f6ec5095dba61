import assert from 'node:assert/strict'
import { assertFresh, assertProblem, assertReplay } from '../app/expectations.ts'
import { booked, fail, unique } from '../app/replies.ts'
import { KEY } from '../app/server.ts'
import { each, parsedOrNot, type Topic } from './case.ts'
import { runsOnce, runsTwice } from './moves.ts'

export const options: Topic = {
  async 'required refuses a write with no key'(stage) {
    const server = await stage.mount({ options: { required: true } })
    assertProblem(await server.send({ key: null }), 'key-missing')
    assert.equal(server.runs, 0)
    await runsOnce(server)
  },

  async 'methods chooses what is guarded'(stage) {
    const server = await stage.mount({ options: { methods: ['PUT', 'GET'] } })
    await runsTwice(server)
    await runsOnce(server, { method: 'PUT' })
    await runsOnce(server, { method: 'GET', type: null, client: 'globex' })
  },

  async 'header and replayHeader rename the two headers'(stage) {
    const server = await stage.mount({ options: { header: 'X-Once', replayHeader: 'Idempotent-Replayed' } })
    await runsTwice(server)
    const draft = { key: null, headers: { 'x-once': KEY } }
    const [first, retry] = [await server.send(draft), await server.send(draft)]
    assert.deepEqual(retry.body, first.body)
    assert.equal(first.headers['idempotent-replayed'], undefined)
    assert.equal(retry.headers['idempotent-replayed'], 'true')
    assert.equal(retry.headers['idempotency-replayed'], undefined)
  },

  async 'keyPattern replaces the rule for keys, even with a g flag'(stage) {
    const server = await stage.mount({ options: { keyPattern: /^order:\d+$/g } })
    assertProblem(await server.send(), 'key-invalid')
    await runsOnce(server, { key: 'order:1' })
  },

  async 'key takes the key from elsewhere in the request'(stage) {
    const server = await stage.mount({ options: { key: (request) => stage.header(request, 'x-order') } })
    await runsTwice(server)
    await runsOnce(server, { key: null, headers: { 'x-order': KEY } })
  },

  async "fingerprint's value stands in for the body, and the path still counts"(stage) {
    const server = await stage.mount({
      options: { fingerprint: (request) => ({ order: stage.header(request, 'x-order') }) },
    })
    const headers = { 'x-order': '1' }
    const first = await server.send({ headers })
    assertReplay(await server.send({ headers, body: '{}' }), first)
    assertProblem(await server.send({ headers: { 'x-order': '2' } }), 'mismatch')
    assertProblem(await server.send({ headers, path: '/labels' }), 'mismatch')
  },

  ...parsedOrNot((parsed) => ({
    async 'ignoreFields leaves those paths out of the fingerprint, and no others'(stage) {
      const server = await stage.mount({ parsed, options: { ignoreFields: ['sentAt', 'trace.id'] } })
      const first = await server.send({ body: '{"id":1,"sentAt":1,"trace":{"id":1,"sentAt":1}}' })
      assertReplay(await server.send({ body: '{"id":1,"trace":{"id":2,"sentAt":1}}' }), first)
      assertProblem(await server.send({ body: '{"id":2,"trace":{"sentAt":1}}' }), 'mismatch')
      assertProblem(await server.send({ body: '{"id":1,"trace":{"sentAt":2}}' }), 'mismatch')
    },
  })),

  async 'releaseStatus chooses which answers free the key'(stage) {
    const server = await stage.mount({
      options: { releaseStatus: (status, header) => status === 409 && header('x-refused') === 'yes' },
      handler: ({ run }) => (run <= 2 ? unique(409, { 'X-Refused': 'yes' }) : unique(400)),
    })
    await runsTwice(server, {}, 409)
    await runsOnce(server, {}, 400)
  },

  async 'replayHeaders adds and removes headers, and leaves the rest to the default'(stage) {
    const chosen: Record<string, boolean> = { 'set-cookie': true, 'x-private': false }
    const server = await stage.mount({
      options: { replayHeaders: (name) => chosen[name] },
      handler: () => unique(201, { 'Set-Cookie': 'cart=1', 'X-Private': 'a', 'X-Public': 'b' }),
    })
    const [first, { headers }] = await runsOnce(server)
    assert.equal(first.headers['x-private'], 'a')
    assert.deepEqual(
      [headers['set-cookie'], headers['x-private'], headers['x-public']],
      [['cart=1'], undefined, 'b'],
    )
  },

  ...each(['key', 'fingerprint', 'meta'], (hook) => ({
    async [`if ${hook} throws, nothing runs and the key stays usable`](stage) {
      const server = await stage.mount({ options: { [hook]: fail } })
      assertFresh(await server.send(), 500)
      assert.equal(server.runs, 0)
      await runsOnce(await stage.mount())
    },
  })),

  ...each(['releaseStatus', 'replayHeaders'], (hook) => ({
    async [`if ${hook} throws, the caller is answered and nothing runs again`](stage) {
      const server = await stage.mount({
        options: { [hook]: fail },
        handler: () => unique(201, { 'x-a': 'b' }),
      })
      await server.send()
      await server.send()
      assert.equal(server.runs, 1)
    },
  })),

  ...each(['ttlMs', 'waitMs', 'maxRunMs', 'maxRequestBytes', 'maxResponseBytes', 'recover'], (name) => ({
    async [`a bad ${name} is refused at once, by name`](stage) {
      await assert.rejects(stage.mount({ options: { [name]: -1 } }), new RegExp(name))
    },
  })),

  async 'a request is guarded once, however often it is mounted'(stage) {
    const server = await stage.mount({ again: {} })
    await runsOnce(server)
    assert.equal(server.link.calls, 3)
    await runsTwice(server, { key: null })
  },

  async 'a second mount still guards what the first let through'(stage) {
    const server = await stage.mount({
      options: { methods: ['PUT'] },
      again: {},
      handler: ({ attempt, run }) => (run === 1 && attempt.release() ? unique(503) : booked()),
    })
    assertFresh(await server.send(), 503)
    await runsOnce(server)
  },

  async 'a second mount can require the key that the first leaves optional'(stage) {
    const server = await stage.mount({ again: { required: true } })
    assertProblem(await server.send({ key: null }), 'key-missing')
    await runsOnce(server)
  },
}
