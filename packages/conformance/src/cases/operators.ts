import assert from 'node:assert/strict'
import { assertProblem, assertReplay, isReplay } from '../app/expectations.ts'
import { unique } from '../app/replies.ts'
import type { Topic } from './case.ts'
import { crash, DAY, hold, ID, inDoubt, MINUTE, runsOnce } from './moves.ts'

const FOUND = { value: { status: 201, body: 'booked by hand' } }

export const operators: Topic = {
  async 'inspect follows a key through its states'(stage) {
    const { once } = await stage.mount()
    const states = [(await once.inspect(ID)).state]
    const { finish } = await hold(stage)
    states.push((await once.inspect(ID)).state)
    await finish()
    states.push((await once.inspect(ID)).state)
    stage.skip(DAY)
    states.push((await once.inspect(ID)).state)
    assert.deepEqual(states, ['new', 'in-progress', 'completed', 'expired'])
  },

  async 'inDoubt lists failed and vanished owners with their meta, and no other key'(stage) {
    await crash(stage, { options: { meta: 'label' } })
    const server = await stage.mount({ handler: ({ run }) => unique([502, 201][run - 1] ?? 400) })
    for (const client of ['globex', 'initech', 'umbrella']) await server.send({ client })
    await hold(stage, {}, { client: 'hooli' })
    const listed = (await inDoubt(server, 2)).map(({ kind, scope, key, meta, owner }) => ({
      kind,
      scope,
      key,
      meta,
      owner,
    }))
    assert.deepEqual(
      listed.sort((a, b) => a.scope.localeCompare(b.scope)),
      [
        { ...ID, meta: 'label', owner: 'vanished' },
        { ...ID, scope: 'globex', meta: undefined, owner: 'failed' },
      ],
    )
  },

  async 'resolve with a value is what every retry gets'(stage) {
    await crash(stage)
    const server = await stage.mount()
    await server.once.resolve(ID, FOUND)
    const retry = await server.send()
    assert.deepEqual([retry.status, String(retry.body), isReplay(retry)], [201, 'booked by hand', true])
    assert.equal(server.runs, 0)
    await inDoubt(server, 0)
  },

  async "resolve with 'rerun' runs nothing, and lets the next retry of that request run once"(stage) {
    await crash(stage)
    const server = await stage.mount({ handler: () => unique(502) })
    await server.once.resolve(ID, 'rerun')
    assert.equal(server.runs, 0)
    assertProblem(await server.send({ body: '{}' }), 'mismatch')
    await runsOnce(server, {}, 502)
  },

  async 'resolve refuses a key that is not in doubt'(stage) {
    const { once } = await stage.mount()
    await assert.rejects(once.resolve(ID, FOUND))
    const { server, finish } = await hold(stage)
    await assert.rejects(once.resolve(ID, 'rerun'))
    const first = await finish()
    await assert.rejects(once.resolve(ID, 'rerun'))
    assertReplay(await server.send(), first)
  },

  async 'resolve refuses a listed entry whose record has changed since'(stage) {
    const server = await stage.mount({ handler: () => unique(502), options: { recover: 'rerun' } })
    await server.send()
    const [stale] = await inDoubt(server, 1)
    await server.send()
    const [current] = await inDoubt(server, 1)
    assert.ok(stale && current)
    await assert.rejects(server.once.resolve(stale, FOUND))
    await server.once.resolve(current, FOUND)
    assert.equal((await server.send()).status, 201)
  },

  async 'forget makes a key new'(stage) {
    const server = await stage.mount()
    await server.send()
    await server.once.forget(ID)
    assert.equal((await server.once.inspect(ID)).state, 'new')
    await runsOnce(server, { body: '{}' })
  },

  async 'the owner of a forgotten key cannot write over its next use'(stage) {
    const { server, finish } = await hold(stage)
    await server.once.forget(ID)
    const [next] = await runsOnce(server)
    await finish()
    assertReplay(await server.send(), next)
  },

  async 'drain refuses new claims, and waits until what runs is stored'(stage) {
    const { server, finish } = await hold(stage)
    const drained = server.once.drain({ timeoutMs: MINUTE })
    assertProblem(await server.send({ client: 'globex' }), 'store-unavailable')
    const first = finish()
    assert.deepEqual(await drained, [])
    const peer = await stage.mount()
    assertReplay(await peer.send(), await first)
    await runsOnce(peer, { client: 'globex' })
  },

  async 'drain returns what is unfinished when its time is up'(stage) {
    const { server } = await hold(stage)
    const unfinished = await server.once.drain({ timeoutMs: 20 })
    assert.deepEqual(
      unfinished.map(({ kind, scope, key }) => ({ kind, scope, key })),
      [ID],
    )
  },
}
