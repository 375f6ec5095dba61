import assert from 'node:assert/strict'
import { gzipSync } from 'node:zlib'
import { assertFresh, assertProblem, assertReplay } from '../app/expectations.ts'
import type { Draft } from '../app/server.ts'
import { each, parsedOrNot, type Topic } from './case.ts'
import { multipart } from './multipart.ts'

type Pairs = Record<string, readonly [Draft, Draft]>

const bodies = (first: Draft['body'], second: Draft['body'], both: Draft = {}): [Draft, Draft] => [
  { ...both, body: first },
  { ...both, body: second },
]
const paths = (first: string, second: string): [Draft, Draft] => [{ path: first }, { path: second }]
const gzipped = (text: string): Draft => ({ body: gzipSync(text), headers: { 'content-encoding': 'gzip' } })
const bytewise = (text: string): Uint8Array[] => Array.from(Buffer.from(text), (byte) => Uint8Array.of(byte))

const FORM = { type: 'application/x-www-form-urlencoded' }
const BINARY = { type: 'application/octet-stream' }
const PATCH = { type: 'application/merge-patch+json' }
const LONG = 'x'.repeat(200_000)

const SAME: Pairs = {
  'JSON key order and white space': bodies('{"a":1,"b":{"c":2,"d":3}}', '{ "b": {"d":3, "c":2},\n "a": 1 }'),
  'the spelling of a JSON string or number': bodies('["å/",1,100]', '["\\u00e5\\/",1.0,1e2]'),
  'key order under a +json type': bodies('{"a":1,"b":2}', '{"b":2,"a":1}', PATCH),
  'a byte order mark': bodies('{"a":1}', '\uFEFF{"a":1}'),
  'a charset parameter': [{}, { type: 'application/json; charset=UTF-8' }],
  "the media type's letter case": [{}, { type: 'Application/JSON' }],
  'chunked transfer, split inside a character': bodies('{"to":"Århus"}', bytewise('{"to":"Århus"}')),
  'the spelling and order of URL-encoded fields': bodies('to=a+b&weight=2', 'weight=2&to=a%20b', FORM),
  'how an empty body with no media type is framed': bodies('', [], { type: null }),
  'other headers': [{ headers: { 'user-agent': 'a' } }, { headers: { 'user-agent': 'b', cookie: 'c=d' } }],
  'the order of query parameters': paths('/parcels?a=1&b=2', '/parcels?b=2&a=1'),
  'a multipart boundary': [multipart({ boundary: 'one' }), multipart({ boundary: 'another' })],
}

const DIFFERENT: Pairs = {
  'another method': [{}, { method: 'PUT' }],
  'another path': paths('/parcels', '/labels'),
  'another query': paths('/parcels?a=1', '/parcels?a=2'),
  'an added query': paths('/parcels', '/parcels?a=1'),
  'another order of repeated query values': paths('/parcels?a=1&a=2', '/parcels?a=2&a=1'),
  'another media type': [{}, PATCH],
  'another nested value': bodies('{"a":{"b":[1]}}', '{"a":{"b":[2]}}'),
  'another array order': bodies('[1,2]', '[2,1]'),
  'a string for a number': bodies('{"a":1}', '{"a":"1"}'),
  'null for an absent field': bodies('{"a":1}', '{"a":1,"b":null}'),
  'an array for an object': bodies('{"a":{}}', '{"a":[]}'),
  'a value that spells out two fields': bodies('{"a":"1","b":"2"}', '{"a":"1\\",\\"b\\":\\"2"}'),
  'another value beside toJSON': bodies('{"toJSON":1,"a":1}', '{"toJSON":1,"a":2}'),
  'another lone surrogate': bodies('["\\ud800"]', '["\\ud801"]'),
  'another end to a long body': bodies(`["${LONG}a"]`, `["${LONG}b"]`),
  'another chunked body': bodies(bytewise('[1]'), bytewise('[2]')),
  'another body of a DELETE': bodies('[1]', '[2]', { method: 'DELETE' }),
  'another URL-encoded value': bodies('a=1', 'a=2', FORM),
  'another order of repeated URL-encoded values': bodies('a=1&a=2', 'a=2&a=1', FORM),
  'other white space in plain text': bodies('{"a":1}', '{"a": 1}', { type: 'text/plain' }),
  'another body with no media type': bodies('a', 'b', { type: null }),
  'another file with the same fields': [multipart({ file: 'one' }), multipart({ file: 'two' })],
  'another name for a file': [multipart({ filename: 'a.pdf' }), multipart({ filename: 'b.pdf' })],
  'another field beside the same file': [multipart({ field: 'a' }), multipart({ field: 'b' })],
}

/** Pairs that some framework's parser merges or refuses, so that only the bytes can tell. */
const SAME_BYTES: Pairs = {
  'how an empty body is framed': bodies('', []),
  gzip: [{ body: '{"a":1,"b":2}' }, gzipped('{"b":2,"a":1}')],
  'key order beside an integer above 2^53': bodies(
    '{"a":9007199254740993,"b":1}',
    '{"b":1,"a":9007199254740993}',
  ),
}

const DIFFERENT_BYTES: Pairs = {
  'a body for none': bodies('', '{"a":1}'),
  'another gzipped body': [gzipped('[1]'), gzipped('[2]')],
  'another value under __proto__': bodies('{"__proto__":{"a":1}}', '{"__proto__":{"a":2}}'),
  'a neighbouring integer above 2^53': bodies('{"id":9007199254740992}', '{"id":9007199254740993}'),
  'a number too large for a double, for null': bodies('[1e999]', '[null]'),
  'other malformed JSON': bodies('{"a":1', '{"a":2'),
  'another byte that is not UTF-8': bodies(Uint8Array.of(0xfe), Uint8Array.of(0xff), BINARY),
  'another byte that is not UTF-8 in JSON': bodies(
    Buffer.from('["å"]', 'latin1'),
    Buffer.from('["æ"]', 'latin1'),
  ),
  'another URL-encoded byte that is not UTF-8': bodies('a=%E5', 'a=%E6', FORM),
  'another body that only claims to be gzip': bodies('one', 'two', {
    headers: { 'content-encoding': 'gzip' },
  }),
}

function compare(same: Pairs, different: Pairs, parsed: boolean): Topic {
  return {
    ...each(Object.entries(same), ([name, [one, other]]) => ({
      async [`a request is the same whatever ${name}`](stage) {
        const server = await stage.mount({ parsed })
        const first = await server.send(one)
        assertFresh(first)
        assertReplay(await server.send(other), first)
      },
    })),
    ...each(Object.entries(different), ([name, [one, other]]) => ({
      async [`${name} is a mismatch`](stage) {
        const server = await stage.mount({ parsed })
        const first = await server.send(one)
        assertFresh(first)
        assertProblem(await server.send(other), 'mismatch')
        assertReplay(await server.send(one), first)
        assert.equal(server.runs, 1)
      },
    })),
  }
}

export const fingerprints: Topic = {
  ...parsedOrNot((parsed) => compare(SAME, DIFFERENT, parsed)),
  ...compare(SAME_BYTES, DIFFERENT_BYTES, false),
}
