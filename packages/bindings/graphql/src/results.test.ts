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
