import assert from 'node:assert/strict'
import { assertDoubt, assertFresh, assertProblem, assertReplay } from '../app/expectations.ts'
import { booked, fail, unique } from '../app/replies.ts'
import { each, type Topic } from './case.ts'
import { ID, runsOnce, runsTwice } from './moves.ts'

const CORRECTED = { body: '{"weight":3}' }

const REFUSALS = [400, 401, 403, 404, 405, 406, 413, 415, 422, 428]

const LOOKALIKES = {
  "a carrier's error that carries status 404": { status: 404, statusCode: 404 },
  'a bare ZodError': { name: 'ZodError', issues: [] },
}

export const refusals: Topic = {
  ...each(REFUSALS, (status) => ({
    async [`a ${status} frees the key for a corrected payload`](stage) {
      const server = await stage.mount({ handler: ({ run }) => unique(run <= 2 ? status : 201) })
      await runsTwice(server, {}, status)
      await runsOnce(server, CORRECTED)
    },
  })),

  async 'a 429 with Retry-After frees the key'(stage) {
    await runsTwice(await stage.mount({ handler: () => unique(429, { 'Retry-After': '1' }) }), {}, 429)
  },

  ...each([200, 202, 402, 409, 410, 412, 423], (status) => ({
    async [`a ${status} is stored, and is in no doubt`](stage) {
      const server = await stage.mount({ handler: () => unique(status), options: { recover: 'rerun' } })
      await runsOnce(server, {}, status)
      assertProblem(await server.send(CORRECTED), 'mismatch')
    },
  })),

  async 'a refusal is freed before it is sent'(stage) {
    const server = await stage.mount({ handler: () => unique(400) })
    server.link.fault = (apply) => new Promise((resolve) => setTimeout(resolve, 50)).then(apply)
    assertFresh(await server.send(), 400)
    await runsOnce(await stage.mount(), CORRECTED)
  },

  async "the framework's own thrown 404 frees the key"(stage) {
    const server = await stage.mount({ handler: ({ run }) => (run === 1 ? { kind: 'not-found' } : booked()) })
    assertFresh(await server.send(), 404)
    await runsOnce(server, CORRECTED)
  },

  ...each(Object.entries(LOOKALIKES), ([name, fields]) => ({
    async [`${name} frees nothing`](stage) {
      const server = await stage.mount({
        handler: () => Promise.reject(Object.assign(new Error('Thrown on purpose.'), fields)),
      })
      const first = await server.send()
      assertDoubt(await server.send(), first)
      assert.equal((await server.once.inspect(ID)).state, 'in-doubt')
      assert.equal(server.runs, 1)
    },
  })),

  async 'an error frees the key if releaseOn accepts it, and only then'(stage) {
    const invalid = new Error('The parcel is invalid, on purpose.')
    const server = await stage.mount({
      options: { releaseOn: (error) => error === invalid },
      handler: ({ run }) => (run === 1 ? Promise.reject(invalid) : fail()),
    })
    await runsTwice(server, {}, 500)
    await server.send()
    assert.equal(server.runs, 2)
  },

  async 'a releaseOn that throws frees nothing'(stage) {
    const server = await stage.mount({ options: { releaseOn: fail }, handler: fail })
    const first = await server.send()
    assertDoubt(await server.send(), first)
    assert.equal(server.runs, 1)
  },

  async 'release() lets the retry of a 503 run'(stage) {
    const server = await stage.mount({
      handler: ({ attempt, run }) => (run === 1 && attempt.release() ? unique(503) : booked()),
    })
    assertFresh(await server.send(), 503)
    await runsOnce(server)
  },

  async 'release() frees the key of a handler that then throws'(stage) {
    await runsTwice(
      await stage.mount({ handler: ({ attempt }) => (attempt.release() ? fail() : booked()) }),
      {},
      500,
    )
  },

  async 'release() takes effect only when the attempt ends'(stage) {
    const gate = stage.gate()
    const server = await stage.mount({
      async handler({ attempt }) {
        attempt.release()
        await gate.pass()
        return unique(503)
      },
    })
    const first = server.send()
    await gate.reached
    assertProblem(await server.send(), 'in-progress')
    gate.open()
    assertFresh(await first, 503)
    assertFresh(await server.send(), 503)
  },

  async 'a refused rerun puts the doubt back as it was'(stage) {
    const plain = await stage.mount({ handler: () => unique(502) })
    const first = await plain.send()
    const rerunning = await stage.mount({
      options: { recover: 'rerun' },
      handler: ({ attempt, run }) => (run === 2 && attempt.release() ? unique(503) : unique(400)),
    })
    for (const status of [400, 503]) {
      assertFresh(await rerunning.send(), status)
      assertReplay(await plain.send(), first)
      assertProblem(await rerunning.send(CORRECTED), 'mismatch')
    }
    assert.equal(plain.runs, 1)
  },
}
