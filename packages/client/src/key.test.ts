import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { deriveKey } from './index.ts'

const sha256 = (text) => createHash('sha256').update(text).digest('hex')

test('a key is the reference and the hash of the JSON', async () => {
  const payload = { to: 'Århus', at: new Date(0), parcels: [{ kg: 1 }, {}], label: new Uint8Array([1]) }
  expect(await deriveKey('order-1', payload)).toBe(`order-1_${sha256(JSON.stringify(payload))}`)
})

test('a string is hashed as it is', async () => {
  expect(await deriveKey(7, '{ "a": 1 }')).toBe(`7_${sha256('{ "a": 1 }')}`)
})

test('the longest reference makes the longest valid key', async () => {
  expect(await deriveKey('r'.repeat(63), null)).toMatch(/^[\w.-]{128}$/)
})

test.each(['', 'r'.repeat(64), 'order #1', 'æ', 'a\n', undefined, null, Number.NaN, 2 ** 53])(
  'the reference %j is refused',
  (reference) => expect(deriveKey(reference, {})).rejects.toThrow('the reference must be'),
)

class Secretive {
  #amount = 1
  get amount() {
    return this.#amount
  }
}

test.each([
  ['FormData', new FormData()],
  ['Blob', new Blob(['a'])],
  ['File', { files: [new File(['a'], 'a.txt')] }],
  ['URLSearchParams', new URLSearchParams('a=1')],
  ['ArrayBuffer', new ArrayBuffer(1)],
  ['Map', { lines: new Map([[1, 2]]) }],
  ['Promise', Promise.resolve(1)],
  ['Secretive', new Secretive()],
])('a %s, whose content JSON drops, is refused', (type, payload) =>
  expect(deriveKey('r', payload)).rejects.toThrow(`content of a ${type}`),
)

test('a missing payload is refused', () => expect(deriveKey('r')).rejects.toThrow('needs a payload'))
