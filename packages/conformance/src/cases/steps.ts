import assert from 'node:assert/strict'
import type { Attempt } from '@engang/core'
import { assertFresh, assertProblem } from '../app/expectations.ts'
import { down } from '../app/link.ts'
import { booked, fail, unique } from '../app/replies.ts'
import { each, type Topic } from './case.ts'
import { crash, DAY, PAST_LEASE, runsOnce, runsTwice } from './moves.ts'

const BEGINNINGS = {
  'started a step': (attempt: Attempt) => attempt.step('book', async () => fail()).catch(Boolean),
  'taken a downstream key': async (attempt: Attempt) => attempt.downstreamKey('charge'),
}

export const steps: Topic = {
  async 'a finished step is skipped on a rerun, and gives its result'(stage) {
    const effects: string[] = []
    const results: unknown[] = []
    const charge = { at: new Date(0), cents: 10n, receipt: Uint8Array.of(1, 2) }
    const server = await stage.mount({
      options: { recover: 'rerun' },
      async handler({ attempt, run }) {
        results.push(await attempt.step('charge', async () => effects.push('charge') && charge))
        await attempt.step('book', async () => effects.push('book') && run === 1 && fail())
        return booked()
      },
    })
    assertFresh(await server.send(), 500)
    await runsOnce(server)
    assert.deepEqual(effects, ['charge', 'book', 'book'])
    assert.deepEqual(results, [charge, charge])
  },

  async "a finished step outlives its owner's crash"(stage) {
    const gate = stage.gate()
    const dying = await stage.mount({
      async handler({ attempt }) {
        await attempt.step('charge', async () => 'charged')
        await gate.pass()
        return booked()
      },
    })
    dying.abandon()
    await gate.reached
    dying.link.fault = down
    stage.skip(PAST_LEASE)
    const server = await stage.mount({
      options: { recover: 'rerun' },
      handler: async ({ attempt }) => unique(201, { 'x-charge': await attempt.step<string>('charge', fail) }),
    })
    const [rerun] = await runsOnce(server)
    assert.equal(rerun.headers['x-charge'], 'charged')
  },

  async 'a former owner starts no step'(stage) {
    let started = false
    const { server, finish } = await crash(stage, {
      handler: ({ attempt }) => attempt.step('book', async () => (started = true)).then(booked),
    })
    await runsOnce(await stage.mount({ options: { recover: 'rerun' } }))
    server.link.fault = undefined
    await finish()
    assert.equal(started, false)
  },

  async "a step's name cannot be used twice"(stage) {
    const server = await stage.mount({
      async handler({ attempt }) {
        await attempt.step('book', async () => 1)
        await assert.rejects(async () => attempt.step('book', async () => 2), /book/)
        return booked()
      },
    })
    await runsOnce(server)
  },

  ...each(Object.entries(BEGINNINGS), ([name, begin]) => ({
    async [`once a handler has ${name}, its refusal is stored`](stage) {
      const server = await stage.mount({ handler: ({ attempt }) => begin(attempt).then(() => unique(422)) })
      await runsOnce(server, {}, 422)
    },

    async [`once a handler has ${name}, no throw frees the key`](stage) {
      const server = await stage.mount({
        options: { releaseOn: () => true },
        handler: ({ attempt, run }) =>
          begin(attempt).then(() => (run === 1 ? { kind: 'not-found' } : fail())),
      })
      for (const client of ['acme', 'globex']) {
        await server.send({ client })
        assertProblem(await server.send({ client, body: '{}' }), 'mismatch')
      }
    },

    async [`once a handler has ${name}, release() still frees the key`](stage) {
      const server = await stage.mount({
        handler: ({ attempt }) => begin(attempt).then(() => unique(attempt.release() ? 503 : 201)),
      })
      await runsTwice(server, {}, 503)
    },
  })),

  async 'once a step has finished, release() returns false and nothing frees the key'(stage) {
    const server = await stage.mount({
      async handler({ attempt }) {
        await attempt.step('charge', async () => undefined)
        return unique(attempt.release() ? 201 : 400)
      },
    })
    await runsOnce(server, {}, 400)
  },

  async 'a step that finishes after release() keeps the key'(stage) {
    const server = await stage.mount({
      async handler({ attempt }) {
        attempt.release()
        let ran = false
        await attempt.step('charge', async () => (ran = true)).catch(Boolean)
        return unique(ran ? 201 : 503)
      },
    })
    const first = await server.send()
    await server.send()
    assert.equal(server.runs, first.status === 201 ? 1 : 2)
  },

  async 'a downstream key is a valid key, equal across reruns, and its own for each name and operation'(
    stage,
  ) {
    const taken: string[] = []
    const server = await stage.mount({
      options: { recover: 'rerun' },
      handler({ attempt }) {
        taken.push(attempt.downstreamKey('charge'), attempt.downstreamKey('book a parcel ☃'))
        return unique(502)
      },
    })
    await runsTwice(server, {}, 502)
    await server.send({ client: 'globex' })
    assert.deepEqual(taken.slice(2, 4), taken.slice(0, 2))
    assert.equal(new Set(taken).size, 4)
    for (const key of taken) assert.match(key, /^[\w.-]{16,128}$/)
  },

  async 'a downstream key is new once the key was freed or has expired'(stage) {
    const taken = new Set<string>()
    const server = await stage.mount({
      handler({ attempt, run }) {
        taken.add(attempt.downstreamKey('charge'))
        if (run === 1) attempt.release()
        return unique(503)
      },
    })
    await runsTwice(server, {}, 503)
    stage.skip(DAY)
    await server.send()
    assert.equal(taken.size, 3)
  },
}
