import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Rules } from './rules.ts'

const seeded = { seed: 31, numRuns: 500 }
const rules = new Rules({ scope: 'api' })
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._-'
const letters = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...ALPHABET), minLength, maxLength, size: 'max' })
const invalid = expect.objectContaining({ code: 'key-invalid', detail: expect.stringContaining('16 to 128') })

test('a valid key is itself, bare or quoted', () => {
  fc.assert(
    fc.property(letters(16, 128), (key) => rules.parseKey(key) === key && rules.parseKey(`"${key}"`) === key),
    seeded,
  )
})

test('a key of another length, or with any other character, is refused with the rule', () => {
  const stranger = fc.oneof(
    fc.constantFrom('\n', '"', ' ', ',', 'K'),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  )
  const spoiled = fc
    .tuple(
      letters(0, 20),
      stranger.filter((character) => !ALPHABET.includes(character)),
      letters(16, 20),
      fc.boolean(),
    )
    .map(([head, character, tail, atEnd]) => (atEnd ? head + tail + character : head + character + tail))
  fc.assert(
    fc.property(fc.oneof(letters(0, 15), letters(129, 300), spoiled), (key) => {
      expect(() => rules.parseKey(key)).toThrow(invalid)
    }),
    seeded,
  )
})

test('a pattern with the g flag gives the same answer every time', () => {
  const custom = new Rules({ scope: 'api', keyPattern: /^\d+$/g })
  expect([custom.parseKey('1'), custom.parseKey('1')]).toEqual(['1', '1'])
})
