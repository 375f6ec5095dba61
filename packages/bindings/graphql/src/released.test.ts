import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { buildSchema, graphql } from 'graphql'
import { expect, test } from 'vitest'
import record from '../test/record-v1.json'
import { idempotentMutations } from './index.ts'

test('a class instance in a record of version 1 replays, with its getters and its type', async () => {
  const store = memoryStore()
  await store.swap(record, null)
  const schema = buildSchema(`
    type Query { up: Int }
    type Booking { id: Int, status: String }
    union Outcome = Booking
    type Mutation { book(kg: Int): Outcome }`)
  class Booking {}
  schema.getType('Outcome').resolveType = (value) => (value instanceof Booking ? 'Booking' : undefined)
  const result = await graphql({
    schema: idempotentMutations(createOnce({ store, now: () => 1 }), schema, { scope: 'shop' }),
    source: 'mutation { book(kg: 2, idempotencyKey: "k") { ... on Booking { id status } } }',
  })
  expect(result).toEqual({ data: { book: { id: 7, status: 'booked' } } })
})
