import fc from 'fast-check'
import { expect, test } from 'vitest'
import { listed, never, order, rig } from '../../test/rig.ts'
import { Cipher } from './cipher.ts'
import { decodeRecord, encodeRecord } from './format.ts'
import { identityOf, isHashed, rowKeyOf } from './identity.ts'

const seeded = { seed: 5, numRuns: 500 }
const text = fc.string({ unit: 'binary', minLength: 1 })
const token = fc.stringMatching(/^[\w-]{1,20}$/)
const time = fc.oneof(
  fc.maxSafeNat(),
  fc.double({ min: 0, noNaN: true }),
  fc.constant(Number.POSITIVE_INFINITY),
)
const open = {
  status: fc.constant('open'),
  fingerprint: token,
  operation: token,
  owner: token,
  number: fc.nat(),
}
const times = { expiresAt: time, ttlMs: time, startedAt: time, leaseUntil: time }
const record = fc.oneof(
  fc.constant({ status: 'freed' }),
  fc.record({ status: fc.constant('completed'), fingerprint: token, expiresAt: time, result: text }),
  fc.record({ ...open, ...times }),
  fc.record({
    ...open,
    ...times,
    meta: text,
    steps: fc.array(fc.tuple(text, text)),
    failed: fc.constant(true),
    answer: text,
  }),
)
const cipher = fc.constantFrom(undefined, new Cipher([Buffer.alloc(32, 1)]))

test('every record comes back as it was written', () => {
  fc.assert(
    fc.property(text, record, cipher, (key, written, lock) => {
      expect(decodeRecord(key, encodeRecord(key, written, lock), lock)).toEqual(written)
    }),
    seeded,
  )
})

test('a damaged record is an error, and never another record', () => {
  const damage = fc.tuple(fc.nat(), fc.nat(20), fc.oneof(fc.string({ maxLength: 3 }), fc.nat(9).map(String)))
  fc.assert(
    fc.property(record, cipher, damage, (written, lock, [place, cut, inserted]) => {
      const value = encodeRecord('key', written, lock)
      const at = place % value.length
      let read = written
      try {
        read = decodeRecord('key', value.slice(0, at) + inserted + value.slice(at + cut), lock)
      } catch (error) {
        expect(error).toBeInstanceOf(Error)
      }
      expect(read).toEqual(written)
    }),
    { ...seeded, numRuns: 3_000 },
  )
})

test('a record does not open under another key', () => {
  fc.assert(
    fc.property(record, cipher, (written, lock) => {
      expect(() => decodeRecord('other', encodeRecord('key', written, lock), lock)).toThrow()
    }),
    seeded,
  )
})

test('a row key gives back its identity, or is hashed, and fits every store', () => {
  const name = fc.oneof(
    text,
    fc.stringMatching(/^[:#\d]{1,5}$/),
    fc.string({ unit: 'binary', minLength: 100, maxLength: 200 }),
  )
  fc.assert(
    fc.property(
      fc.record({ kind: fc.constantFrom('run', 'http', 'graphql', 'webhook'), scope: name, key: name }),
      (id) => {
        const rowKey = rowKeyOf(id)
        expect(Buffer.byteLength(rowKey)).toBeLessThanOrEqual(1_000)
        if (!isHashed(rowKey)) expect(identityOf(rowKey)).toEqual(id)
      },
    ),
    seeded,
  )
})

test.each(['', '{"status":"COMPLETED"}', '2 0 t', '1 0 t'])(
  'the foreign record %j is an error and never a rerun, hides no other doubt, and can be forgotten',
  async (value) => {
    const world = rig()
    await world.memory.swap(
      { key: rowKeyOf({ ...order, kind: 'run' }), revision: 'x', value, dueAt: 0 },
      null,
    )
    await expect(world.once.run(order, never, { recover: 'rerun' })).rejects.toMatchObject({
      code: 'store-unavailable',
    })
    expect(world.types()).toContain('record-unreadable')

    await world.vanish({ scope: 's', key: 'sound' })
    expect((await world.once.inDoubt()[Symbol.asyncIterator]().next()).value.key).toBe('sound')
    await expect(listed(world.once)).rejects.toThrow('cannot be read')

    await world.once.forget(order)
    expect((await world.once.run(order, () => 1)).value).toBe(1)
  },
)
