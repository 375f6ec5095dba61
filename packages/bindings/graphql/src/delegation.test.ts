import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { delegateToSchema } from '@graphql-tools/delegate'
import { stitchSchemas } from '@graphql-tools/stitch'
import { wrapSchema } from '@graphql-tools/wrap'
import { createSchema } from 'graphql-yoga'
import { describe, expect, test, vi } from 'vitest'
import { codesOf, SERVERS } from '../test/servers.ts'
import { idempotentMutations } from './index.ts'

const BOOK = 'book: Booking'
const ORDERS = 'orders: OrderMutations'
const namespaces = { OrderMutations: true }
const guard = (schema, options) =>
  idempotentMutations(createOnce({ store: memoryStore() }), schema, { scope: 's', namespaces, ...options })
const typeDefsOf = (mutations) => `
  type Query { booking: Booking }
  type Booking { id: ID, label: String }
  type OrderMutations { create: Int }
  type Mutation { ${mutations} }`
const booking = () => ({ id: 1, label: 'L' })

function service(mutations) {
  const effect = vi.fn((value) => value)
  const all = { book: () => effect(booking()), count: () => effect([7]), orders: () => ({}) }
  const resolvers = {
    Query: { booking },
    Mutation: Object.fromEntries(Object.entries(all).filter(([name]) => mutations.includes(`${name}:`))),
    OrderMutations: { create: () => effect(7) },
  }
  return { effect, schema: createSchema({ typeDefs: typeDefsOf(mutations), resolvers }) }
}

describe.each([
  ['stitchSchemas', (schema) => stitchSchemas({ subschemas: [{ schema }] })],
  ['wrapSchema', (schema) => wrapSchema({ schema })],
])('with %s', (_, gatewayOf) => {
  test.each([BOOK, ORDERS])('`%s` is refused at construction', (field) => {
    const [name] = field.split(':')
    expect(() => guard(gatewayOf(service(field).schema))).toThrow(
      new RegExp(`Mutation.${name}.*guard the subschema`),
    )
  })

  test('a mutation that returns scalars runs once, and is replayed', async () => {
    const { schema, effect } = service('count: [Int]')
    const post = await SERVERS.Yoga(guard(gatewayOf(schema)))
    expect(await post('mutation { a: count(idempotencyKey: "k") }')).toEqual({ data: { a: [7] } })
    expect(await post('mutation ($k: String) { b: count(idempotencyKey: $k) }', { k: 'k' })).toEqual({
      data: { b: [7] },
    })
    expect(effect).toHaveBeenCalledOnce()
  })

  test('a guarded subschema runs each mutation once, and replays it for any selection', async () => {
    const { schema, effect } = service(`${BOOK} ${ORDERS}`)
    const post = await SERVERS.Yoga(gatewayOf(guard(schema)))
    const send = (selection) =>
      post(`mutation { book(idempotencyKey: "a") { ${selection} } orders { create(idempotencyKey: "b") } }`)
    await send('id')
    expect(await send('tracking: id label')).toEqual({
      data: { book: { tracking: '1', label: 'L' }, orders: { create: 7 } },
    })
    expect(effect).toHaveBeenCalledTimes(2)
  })
})

test("a gateway's own mutation is guarded, beside those of a guarded subschema", async () => {
  const pay = vi.fn(() => ({ id: 2 }))
  const gateway = stitchSchemas({
    subschemas: [{ schema: guard(service(BOOK).schema) }],
    typeDefs: 'type PayPayload { id: ID } extend type Mutation { pay: PayPayload }',
    resolvers: { Mutation: { pay } },
  })
  const post = await SERVERS.Yoga(guard(gateway, { namespaces: { Booking: false } }))
  const document = 'mutation { pay(idempotencyKey: "k") { receipt: id } }'
  await post(document)
  expect(await post(document)).toEqual({ data: { pay: { receipt: '2' } } })
  expect(pay).toHaveBeenCalledOnce()
})

describe('with delegateToSchema in a resolver', () => {
  async function start(field) {
    const { schema, effect } = service(field)
    const delegate = (_source, _args, context, info) => delegateToSchema({ schema, context, info })
    const resolvers = { Mutation: { [field.split(':')[0]]: delegate } }
    return {
      effect,
      post: await SERVERS.Yoga(guard(createSchema({ typeDefs: typeDefsOf(field), resolvers }))),
    }
  }

  test('an object, which holds only the first selection, is not replayed and does not run again', async () => {
    const { post, effect } = await start(BOOK)
    expect(await post('mutation { book(idempotencyKey: "k") { id } }')).toEqual({
      data: { book: { id: '1' } },
    })
    expect(codesOf(await post('mutation { book(idempotencyKey: "k") { id label } }'))).toEqual([
      'IDEMPOTENCY_RESULT_NOT_KEPT',
    ])
    expect(effect).toHaveBeenCalledOnce()
  })

  test('a key in a namespace that the subschema has already run is an error from the first request', async () => {
    const { post } = await start(ORDERS)
    const { errors } = await post('mutation { orders { create(idempotencyKey: "k") } }')
    expect(errors[0].message).toMatch(/OrderMutations.create.*guard the subschema/)
  })

  test('a mutation of its own on an object that was looked up runs once', async () => {
    const { schema } = service(BOOK)
    const cancel = vi.fn(({ id }) => id)
    const booking = (_source, _args, context, info) =>
      delegateToSchema({ schema, operation: 'query', context, info })
    const gateway = createSchema({
      typeDefs: `${typeDefsOf('booking: Booking')} extend type Booking { cancel: ID }`,
      resolvers: { Mutation: { booking }, Booking: { cancel } },
    })
    const post = await SERVERS.Yoga(guard(gateway, { namespaces: { 'Mutation.booking': true } }))
    const document = 'mutation { booking { id cancel(idempotencyKey: "k") } }'
    const answer = { data: { booking: { id: '1', cancel: '1' } } }
    expect([await post(document), await post(document)]).toEqual([answer, answer])
    expect(cancel).toHaveBeenCalledOnce()
  })
})
