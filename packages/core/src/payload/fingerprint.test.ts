import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reordered, trickyJson } from '../../test/payloads.ts'
import { fingerprintOf } from './fingerprint.ts'

const seeded = { seed: 11, numRuns: 2_000 }

test('key order does not count', () => {
  fc.assert(
    fc.property(
      fc.oneof(trickyJson, fc.jsonValue()),
      (value) => fingerprintOf(value) === fingerprintOf(reordered(value)),
    ),
    seeded,
  )
})

test('among many payloads that are made to run together, only equal ones share a fingerprint', () => {
  const seen = new Map()
  for (const value of fc.sample(trickyJson, { seed: 12, numRuns: 20_000 })) {
    const fingerprint = fingerprintOf(value)
    if (seen.has(fingerprint)) expect(isDeepStrictEqual(seen.get(fingerprint), value)).toBe(true)
    seen.set(fingerprint, value)
  }
  expect(seen.size).toBeGreaterThan(5_000)
})

test('every value counts, in its type and its place', () => {
  const payloads = [
    ...[
      undefined,
      null,
      0,
      '0',
      0n,
      false,
      '',
      [],
      {},
      [[]],
      [null],
      [undefined],
      Number.NaN,
      [1, 2],
      [2, 1],
      [12],
    ],
    ...[
      '\ud800',
      '\ud801',
      '\ufffd',
      'é',
      'e\u0301',
      { '\ud800': 1 },
      { '\ud801': 1 },
      new Date(1),
      new Date(2),
    ],
    ...[
      Buffer.from('a'),
      Buffer.from('b'),
      'a',
      new Set([1]),
      new Set([2]),
      new Map([[1, 2]]),
      new Set([[1, 2]]),
    ],
    ...[new URL('https://example.com/a'), new URL('https://example.com/b'), JSON.parse('{"__proto__":1}')],
  ]
  expect(new Set(payloads.map((payload) => fingerprintOf(payload))).size).toBe(payloads.length)
})

test.each([
  ['an undefined field and none', { a: 1, b: undefined }, { a: 1 }],
  ['a Date and its JSON', new Date(0), '1970-01-01T00:00:00.000Z'],
  ['the same bytes', Buffer.from([1, 2]), new Uint8Array([0, 1, 2]).subarray(1)],
  ['Sets in another order', new Set([1, 2]), new Set([2, 1])],
  ['an instance and its fields', Object.assign(new (class {})(), { a: 1 }), { a: 1 }],
])('%s are the same payload', (_name, one, other) => {
  expect(fingerprintOf(one)).toBe(fingerprintOf(other))
})

test.each([new Blob(['a']), new FormData(), new URLSearchParams('a=1'), Promise.resolve(1), () => {}])(
  'a payload whose content cannot be seen is refused (%#)',
  (value) => {
    expect(() => fingerprintOf({ value })).toThrow('cannot compare')
  },
)

test('256 levels are taken, and 257 or a circle are refused', () => {
  const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels))
  const circle = []
  circle.push(circle, circle)
  expect(fingerprintOf(nested(256))).toHaveLength(43)
  for (const payload of [nested(257), nested(50_000), circle]) {
    expect(() => fingerprintOf(payload)).toThrow(expect.objectContaining({ code: 'payload-too-deep' }))
  }
})

test('a change at any place in a large payload counts, and key order still does not', () => {
  const rows = Array.from({ length: 3_000 }, (_, id) => ({ [`name${id % 700}`]: 'æ'.repeat(id % 90), id }))
  const large = { rows, label: 'x'.repeat(100_000), file: Buffer.alloc(100_000) }
  const variants = [
    large,
    { ...large, label: `${large.label.slice(1)}y` },
    { ...large, label: `${large.label.slice(1)}\ud800` },
    { ...large, label: `${large.label.slice(1)}\ud801` },
    { ...large, file: Buffer.alloc(100_000).fill(1, 99_999) },
    ...[0, 999, 1_500, 2_999].map((index) => ({
      ...large,
      rows: rows.with(index, { ...rows[index], id: -1 }),
    })),
  ]
  expect(new Set(variants.map((payload) => fingerprintOf(payload))).size).toBe(variants.length)
  expect(fingerprintOf({ ...large, rows: reordered(rows) })).toBe(fingerprintOf(large))
})

test('an object with many names is written as one with few is', () => {
  const few = { b: [1], 10: 'ten', 9: 'nine', æ: null, a: { z: 1, y: 2 } }
  const absent = Object.fromEntries(Array.from({ length: 500 }, (_, id) => [`name${id}`, undefined]))
  expect(fingerprintOf({ ...absent, ...few })).toBe(fingerprintOf(few))
})

test('a payload that is refused halfway leaves nothing behind for the next', () => {
  const before = fingerprintOf({ a: 1 })
  expect(() => fingerprintOf(['x'.repeat(100_000), () => {}])).toThrow()
  expect(fingerprintOf({ a: 1 })).toBe(before)
})
