import { parse, stringify } from 'node:querystring'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reordered, trickyJson } from '../../test/payloads.ts'
import { meaningOf, mediaTypeOf } from './body.ts'
import { bodyOfForm } from './form.ts'
import { fingerprintOfRequest } from './request-fingerprint.ts'

const seeded = { seed: 21, numRuns: 300 }
const JSON_TYPE = 'application/json'
const FORM = 'application/x-www-form-urlencoded'

async function print(body, contentType = JSON_TYPE, url = '/a') {
  const type = mediaTypeOf(contentType)
  const given = typeof body === 'string' || Buffer.isBuffer(body) ? { bytes: Buffer.from(body) } : body
  return fingerprintOfRequest('POST', url, type, await meaningOf(given, type, 1 << 20), undefined)
}

async function expectAllDifferent(prints) {
  expect(new Set(await Promise.all(prints)).size).toBe(prints.length)
}

test('JSON has one fingerprint, however it is written, encoded or handed over', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(trickyJson, fc.jsonValue({ stringUnit: 'binary' })), async (value) => {
      const text = JSON.stringify(value)
      const prints = await Promise.all([
        print(text),
        print({ parsed: JSON.parse(text) }),
        print(`${JSON.stringify(reordered(value), null, '\t').replaceAll('\n', '\r\n')}\r\n`),
        print(text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)),
        print(`\ufeff${text}`, 'Application/JSON ; Charset="UTF-8"'),
        print(Buffer.from(text, 'utf16le'), 'application/json; charset=utf-16le'),
        print({ bytes: gzipSync(text), coding: 'GZIP' }),
      ])
      expect(new Set(prints).size).toBe(1)
    }),
    seeded,
  )
})

test('neighbouring integers differ at any size', async () => {
  await fc.assert(
    fc.asyncProperty(fc.bigInt(), (number) =>
      expectAllDifferent([
        print(`{"a":${number},"b":${number + 1n}}`),
        print(`{"b":${number},"a":${number + 1n}}`),
      ]),
    ),
    seeded,
  )
})

test('numbers that a double would merge differ, and other spellings of one number do not', async () => {
  const literals = [
    '0',
    '1e-400',
    '1e400',
    '2e400',
    '0.1',
    '0.10000000000000000001',
    '9007199254740992',
    '9007199254740993',
  ]
  const lookalikes = ['"9007199254740993"', '{"number":"9007199254740993"}']
  await expectAllDifferent([...literals, ...lookalikes].map((literal) => print(`[${literal}]`)))
  for (const literal of ['1.50', '15e-1', '1.500000000000000000000'])
    expect(await print(literal)).toBe(await print('1.5'))
})

test('a multipart body has one fingerprint, raw or parsed, unless decoding it would lose bytes', async () => {
  const type = 'multipart/form-data; boundary=x'
  const part = (disposition, value) =>
    `--x\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n${value}\r\n`
  const body = (...parts) => Buffer.from(`${parts.join('')}--x--\r\n`, 'latin1')
  const bytes = body(part('name="a"; filename="a.txt"', 'file'), part('name="a"', '1'), part('name="a"', '2'))
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData()
  expect(await print(await bodyOfForm(form), type)).toBe(await print(bytes, type))
  await expectAllDifferent(
    ['è', 'é']
      .flatMap((letter) => [part('name="a"', letter), part(`name="${letter}"`, 'a')])
      .map((latin1) => print(body(latin1), type)),
  )
})

test('a form has one fingerprint, raw or parsed, in any order of names', async () => {
  const words = fc.string({ unit: fc.constantFrom(...'ab &=+%?[]æ📦') })
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(words, fc.array(words, { minLength: 1 }), { minKeys: 1 }),
      async (fields) => {
        const text = stringify(fields)
        expect(await print({ parsed: parse(text) }, FORM)).toBe(await print(text, FORM))
        expect(await print(stringify(reordered(fields)).replaceAll('%20', '+'), FORM)).toBe(
          await print(text, FORM),
        )
      },
    ),
    seeded,
  )
  expect(await print({ parsed: { to: { city: 'Oslo' } } }, FORM)).toBe(await print('to%5Bcity%5D=Oslo', FORM))
})

test('any two different runs of bytes differ, where they cannot be read as their type says', async () => {
  const types = fc.constantFrom(
    JSON_TYPE,
    FORM,
    'text/plain',
    'multipart/form-data; boundary=x',
    'image/png',
    '',
    '???',
  )
  await fc.assert(
    fc.asyncProperty(types, fc.uint8Array(), (type, bytes) =>
      expectAllDifferent([0xfe, 0xff].map((last) => print(Buffer.from([...bytes, last]), type))),
    ),
    seeded,
  )
  await expectAllDifferent(
    ['a=%E8', 'a=%E9', 'a=1&a=2', 'a=2&a=1', '?a=1', 'a=1'].map((form) => print(form, FORM)),
  )
})

test('every part of the address counts, but not the order of query names or their escaping', async () => {
  const at = (url) => print('', '', url)
  await expectAllDifferent(
    ['/a', '/A', '/a/', '//a', '/a%2Fb', '/a/b', '/a?x', '/a?x=1', '/a?x=%E8', '/a?x=%E9'].map(at),
  )
  expect(await at('/a?x=a+b&y=2')).toBe(await at('http://localhost:3000/a?y=2&x=a%20b'))
  expect(await at('/a?')).toBe(await at('/a'))
})

test('a small gzip body that unpacks past the limit is refused', async () => {
  const bomb = { bytes: gzipSync(Buffer.alloc(64 << 20)), coding: 'gzip' }
  await expect(print(bomb)).rejects.toMatchObject({ code: 'payload-too-large' })
})
