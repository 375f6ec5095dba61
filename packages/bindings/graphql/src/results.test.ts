import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { GraphQLScalarType } from 'graphql'
import { createSchema } from 'graphql-yoga'
import { describe, expect, test, vi } from 'vitest'
import { codesOf, SERVERS } from '../test/servers.ts'
import { idempotentMutations } from './index.ts'

const typeDefs = `
  scalar Money
  scalar Json
  type Query { ok: Boolean }
  interface Node { id: ID }
  type Order implements Node { id: ID, price: Money, label: String, extra: Json, next: Order, parts: [Outcome] }
  type Declined implements Node { id: ID, reason: String }
  type OrderPayload { order: Order }
  union Outcome = Order | Declined`

class Money {
  #cents
  constructor(cents) {
    this.#cents = cents
  }
  format() {
    return `${this.#cents / 100} kr`
  }
}
class Order {
  constructor(fields) {
    Object.assign(this, fields)
  }
}
class Declined {
  id = 'd'
  #reason = 'no funds'
  get reason() {
    return this.#reason
  }
}
class Labelled extends Order {
  label() {
    return `Order ${this.id}`
  }
}

const byClass = { __resolveType: async (value) => (value instanceof Order ? 'Order' : 'Declined') }
const BY_CLASS = { Node: byClass, Outcome: byClass }
const BY_IS_TYPE_OF = {
  Order: { __isTypeOf: (value) => value instanceof Order },
  Declined: { __isTypeOf: (value) => value instanceof Declined },
}
const EITHER = '{ __typename ... on Order { id } ... on Declined { reason } }'
const TAG = Symbol('tag')
const hiding = (key, value) => Object.defineProperty({ id: 1 }, key, { value })
const rowOf = (data) => new Proxy({}, { get: (_, name) => data[name] })
const NOT_KEPT = ['IDEMPOTENCY_RESULT_NOT_KEPT']

describe.each(Object.keys(SERVERS))('through %s', (name) => {
  /** Sends a mutation twice, to two servers that share only their store. */
  async function twice(type, value, selection, { resolvers, ...options } = {}) {
    const store = memoryStore()
    const act = vi.fn(() => value)
    const answers = []
    for (const _ of [1, 2]) {
      const schema = createSchema({
        typeDefs: `${typeDefs} type Mutation { act: ${type} }`,
        resolvers: {
          Mutation: { act },
          Money: new GraphQLScalarType({ name: 'Money', serialize: (money) => money.format() }),
          ...resolvers,
        },
      })
      const post = await SERVERS[name](
        idempotentMutations(createOnce({ store }), schema, { scope: 's', ...options }),
      )
      answers.push(await post(`mutation { act(idempotencyKey: "k") ${selection} }`))
    }
    expect(act).toHaveBeenCalledOnce()
    expect(answers[0].errors).toBeUndefined()
    const { value: stored } = await store.get('g1:s:k')
    return { first: answers[0], replay: answers[1], stored }
  }

  async function expectReplay(expected, ...call) {
    const { first, replay, stored } = await twice(...call)
    expect(first).toEqual({ data: { act: expected } })
    expect(replay).toEqual(first)
    return stored
  }

  test.each([
    ['Boolean', false, false],
    ['String', undefined, null],
    ['[Int]', [1, Promise.resolve(2)], [1, 2]],
    ['[Int]', new Set([1]), [1]],
    ['Json', { at: new Date(0), in: [new Order({ id: 1 })] }, { at: new Date(0).toJSON(), in: [{ id: 1 }] }],
    ['Money', new Money(250), '2.5 kr'],
    ['String', new URL('https://example.com/a'), 'https://example.com/a'],
  ])('a %s is replayed', (type, value, expected) => expectReplay(expected, type, value, ''))

  describe.each(['Outcome', 'Node'])('the abstract type %s', (type) => {
    const expected = [
      { __typename: 'Order', id: '1' },
      { __typename: 'Declined', reason: 'no funds' },
    ]

    test('is replayed by __typename', () => expectReplay(expected, `[${type}]`, expected, EITHER))

    test.each([
      ['instanceof', BY_CLASS],
      ['isTypeOf', BY_IS_TYPE_OF],
    ])('is replayed by %s', (_, resolvers) =>
      expectReplay(expected, `[${type}!]!`, [new Order({ id: 1 }), new Declined()], EITHER, { resolvers }),
    )
  })

  test('an instance is replayed with the instances, promises and circles in it', () => {
    const order = new Order({ id: 1, price: new Money(100), parts: Promise.resolve([new Declined()]) })
    order.next = order
    const expected = {
      price: '1 kr',
      next: { next: { id: '1' } },
      parts: [{ __typename: 'Declined', reason: 'no funds' }],
    }
    const selection = `{ price next { next { id } } parts ${EITHER} }`
    return expectReplay(expected, 'Order', order, selection, { resolvers: BY_IS_TYPE_OF })
  })

  test('getters that never end do not keep a result from being stored', () => {
    class Endless {
      id = 1
      get next() {
        return new Endless()
      }
    }
    return expectReplay({ next: { id: '1' } }, 'Order', new Endless(), '{ next { id } }')
  })

  test("a row's data is stored for nested resolvers, and its connection is not", async () => {
    class Row {
      connection = { password: 'hunter2' }
      get link() {
        return new URL('https://example.com/1')
      }
      toJSON() {
        return { link: this.link }
      }
    }
    class Pool {
      password = 'hunter2'
    }
    const resolvers = { Order: { label: (row) => row.link.toString() } }
    const rows = [new Row(), new Order({ link: 'a', pool: new Pool() })]
    const expected = [{ label: 'https://example.com/1' }, { label: 'a' }]
    const stored = await expectReplay(expected, '[Order]', rows, '{ label }', { resolvers })
    expect(stored).toContain('example.com')
    expect(stored).not.toContain('hunter2')
  })

  test('a method runs afresh if `classes` lists its class', () =>
    expectReplay({ label: 'Order 1' }, 'Order', new Labelled({ id: 1 }), '{ label }', {
      classes: [Labelled],
    }))

  test.each([
    ['a method of a class that is not listed', new Labelled({ id: 1 })],
    ['a closure', { id: 1, label: () => 'Order 1' }],
  ])('%s is an error in its field, not a silent null', async (_, value) => {
    const { replay } = await twice('Order', value, '{ id label }')
    expect([replay.data, codesOf(replay)]).toEqual([{ act: { id: '1', label: null } }, NOT_KEPT])
  })

  describe('a member of a union is replayed as that member', () => {
    const funds = { code: 51 }
    const declined = { id: 1 }
    const hasTag = (value) => value[TAG] === true

    test.each([
      ['a symbol', { id: 1, [TAG]: true }, hasTag],
      ['a symbol that is not enumerable', hiding(TAG, true), hasTag],
      ['a symbol on a class that is listed', new Order({ [TAG]: true }), hasTag],
      ['a symbol on a part', { why: { [TAG]: true } }, ({ why }) => hasTag(why)],
      ['its identity', declined, (value) => value === declined],
      ['the identity of a part', { why: funds }, ({ why }) => why === funds],
    ])('when it is told by %s', async (_, value, isDeclined) => {
      for (const resolvers of [
        { Outcome: { __resolveType: (given) => (isDeclined(given) ? 'Declined' : 'Order') } },
        { Order: { __isTypeOf: (given) => !isDeclined(given) }, Declined: { __isTypeOf: isDeclined } },
      ]) {
        const options = { resolvers, classes: [Order] }
        await expectReplay({ __typename: 'Declined' }, 'Outcome', value, '{ __typename }', options)
      }
    })

    test('and stays JSON in the store when its data tells it', async () => {
      const resolvers = { Outcome: { __resolveType: ({ reason }) => (reason ? 'Declined' : 'Order') } }
      const stored = await expectReplay(
        { __typename: 'Declined' },
        'Outcome',
        { reason: 'no' },
        '{ __typename }',
        { resolvers },
      )
      expect(stored).toContain('j{"reason":"no"}')
    })

    test('and is asked again when a nested resolver gives it as another type', () => {
      const resolvers = { ...BY_IS_TYPE_OF, OrderPayload: { order: (value) => value } }
      const options = { resolvers, classes: [Order] }
      return expectReplay(
        { order: { id: '1' } },
        'OrderPayload',
        new Order({ id: 1 }),
        '{ order { id } }',
        options,
      )
    })
  })

  test.each([
    ["an array's own property", Object.assign([1], { id: 7 })],
    [
      "the getter of an array's class",
      new (class extends Array {
        get id() {
          return 7
        }
      })(),
    ],
    ['a field that only a Proxy gives', rowOf({ id: 7 })],
    ['a field of a prototype that has none', Object.create(Object.assign(Object.create(null), { id: 7 }))],
  ])('%s is replayed', (_, value) => expectReplay({ id: '7', label: null }, 'Order', value, '{ id label }'))

  test.each([
    ["a list's own property", { parts: Object.assign([], { count: 7 }) }, ({ parts }) => parts.count],
    ['a property named `constructor`', { constructor: 7 }, (order) => order.constructor],
  ])('a nested resolver that reads %s gives the same answer', (_, value, label) =>
    expectReplay({ label: '7' }, 'Order', value, '{ label }', { resolvers: { Order: { label } } }),
  )

  test.each([
    ['a symbol', { id: 1, [TAG]: 7 }, (order) => order[TAG]],
    ['a symbol with `in`', hiding(TAG, 7), (order) => TAG in order],
    ['a symbol through a spread', { id: 1, [TAG]: 7 }, (order) => ({ ...order })[TAG]],
    [
      "a symbol of the value's class",
      new (class {
        id = 1
        get [TAG]() {
          return 7
        }
      })(),
      (order) => order[TAG],
    ],
    ['a Proxy', rowOf({ id: 1, secret: 7 }), (order) => order.secret],
    ['a Proxy in plain data', { id: 1, in: [{ row: rowOf({ n: 7 }) }] }, (order) => order.in[0].row.n],
    ['a hidden property in plain data', { id: 1, row: hiding('n', 7) }, ({ row }) => row.n],
    [
      'a hidden property in a Map',
      { id: 1, rows: new Map([[1, hiding('n', 7)]]) },
      ({ rows }) => rows.get(1).n,
    ],
    ['the size of a Set that is a list', { id: 1, parts: new Set() }, ({ parts }) => parts.size],
  ])('a nested resolver that reads %s fails in its field, not silently', async (_, value, label) => {
    const { replay } = await twice('Order', value, '{ id label }', { resolvers: { Order: { label } } })
    expect([replay.data, codesOf(replay)]).toEqual([{ act: { id: '1', label: null } }, NOT_KEPT])
  })

  test('an instance whose type was never asked is an error, not the wrong member of its union', async () => {
    const resolvers = { ...BY_CLASS, Order: { parts: ({ hidden }) => [hidden] } }
    const hidden = new Order({ id: 1, toJSON: () => ({ id: 1 }) })
    expect(codesOf((await twice('Order', { hidden }, `{ parts ${EITHER} }`, { resolvers })).replay)).toEqual(
      NOT_KEPT,
    )
  })

  test('a value that cannot be stored goes to its first caller, and does not run again', async () => {
    const { first, replay } = await twice('[Int]', [1, 2].values(), '')
    expect([first.data, codesOf(replay)]).toEqual([{ act: [1, 2] }, NOT_KEPT])
  })
})
