import { describe, expect, test, vi } from 'vitest'
import { DAY, down, gate, listed, never, order, refusal, rig } from '../test/rig.ts'

const rerun = { recover: 'rerun' }
const fail = () => Promise.reject(new Error('carrier'))

describe('recover', () => {
  test('is told what is known of the attempt, and its value is stored', async () => {
    const world = rig()
    const startedAt = world.time
    await world.vanish(order, { meta: { sent: new Date(1) } })
    const recover = vi.fn(() => ({ value: 'found' }))
    expect(await world.once.run(order, never, { recover })).toEqual({ value: 'found', replayed: true })
    expect((await world.once.run(order, never)).value).toBe('found')
    expect(recover.mock.calls).toEqual([
      [
        {
          kind: 'run',
          scope: 'orders',
          key: 'order-1',
          meta: { sent: new Date(1) },
          startedAt,
          number: 1,
          owner: 'vanished',
        },
      ],
    ])
  })

  test('is asked once for twenty callers, and one of them reruns', async () => {
    const world = rig()
    await world.vanish()
    const recover = vi.fn(async () => 'rerun')
    const work = vi.fn(async ({ number }) => number)
    const results = await Promise.all(
      Array.from({ length: 20 }, () => world.engine().run(order, work, { recover, waitMs: 30_000 })),
    )
    expect(results.map(({ value }) => value)).toEqual(Array(20).fill(2))
    expect([recover.mock.calls.length, work.mock.calls.length]).toEqual([1, 1])
  })

  test.each([
    ['unknown', () => 'unknown'],
    ['a throw', fail],
    ['no verdict at all', () => undefined],
    ['a bare value', () => ({ id: 1 })],
  ])('leaves the doubt as it was after %s', async (_name, recover) => {
    const world = rig()
    await world.once.run(order, fail, { meta: 1 }).catch(() => {})
    const before = await world.once.inspect(order)
    expect(await refusal(world.once.run(order, never, { recover }))).toBe('in-doubt')
    expect(await world.once.inspect(order)).toEqual(before)
  })

  test('loses nothing in a crash', async () => {
    const world = rig()
    await world.once.run(order, fail, { meta: 1 }).catch(() => {})
    const before = await world.once.inspect(order)
    const asked = gate()
    void world.engine().run(order, never, { recover: () => new Promise(asked.open) })
    await asked.opened
    expect((await world.once.inspect(order)).state).toBe('in-progress')
    world.time += 31_000
    expect(await world.once.inspect(order)).toEqual(before)
  })

  test('does not rerun if the paused owner finishes during the look-up', async () => {
    const world = rig()
    const paused = await world.vanish()
    const recover = async () => {
      paused.finish('late')
      await paused.result
      return 'rerun'
    }
    expect(await world.once.run(order, never, { recover })).toEqual({ value: 'late', replayed: true })
  })

  test('a key that is settled after its lifetime replays, and does not expire at once', async () => {
    const world = rig()
    await world.vanish()
    world.time += 3 * DAY
    await world.once.run(order, () => 2, rerun)
    expect(await world.once.run(order, never)).toEqual({ value: 2, replayed: true })
  })

  test('a released rerun puts the doubt back as it was', async () => {
    const world = rig()
    await world.vanish()
    const before = await world.once.inspect(order)
    expect((await world.once.run(order, ({ release }) => release(), rerun)).value).toBe(true)
    expect(await world.once.inspect(order)).toEqual(before)
  })

  test('a former owner starts no step, and its caller gets the result of the rerun', async () => {
    const world = rig()
    const paused = await world.vanish()
    await world.once.run(order, () => 'second', rerun)
    expect(await refusal(paused.attempt.step('book', never))).toBe('in-doubt')
    expect(paused.attempt.signal.aborted).toBe(true)
    paused.finish('first')
    expect(await paused.result).toEqual({ value: 'second', replayed: true })
  })
})

describe('an attempt', () => {
  test('skips the steps that an earlier one finished, and keeps its downstream keys', async () => {
    const { once } = rig()
    const charge = vi.fn(() => new Date(7))
    const keys = []
    const work = (book) => async (attempt) => {
      keys.push(attempt.downstreamKey('charge'))
      return [await attempt.step('charge', charge), attempt.release(), await attempt.step('book', book)]
    }
    await expect(once.run(order, work(fail))).rejects.toThrow('carrier')
    expect((await once.inspect(order)).steps).toEqual(['charge'])
    expect(
      (
        await once.run(
          order,
          work(() => 'ok'),
          rerun,
        )
      ).value,
    ).toEqual([new Date(7), false, 'ok'])
    expect(charge).toHaveBeenCalledOnce()
    expect(keys[1]).toBe(keys[0])
  })

  test('has other downstream keys for another name, and once its key was freed', async () => {
    const { once } = rig()
    const work = ({ downstreamKey, release }) =>
      [downstreamKey('a'), downstreamKey('b'), release()].slice(0, 2)
    const keys = [...(await once.run(order, work)).value, ...(await once.run(order, work)).value]
    expect(new Set(keys).size).toBe(4)
    expect(keys[0]).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-a[\da-f]{3}-[\da-f]{12}$/)
  })

  test('that has started a step is freed by release(), but not by releaseOn', async () => {
    const { once } = rig()
    await once.run(order, ({ step, release }) => step('book', fail).catch(release))
    expect((await once.inspect(order)).state).toBe('new')
    await once.run(order, ({ step }) => step('book', fail), { releaseOn: () => true }).catch(() => {})
    expect((await once.inspect(order)).state).toBe('in-doubt')
  })

  test('is not freed by a release() that a step follows', async () => {
    const { once } = rig()
    await once.run(order, ({ step, release }) => release() && step('book', () => 1))
    expect((await once.inspect(order)).state).toBe('completed')
  })

  test('refuses a repeated step name', async () => {
    const work = ({ step }) => step('book', () => 1).then(() => step('book', never))
    await expect(rig().once.run(order, work)).rejects.toThrow('already has a step named "book"')
  })

  test('never repeats a step whose result could not be kept', async () => {
    const { once } = rig()
    await once.run(order, ({ step }) => step('book', () => new (class {})()).then(fail)).catch(() => {})
    expect(await refusal(once.run(order, ({ step }) => step('book', never), rerun))).toBe('result-not-kept')
  })
})

describe('an operator', () => {
  test('sees what is in doubt, and nothing that is running or done', async () => {
    const world = rig()
    const long = { scope: 'a:1', key: 'k'.repeat(2_000) }
    await world.vanish(long)
    await world.vanish({ scope: 'a:1', key: '2:b' })
    await world.start({ scope: 's', key: 'running' })
    await world.once.run(order, () => 1)
    expect(await listed(world.once)).toMatchObject([long, { kind: 'run', scope: 'a:1', key: '2:b' }])
  })

  test('resolves with a value, or allows exactly one rerun', async () => {
    const world = rig()
    await world.vanish()
    await world.once.resolve(order, 'rerun')
    await expect(world.once.run(order, fail)).rejects.toThrow('carrier')
    expect(await refusal(world.once.run(order, never))).toBe('in-doubt')
    await world.once.resolve(order, { value: 5n })
    expect((await world.once.run(order, never)).value).toBe(5n)
    expect(await listed(world.once)).toEqual([])
  })

  test('cannot resolve an entry that has changed, or a key that is not in doubt', async () => {
    const world = rig()
    expect(await refusal(world.once.resolve(order, 'rerun'))).toBe('mismatch')
    await world.vanish()
    const [entry] = await listed(world.once)
    const second = await world.start(order, rerun)
    expect(await refusal(world.once.resolve(order, 'rerun'))).toBe('in-progress')
    second.fail(new Error('carrier'))
    await second.result.catch(() => {})
    expect(await refusal(world.once.resolve(entry, 'rerun'))).toBe('mismatch')
  })

  test('still sees a doubt that expired in a binding, even after its key is used anew', async () => {
    const world = rig()
    const mutation = { ...order, kind: 'graphql' }
    await world.vanish(mutation, { meta: 'first' })
    world.time += DAY
    expect((await world.once.run(mutation, () => 2)).replayed).toBe(false)
    expect(world.types()).toContain('expired-in-doubt')
    const [entry] = await listed(world.once)
    expect(entry).toMatchObject({ kind: 'graphql', key: order.key, meta: 'first' })
    await world.once.resolve(entry, { value: 1 })
    expect(await listed(world.once)).toEqual([])
    expect((await world.once.run(mutation, never)).value).toBe(2)
  })

  test('sees the doubt of a rerun that a lagging clock started after its operation was copied aside', async () => {
    const world = rig()
    const mutation = { ...order, kind: 'graphql' }
    const expiresAt = world.time + DAY
    await world.vanish(mutation, { meta: 'first' })
    world.fault = (row, apply) => (row.key.startsWith('#') ? apply().finally(stopWrites) : apply())
    const stopWrites = () => Object.assign(world, { fault: down })
    await refusal(world.engine({ now: () => expiresAt }).run(mutation, never))
    world.fault = undefined
    await refusal(world.once.run(mutation, fail, { ...rerun, meta: 'second' }))
    world.time = expiresAt
    await world.once.run(mutation, () => 'next use')
    expect((await listed(world.once)).map(({ meta }) => meta)).toContain('second')
  })

  test('forgets a key, so that it runs again', async () => {
    const { once } = rig()
    await once.run(order, () => 1)
    await once.forget(order)
    expect(await once.run(order, () => 2)).toEqual({ value: 2, replayed: false })
  })

  test('drains: new claims are refused, replays go on, and what is still running is named', async () => {
    const { once } = rig()
    const end = gate()
    const running = once.run(order, () => end.opened)
    expect(await once.drain({ timeoutMs: 20 })).toEqual([{ kind: 'run', scope: 'orders', key: 'order-1' }])
    expect(await refusal(once.run({ scope: 's', key: 'k' }, never))).toBe('store-unavailable')
    end.open(1)
    expect(await once.drain()).toEqual([])
    expect((await running).value).toBe(1)
    expect(await once.run(order, never)).toEqual({ value: 1, replayed: true })
  })
})

test('a transaction whose result cannot be kept is rolled back, since no rerun could get past it', async () => {
  const world = rig()
  const commit = vi.fn()
  const transaction = {
    transact: (beforeCommit) => beforeCommit(new (class {})(), world.memory.swap).then(commit),
  }
  await expect(world.once.run(order, ({ step }) => step('order', transaction))).rejects.toThrow('plain data')
  expect(commit).not.toHaveBeenCalled()
})
