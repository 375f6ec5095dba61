import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { assertFresh, assertProblem, assertReplay, codeOf, isReplay } from '../app/expectations.ts'
import { booked } from '../app/replies.ts'
import { until } from '../app/waiting.ts'
import type { Topic } from './case.ts'
import { crowd, DAY, HOUR, hold, MINUTE, runsOnce, settled } from './moves.ts'

const OTHER = { body: '{"weight":3}' }

export const states: Topic = {
  async 'a first request is two store calls, and a replay or a mismatch is one'(stage) {
    const server = await stage.mount()
    const first = await server.send()
    assert.equal(server.link.calls, 2)
    assertReplay(await server.send(), first)
    assert.equal(server.link.calls, 3)
    assertProblem(await server.send(OTHER), 'mismatch')
    assert.equal(server.link.calls, 4)
  },

  async 'a duplicate of a running request is told to wait, and leaves the original untouched'(stage) {
    const { server, finish } = await hold(stage)
    const peer = await stage.mount()
    for (const asked of [server, peer]) {
      assertProblem(await asked.send(), 'in-progress')
      assertProblem(await asked.send(OTHER), 'mismatch')
    }
    assert.equal(peer.link.calls, 2)
    const first = await finish()
    assertFresh(first)
    assertProblem(await peer.send(OTHER), 'mismatch')
    assertReplay(await peer.send(), first)
    assert.equal(server.runs + peer.runs, 1)
  },

  async 'fifty identical requests at once, over two engines, run once'(stage) {
    const [one, two] = [await stage.mount(), await stage.mount()]
    const answers = await Promise.all(crowd([one, two], 25))
    const [first, ...others] = answers.filter((answer) => !isReplay(answer) && !codeOf(answer))
    assert.ok(first && others.length === 0)
    for (const answer of answers.filter(isReplay)) assertReplay(answer, first)
    for (const answer of answers.filter(codeOf)) assertProblem(answer, 'in-progress')
    assert.equal(one.runs + two.runs, 1)
  },

  async 'a client that hangs up frees nothing: the retry gets the real response'(stage) {
    const gate = stage.gate()
    let aborted: boolean | undefined
    const server = await stage.mount({
      async handler({ attempt }) {
        await gate.pass()
        aborted = attempt.signal.aborted
        return booked()
      },
    })
    const hangUp = server.abandon()
    await gate.reached
    await hangUp()
    assertProblem(await server.send(), 'in-progress')
    gate.open()
    const retry = await settled(server)
    assert.deepEqual([retry.status, isReplay(retry), server.runs, aborted], [201, true, 1, false])
    assert.match(retry.body.toString(), /^\{"id":"[\w-]{36}"\}$/)
  },

  async 'a handler that runs for several leases keeps its key'(stage) {
    // A clock that stands still between renewals, so that a stalled machine cannot outrun the lease.
    let time = stage.now()
    const engine = { leaseMs: 300, now: () => time }
    const { server, finish } = await hold(stage, { engine })
    const peer = await stage.mount({ engine, options: { recover: 'rerun' } })
    for (let turn = 0; turn < 4; turn++) {
      time += 200
      const calls = server.link.calls
      await until('a renewal has landed', () => server.link.calls >= calls + 2)
      assertProblem(await peer.send(), 'in-progress')
    }
    const first = await finish()
    assertReplay(await peer.send(), first)
    assert.equal(peer.runs, 0)
  },

  async 'a key expires 24 hours after first use, however often it was replayed'(stage) {
    const server = await stage.mount()
    const first = await server.send()
    stage.skip(DAY - 2 * MINUTE)
    assertReplay(await server.send(), first)
    stage.skip(2 * MINUTE)
    await runsOnce(server)
  },

  async 'completing does not extend a key'(stage) {
    const { server, finish } = await hold(stage, { engine: { leaseMs: HOUR } })
    stage.skip(10 * MINUTE)
    assertFresh(await finish())
    stage.skip(DAY - 10 * MINUTE)
    await runsOnce(server)
  },

  async 'an expired key takes another payload'(stage) {
    const server = await stage.mount()
    await server.send()
    stage.skip(DAY)
    await runsOnce(server, OTHER)
    assertProblem(await server.send(), 'mismatch')
  },

  async 'a key does not expire while it runs'(stage) {
    const setup = { options: { ttlMs: MINUTE }, engine: { leaseMs: HOUR } }
    const { finish } = await hold(stage, setup)
    stage.skip(2 * MINUTE)
    assertProblem(await (await stage.mount(setup)).send(), 'in-progress')
    assertFresh(await finish())
  },

  async 'ttlMs sets the lifetime'(stage) {
    const server = await stage.mount({ options: { ttlMs: HOUR } })
    await runsOnce(server)
    stage.skip(HOUR)
    await runsOnce(server)
  },

  async 'a ttlMs of Infinity keeps a key for ever'(stage) {
    const server = await stage.mount({ options: { ttlMs: Number.POSITIVE_INFINITY } })
    const first = await server.send()
    stage.skip(10_000 * DAY)
    assertReplay(await server.send(), first)
  },

  async 'waitMs lets a duplicate wait for the result, but not a mismatch'(stage) {
    const { finish } = await hold(stage)
    const peer = await stage.mount({ options: { waitMs: MINUTE } })
    const waiting = peer.send()
    await until('the duplicate has looked twice', () => peer.link.calls >= 2)
    assertProblem(await peer.send(OTHER), 'mismatch')
    const first = await finish()
    assertReplay(await waiting, first)
    assert.equal(peer.runs, 0)
  },

  async 'a duplicate that has waited waitMs is told in-progress'(stage) {
    const { server } = await hold(stage, { options: { waitMs: 50 } })
    assertProblem(await server.send(), 'in-progress')
  },

  async 'a response is stored before it is sent, so an instant retry on a slow store is a replay'(stage) {
    const [server, peer] = [await stage.mount(), await stage.mount()]
    server.link.fault = (apply) => sleep(100).then(apply)
    const first = await server.send()
    assertReplay(await peer.send(), first)
  },

  async 'an onEvent that throws or rejects changes nothing'(stage) {
    const broken = new Error('The listener is broken, on purpose.')
    const listeners = [() => assert.fail(broken), () => Promise.reject(broken)]
    for (const [index, onEvent] of listeners.entries())
      await runsOnce(await stage.mount({ engine: { onEvent } }), { client: `client-${index}` })
  },
}
