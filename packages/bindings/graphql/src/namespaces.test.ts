import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { createSchema } from 'graphql-yoga'
import { describe, expect, test, vi } from 'vitest'
import { codesOf, SERVERS } from '../test/servers.ts'
import { getAttempt, idempotentMutations } from './index.ts'

const wrap = (schema, namespaces) =>
  idempotentMutations(createOnce({ store: memoryStore() }), schema, { scope: 'acme', namespaces })
const nothing = () => ({})

describe.each(Object.keys(SERVERS))('through %s', (name) => {
  const typeDefs = `
    type Query { orders: Orders }
    type Mutation { orders: Orders, returns: Orders }
    type Orders { create(kg: Int): Int, order(id: Int): OrderMutations, all: [OrderMutations] }
    type OrderMutations { cancel: Int }`

  async function start() {
    const effect = vi.fn(
      (_source, _args, _context, info) => effect.mock.calls.length * getAttempt(info).number,
    )
    const resolvers = {
      Query: { orders: nothing },
      Mutation: { orders: nothing, returns: nothing },
      Orders: { create: effect, order: (_source, args) => args, all: () => [{}, {}] },
      OrderMutations: { cancel: effect },
    }
    const namespaces = { 'Mutation.orders': true, 'Mutation.returns': true, OrderMutations: true }
    const schema = wrap(wrap(createSchema({ typeDefs, resolvers }), namespaces), namespaces)
    const post = await SERVERS[name](schema)
    return { effect, post, mutate: (selection) => post(`mutation { ${selection} }`) }
  }

  test('each field of a namespace takes a key, and runs once for it', async () => {
    const { mutate } = await start()
    await mutate('orders { create(idempotencyKey: "a") }')
    expect(
      await mutate('it: orders { a: create(idempotencyKey: "a") b: create(idempotencyKey: "b") }'),
    ).toEqual({
      data: { it: { a: 1, b: 2 } },
    })
  })

  test('the namespace itself takes no key', async () => {
    const { mutate, effect } = await start()
    expect(codesOf(await mutate('orders(idempotencyKey: "a") { create }'))).toEqual([
      'GRAPHQL_VALIDATION_FAILED',
    ])
    expect(effect).not.toHaveBeenCalled()
  })

  test('the fields that lead to a mutation, and their arguments, are part of its payload', async () => {
    const { mutate, effect } = await start()
    const cancel = (root, id) => mutate(`${root} { order(id: ${id}) { cancel(idempotencyKey: "a") } }`)
    const first = { data: { orders: { order: { cancel: 1 } } } }
    expect([await cancel('orders', 1), await cancel('orders', 1)]).toEqual([first, first])
    expect(codesOf(await cancel('orders', 2))).toEqual(['IDEMPOTENCY_MISMATCH'])
    expect(codesOf(await cancel('returns', 1))).toEqual(['IDEMPOTENCY_MISMATCH'])
    expect(effect).toHaveBeenCalledOnce()
  })

  test("no item of a list is given another's result", async () => {
    const { mutate } = await start()
    expect(codesOf(await mutate('orders { all { cancel(idempotencyKey: "a") } }'))).toEqual([
      'IDEMPOTENCY_MISMATCH',
    ])
  })

  test('a key on a mutation that a query leads to is refused', async () => {
    const { post, effect } = await start()
    expect((await post('{ orders { create(idempotencyKey: "a") } }')).errors[0].message).toMatch(
      'mutation type',
    )
    expect(effect).not.toHaveBeenCalled()
  })
})

/** Only a field that is named `run` has a resolver. */
function schemaOf(mutation, types, query = 'ok: Int') {
  const [, name] = types.match(/type (\w+) {[^}]*\brun\b/) ?? []
  const typeDefs = `type Query { ${query} } type Mutation { ${mutation} } ${types}`
  return createSchema({ typeDefs, resolvers: name ? { [name]: { run: nothing } } : {} })
}

test.each([
  ['orders: Orders', 'type Orders { create(kg: Int): Int }'],
  ['orders: [Orders!]!', 'type Orders { _empty: Int, run: Int }'],
  ['order(id: ID): Orders', 'type Orders { run: Int }'],
  ['order(id: ID): Orders', 'type Orders { id: ID, ship(to: ID): Int }'],
  ['orders: Either', 'type Orders { run: Int } type Denied { why: String } union Either = Denied | Orders'],
  ['orders: Orders', 'type Orders { run: Int }', 'orders: Orders'],
  ['order(id: ID): OrderMutations', 'type OrderMutations { cancel: Int }'],
])('`%s` with `%s` is refused at construction until it is declared', (...parts) => {
  const [name] = parts[1].match(/Order\w+/)
  const place = `Mutation.${parts[0].match(/\w+/)}`
  expect(() => wrap(schemaOf(...parts))).toThrow(`namespaces: { '${place}': true }`)
  const rootArguments = (namespaces) =>
    Object.values(
      wrap(schemaOf(...parts), namespaces)
        .getMutationType()
        .getFields(),
    )[0].args.map((argument) => argument.name)
  expect(rootArguments({ [place]: true })).not.toContain('idempotencyKey')
  expect(rootArguments({ [place]: false })).toContain('idempotencyKey')
  expect(rootArguments({ [name]: false })).toContain('idempotencyKey')
})

test.each([
  ['book: Booking', 'type Booking { id: ID, run: Int }'],
  ['book: BookPayload', 'type BookPayload { run(first: Int): Int }'],
  ['book(kg: Int): Booking', 'type Booking { run(first: Int): Int } type Me { last: Booking }', 'me: Me'],
])('`%s` with `%s` is an ordinary mutation', (...parts) => {
  expect(
    wrap(schemaOf(...parts))
      .getMutationType()
      .getFields()
      .book.args.at(-1).name,
  ).toBe('idempotencyKey')
})

test('a namespace within a namespace must be declared too', () => {
  const schema = schemaOf('shop: Shop', 'type Shop { orders: Orders } type Orders { run: Int }')
  expect(() => wrap(schema, { 'Mutation.shop': true })).toThrow('`Shop.orders`')
})

test('a namespace that declares a key, and a name that is no object type, are refused', () => {
  const schema = schemaOf('orders(idempotencyKey: ID): Orders', 'type Orders { run: Int }')
  expect(() => wrap(schema, { 'Mutation.orders': true })).toThrow('Move `idempotencyKey`')
  expect(() => wrap(schema, { Ordres: true })).toThrow('`Ordres`')
  expect(() => wrap(schema, ['Orders'])).toThrow('`namespaces`')
})

test.each(['Mutation.ordres', 'Mutation.count'])(
  '`%s`, which returns no object, is refused as a namespace',
  (place) => {
    expect(() => wrap(schemaOf('count: Int', ''), { [place]: true })).toThrow(`\`${place}\``)
  },
)

describe('a type that is both a result and a namespace', () => {
  const typeDefs = `
    type Query { order(id: ID): Order }
    type Mutation { orderCreate(kg: Int): Order, order(id: ID): Order }
    type Order { id: ID, cancel: Int }`

  test('cannot be listed by its name, which would unguard the mutation that returns it', () => {
    expect(() => wrap(createSchema({ typeDefs }), { Order: true })).toThrow('`Mutation.orderCreate`')
  })

  test('is a namespace only under the field that is listed', async () => {
    const orderCreate = vi.fn(() => ({ id: 1 }))
    const cancel = vi.fn(() => 2)
    const resolvers = { Mutation: { orderCreate, order: nothing }, Order: { cancel } }
    const post = await SERVERS.Yoga(wrap(createSchema({ typeDefs, resolvers }), { 'Mutation.order': true }))
    const document = `mutation {
      orderCreate(idempotencyKey: "a") { id }
      order(id: 1) { cancel(idempotencyKey: "b") }
    }`
    const answer = { data: { orderCreate: { id: '1' }, order: { cancel: 2 } } }
    expect([await post(document), await post(document)]).toEqual([answer, answer])
    expect(orderCreate).toHaveBeenCalledOnce()
    expect(cancel).toHaveBeenCalledOnce()
  })
})
