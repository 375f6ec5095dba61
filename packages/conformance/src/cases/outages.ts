import assert from 'node:assert/strict'
import { assertFresh, assertProblem, assertReplay, codeOf } from '../app/expectations.ts'
import { down } from '../app/link.ts'
import { booked, unique } from '../app/replies.ts'
import type { Server } from '../app/server.ts'
import { until } from '../app/waiting.ts'
import type { Topic } from './case.ts'
import { hold, runsOnce, settled } from './moves.ts'

/** Loses the reply to the server's next store call, after the store has applied it. */
function loseNextReply({ link }: Server): void {
  link.fault = async (apply) => {
    link.fault = undefined
    await apply()
    return down(apply)
  }
}

export const outages: Topic = {
  async 'while the store is down nothing runs, and the same key works once it is back'(stage) {
    const server = await stage.mount()
    server.link.fault = down
    assertProblem(await server.send(), 'store-unavailable')
    assert.equal(server.runs, 0)
    assertFresh(await server.send({ key: null }))
    server.link.fault = undefined
    await runsOnce(server)
  },

  async 'a store that hangs is a 503, and a claim that lands late is undone'(stage) {
    const gate = stage.gate()
    const server = await stage.mount({ engine: { storeTimeoutMs: 50 } })
    let landed = false
    server.link.fault = (apply) =>
      gate
        .pass()
        .then(apply)
        .finally(() => (landed = true))
    assertProblem(await server.send(), 'store-unavailable')
    gate.open()
    await until('the claim lands', () => landed)
    assertFresh(await settled(await stage.mount()))
    assert.equal(server.runs, 0)
  },

  async 'a claim whose reply is lost is one run, or a 503 and a usable key'(stage) {
    const server = await stage.mount()
    loseNextReply(server)
    const first = await server.send()
    if (codeOf(first)) assertProblem(first, 'store-unavailable')
    assert.equal((await settled(server)).status, 201)
    assert.equal(server.runs, 1)
  },

  async 'a driver that sends every write twice changes nothing'(stage) {
    const server = await stage.mount({
      handler: ({ attempt, run }) =>
        run === 1 ? unique(400) : attempt.step('book', async () => 1).then(booked),
    })
    server.link.fault = (apply) => apply().then(apply)
    assertFresh(await server.send(), 400)
    await runsOnce(server)
  },

  async 'a completion whose reply is lost still answers, and replays'(stage) {
    const { server, finish } = await hold(stage)
    loseNextReply(server)
    const first = await finish()
    assertFresh(first)
    assertReplay(await server.send(), first)
  },

  async 'with the store away at completion the caller gets the real response, which is stored later'(stage) {
    const peer = await stage.mount()
    const { server, finish } = await hold(stage, { engine: { storeTimeoutMs: 2_000 } })
    server.link.fault = down
    const first = await finish()
    assertFresh(first)
    assertProblem(await peer.send(), 'in-progress')
    server.link.fault = undefined
    assertReplay(await settled(peer), first)
  },

  async 'unguardedWhenStoreDown runs the handler through an outage, and reports it'(stage) {
    const server = await stage.mount({ options: { unguardedWhenStoreDown: true } })
    server.link.fault = down
    assertFresh(await server.send())
    assert.ok(server.events.some((event) => event.type === 'unguarded'))
    server.link.fault = undefined
    await runsOnce(server, { client: 'globex' })
  },
}
