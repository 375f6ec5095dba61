import { createOnce, IdempotencyError } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { describe, expect, test, vi } from 'vitest'
import { DAY, HOUR, never, order, refusal, rig } from '../test/rig.ts'

describe('run', () => {
  test('a first call costs two store calls, and a replay or a refusal one', async () => {
    const world = rig()
    expect(await world.once.run(order, () => 'booked')).toEqual({ value: 'booked', replayed: false })
    expect(world.calls).toBe(2)
    expect(await world.once.run(order, never)).toEqual({ value: 'booked', replayed: true })
    expect(await refusal(world.once.run({ ...order, payload: {} }, never))).toBe('mismatch')
    expect(world.calls).toBe(4)
    expect(world.types()).toEqual(['started', 'completed', 'replayed', 'refused'])
  })

  test('fifty calls at once, through several engines, run the work once', async () => {
    const world = rig()
    const work = vi.fn(async () => 'booked')
    const results = await Promise.all(
      Array.from({ length: 50 }, () => world.engine().run(order, work, { waitMs: 30_000 })),
    )
    expect(work).toHaveBeenCalledOnce()
    expect(results.filter(({ value, replayed }) => value === 'booked' && replayed)).toHaveLength(49)
  })

  test('a duplicate is told in-progress once waitMs is used up', async () => {
    const world = rig()
    await world.start()
    await expect(world.once.run(order, never, { waitMs: 30 })).rejects.toMatchObject({
      code: 'in-progress',
      retryAfter: 1,
    })
  })

  test('no two identities share a record', async () => {
    const { once } = rig()
    const long = 'k'.repeat(5_000)
    const ids = [
      ['a:b', 'c'],
      ['a', 'b:c'],
      ['a', 'B:c'],
      ['a', '\ud800'],
      ['a', '\ud801'],
      ['a', `${long}1`],
      ['a', `${long}2`],
    ].flatMap(([scope, key]) => [
      { scope, key },
      { scope, key, kind: 'graphql' },
    ])
    for (const [index, id] of ids.entries()) await once.run(id, () => index)
    for (const [index, id] of ids.entries()) expect((await once.run(id, never)).value).toBe(index)
  })

  test.each([undefined, null, '', Number.NaN, 1.5, {}, true])('the scope %s is refused', async (scope) => {
    expect(await refusal(rig().once.run({ scope, key: 'k' }, never))).toBe('scope-missing')
  })

  test('a key expires 24 hours after its first use, however late it completed or was replayed', async () => {
    const world = rig()
    await world.once.run(order, () => {
      world.time += HOUR
    })
    world.time += DAY - HOUR - 1
    expect((await world.once.run(order, never)).replayed).toBe(true)
    world.time += 1
    expect(await world.once.run({ ...order, payload: 1 }, () => 2)).toEqual({ value: 2, replayed: false })
  })

  test('a key with an infinite lifetime is never purged, and never expires', async () => {
    const world = rig()
    const rows = []
    world.fault = (row, apply) => rows.push(row) && apply()
    await world.once.run(order, () => 1, { ttlMs: Number.POSITIVE_INFINITY })
    expect(rows.map((row) => row.purgeAt)).toEqual([undefined, undefined])
    world.time += 100_000 * DAY
    expect(await world.once.run(order, never)).toEqual({ value: 1, replayed: true })
  })

  test('work that throws gives its caller the error, and leaves the key in doubt for good', async () => {
    const world = rig()
    const error = Object.assign(new Error('carrier'), { status: 404 })
    await expect(world.once.run(order, () => Promise.reject(error))).rejects.toBe(error)
    world.time += 400 * DAY
    expect(await refusal(world.once.run(order, never))).toBe('in-doubt')
  })

  test.each([
    ['accepts', () => true, 'new'],
    ['declines', () => false, 'in-doubt'],
    ['throws on', never, 'in-doubt'],
    ['answers a promise for', async () => false, 'in-doubt'],
  ])('an error that releaseOn %s leaves the key so', async (_verb, releaseOn, state) => {
    const { once } = rig()
    await expect(once.run(order, () => Promise.reject(new Error('no')), { releaseOn })).rejects.toThrow('no')
    expect((await once.inspect(order)).state).toBe(state)
  })

  test('ignored fields may differ between retries, in every item of an array', async () => {
    const { once } = rig()
    const options = { ignoreFields: ['sentAt', 'items.trace'] }
    const send = (payload) => once.run({ ...order, payload }, () => 1, options)
    await send({ sentAt: 1, items: [{ sku: 'a', trace: 1 }] })
    expect((await send({ items: [{ sku: 'a', trace: 2 }] })).replayed).toBe(true)
    expect(await refusal(send({ sentAt: 1, items: [{ sku: 'b', trace: 1 }] }))).toBe('mismatch')
  })
})

describe('a replayed value', () => {
  const circular = { name: 'loop' }
  circular.self = circular
  class Shipment {
    id = 7
  }

  test.each([
    ['undefined', undefined],
    ['null', null],
    ['odd numbers', [Number.NaN, -0, Number.POSITIVE_INFINITY]],
    ['an undefined field', { gone: undefined }],
    ['a Date', { at: new Date(5) }],
    ['a BigInt', 2n ** 80n],
    ['a Buffer', Buffer.from([0, 255])],
    ['an empty Buffer', Buffer.alloc(0)],
    ['a view of bytes', new Uint8Array([1, 2, 3]).subarray(1)],
    ['a Map of Sets', new Map([[{ a: 1 }, new Set([1n])]])],
    ['any text', 'a\0\n \ud800 æ 📦'],
    ['a field named __proto__', JSON.parse('{"__proto__":{"a":1}}')],
    ['a circular object', circular],
    ['an object with no prototype', Object.assign(Object.create(null), { a: 1 })],
  ])('equals the first for %s', async (_name, value) => {
    const { once } = rig()
    await once.run(order, () => value)
    expect(await once.run(order, never)).toStrictEqual({ value, replayed: true })
  })

  test('may be 8 MiB of bytes', async () => {
    const { once } = rig()
    const label = Buffer.alloc(8 * 1024 * 1024, 0xfe)
    await once.run(order, () => label)
    expect((await once.run(order, never)).value.equals(label)).toBe(true)
  })

  test('is not changed by what the first caller does to it', async () => {
    const { once } = rig()
    const { value } = await once.run(order, () => ({ id: 1 }))
    value.id = 2
    expect((await once.run(order, never)).value).toEqual({ id: 1 })
  })

  test.each([
    ['a class instance', [new Shipment()]],
    ['a subclass of Map', new (class extends Map {})()],
    ['a function', { cancel() {} }],
    ['a symbol as a field name', { [Symbol('id')]: 1 }],
    ['an array with fields', Object.assign([1], { total: 1 })],
    ['twelve megabytes', 'x'.repeat(12_000_000)],
  ])('is result-not-kept for %s, which the first caller still gets', async (_name, value) => {
    const world = rig()
    expect((await world.once.run(order, () => value)).value).toBe(value)
    expect(await refusal(world.once.run(order, never))).toBe('result-not-kept')
    expect(world.types()).toContain('result-not-kept')
  })

  test('comes back through serialize and revive', async () => {
    const { once } = rig()
    const options = { serialize: ({ id }) => id, revive: (id) => Object.assign(new Shipment(), { id }) }
    await once.run(order, () => new Shipment(), options)
    expect((await once.run(order, never, options)).value).toStrictEqual(new Shipment())
  })
})

describe('mistakes', () => {
  test.each([
    [{ store: undefined }, '`store`'],
    [{ store: memoryStore }, '`store`'],
    [{ leaseMs: 0 }, '`leaseMs`'],
    [{ leaseMs: '30' }, '`leaseMs`'],
    [{ storeTimeoutMs: Number.NaN }, '`storeTimeoutMs`'],
    [{ now: 5 }, '`now`'],
    [{ leaseMS: 5 }, '`leaseMS` is not an option'],
    [{ encryptionKeys: ['secret'] }, '`encryptionKeys`'],
    [{ encryptionKeys: [] }, '`encryptionKeys`'],
  ])('createOnce(%o) throws and names the option', (options, name) => {
    expect(() => createOnce({ store: memoryStore(), ...options })).toThrow(name)
  })

  test.each([
    [{ ttlMs: -1 }, '`ttlMs`'],
    [{ recover: true }, '`recover`'],
    [{ serialize: String }, '`revive`'],
    [{ meta: 'x'.repeat(70_000) }, '`meta`'],
  ])('a bad option of run is refused before the store is asked (%#)', async (options, name) => {
    const world = rig()
    await expect(world.once.run(order, never, options)).rejects.toThrow(name)
    expect(world.calls).toBe(0)
  })

  test('run refuses an id of an HTTP binding, whose record it could only spoil', async () => {
    await expect(rig().once.run({ ...order, kind: 'http' }, never)).rejects.toThrow('through its binding')
  })

  test('a listener that throws or rejects harms no operation', async () => {
    const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
    for (const onEvent of [never, async () => never()]) {
      expect((await rig({ onEvent }).once.run(order, () => 1)).value).toBe(1)
    }
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('onEvent threw'), 'EngangWarning')
    warn.mockRestore()
  })

  test('events hold no payload, result or meta', async () => {
    const world = rig()
    const secret = { ...order, payload: 'SECRET' }
    await world.once.run(secret, ({ step }) => step('book', () => 'SECRET'), { meta: 'SECRET' })
    expect(world.types()).toEqual(['started', 'step-finished', 'completed'])
    expect(JSON.stringify(world.events)).not.toContain('SECRET')
  })

  test('a refusal is an IdempotencyError, and nothing else is', async () => {
    const error = await rig()
      .once.run({ scope: 's', key: '' }, never)
      .catch((thrown) => thrown)
    expect(error).toBeInstanceOf(IdempotencyError)
    expect(error.code).toBe('key-invalid')
    expect(new Error('other') instanceof IdempotencyError).toBe(false)
  })
})
