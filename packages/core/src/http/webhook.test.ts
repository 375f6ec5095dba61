import { expect, test } from 'vitest'
import { mediaTypeOf } from './body.ts'
import { eventIdOf, webhook } from './webhook.ts'

function idOf(latin1, type) {
  const body = { bytes: Buffer.from(latin1, 'latin1') }
  return eventIdOf(webhook('stripe').sender, body, mediaTypeOf(type), () => null, 1024)
}

test.each([
  ['JSON with a byte that is not UTF-8', '{"id":"evt_1","city":"Tromsø"}', 'application/json'],
  ['a form with such a byte', 'id=evt_1&city=Tromsø', 'application/x-www-form-urlencoded'],
  ['JSON in an unknown charset', '{"id":"evt_1"}', 'application/json; charset=binary'],
])('the event id is found in %s', async (_, body, type) => {
  expect(await idOf(body, type)).toBe('evt_1')
})

test('event ids that differ only in bytes that are not UTF-8 are two events', async () => {
  expect(await idOf('{"id":"è"}', 'application/json')).not.toBe(await idOf('{"id":"é"}', 'application/json'))
})
