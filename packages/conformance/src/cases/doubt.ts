import assert from 'node:assert/strict'
import { assertDoubt, assertFresh, assertProblem, assertReplay } from '../app/expectations.ts'
import { down } from '../app/link.ts'
import { fail, streamed, unique } from '../app/replies.ts'
import { until } from '../app/waiting.ts'
import { each, type Topic } from './case.ts'
import { crash, DAY, hold, ID, inDoubt, PAST_LEASE, runsOnce, settled } from './moves.ts'

export const doubt: Topic = {
  ...each([408, 429, 500, 502, 503, 504], (status) => ({
    async [`a bare ${status} is in doubt, and is replayed`](stage) {
      const server = await stage.mount({ handler: () => unique(status) })
      await runsOnce(server, {}, status)
      assert.equal((await server.once.inspect(ID)).state, 'in-doubt')
      assertProblem(await server.send({ body: '{}' }), 'mismatch')
    },
  })),

  async 'a 503 with Retry-After is still in doubt'(stage) {
    await runsOnce(await stage.mount({ handler: () => unique(503, { 'retry-after': '1' }) }), {}, 503)
  },

  async 'a handler that throws after its effect never runs again'(stage) {
    const server = await stage.mount({ handler: fail })
    const first = await server.send()
    assertFresh(first, 500)
    assertDoubt(await server.send(), first)
    stage.skip(PAST_LEASE)
    assertDoubt(await server.send(), first)
    assert.equal(server.runs, 1)
  },

  async 'a response that fails after its first chunk is in doubt, and is never replayed in part'(stage) {
    async function* chunks(): AsyncIterable<Uint8Array> {
      yield Buffer.from('half a label')
      fail()
    }
    const server = await stage.mount({ handler: () => streamed(chunks()) })
    const first = await server.send().catch(() => undefined)
    assert.notEqual(first?.status, 200)
    assert.equal((await settled(server)).status, 500)
    assert.equal((await server.once.inspect(ID)).state, 'in-doubt')
    assert.equal(server.runs, 1)
  },

  async "a dead owner's key is in progress until its lease lapses, and then in doubt"(stage) {
    const { server } = await hold(stage)
    server.link.fault = down
    const peer = await stage.mount()
    assertProblem(await peer.send(), 'in-progress')
    stage.skip(PAST_LEASE)
    assertProblem(await peer.send(), 'in-doubt')
    assertProblem(await peer.send(), 'in-doubt')
    assertProblem(await peer.send({ body: '{}' }), 'mismatch')
    assert.equal(peer.runs, 0)
  },

  async 'an owner whose lease lapsed but was not taken over may still complete'(stage) {
    const { server, finish } = await crash(stage)
    const peer = await stage.mount()
    assertProblem(await peer.send(), 'in-doubt')
    server.link.fault = undefined
    const first = await finish()
    assertFresh(first)
    assertReplay(await peer.send(), first)
  },

  ...each([201, 400, 502], (status) => ({
    async [`a former owner's ${status} changes nothing, and its caller gets what a retry would`](stage) {
      const { server, signal, finish } = await crash(stage, { handler: () => unique(status) })
      const [taken] = await runsOnce(await stage.mount({ options: { recover: 'rerun' } }))
      server.link.fault = undefined
      const late = await finish()
      assert.ok(signal.aborted)
      assertReplay(await server.send(), taken)
      assertReplay(late, taken)
    },
  })),

  async 'a former owner learns at its next renewal that it lost the key'(stage) {
    const { server, signal } = await crash(stage, { engine: { leaseMs: 150 } })
    assertFresh(await settled(await stage.mount({ options: { recover: 'rerun' } })))
    server.link.fault = undefined
    await until('the signal aborts', () => signal.aborted)
  },

  async 'maxRunMs ends renewal and aborts the signal, but a late result is accepted'(stage) {
    const { signal, finish } = await hold(stage, { engine: { leaseMs: 150 }, options: { maxRunMs: 50 } })
    await until('the signal aborts', () => signal.aborted)
    const peer = await stage.mount()
    assertProblem(await settled(peer), 'in-doubt')
    const first = await finish()
    assertFresh(first)
    assertReplay(await peer.send(), first)
  },

  async 'an in-doubt key expires like any other, with an event'(stage) {
    await crash(stage)
    stage.skip(DAY)
    const peer = await stage.mount()
    await runsOnce(peer)
    assert.ok(peer.events.some((event) => event.type === 'expired-in-doubt'))
  },

  async 'an in-doubt key stays listed for a week after it expires'(stage) {
    await crash(stage)
    stage.skip(6 * DAY)
    assert.equal((await inDoubt(await stage.mount(), 1))[0]?.key, ID.key)
  },
}
