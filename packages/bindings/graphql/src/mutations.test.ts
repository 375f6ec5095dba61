import { createOnce, IdempotencyError } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { buildSchema, GraphQLError, printSchema } from 'graphql'
import { createSchema } from 'graphql-yoga'
import { describe, expect, test, vi } from 'vitest'
import { codesOf, SERVERS } from '../test/servers.ts'
import { getAttempt, idempotentMutations } from './index.ts'

const typeDefs = `
  type Query { count: Int }
  input Parcel { kg: Int = 1, sentAt: Int }
  type Booking { id: Int, status: String }
  type Mutation {
    book(parcel: Parcel): Booking
    cancel(parcel: Parcel): Booking
    pay(idempotencyKey: ID!): Booking
  }`
const BOOK = 'mutation { book(idempotencyKey: "k", parcel: { kg: 2 }) { id } }'
const FIRST = { data: { book: { id: 1 } } }
const SECOND = { data: { book: { id: 2 } } }
const scope = (context) => context.user
const coded = (code) => new GraphQLError('No.', { extensions: { code } })

describe.each(Object.keys(SERVERS))('through %s', (name) => {
  async function start(options = {}, store = memoryStore()) {
    const onEvent = vi.fn()
    const once = createOnce({ store, onEvent })
    const book = vi.fn(() => ({ id: book.mock.calls.length }))
    const status = vi.fn(() => 'booked')
    const resolvers = {
      Query: { count: () => book.mock.calls.length },
      Mutation: { book, cancel: book, pay: book },
      Booking: { status },
    }
    const schema = idempotentMutations(once, createSchema({ typeDefs, resolvers }), { scope, ...options })
    return { once, onEvent, book, status, post: await SERVERS[name](schema) }
  }

  test('a repeat is replayed, whatever its alias, variables and selection, and nested resolvers run afresh', async () => {
    const { post, book, status } = await start()
    await post('mutation { book(idempotencyKey: "k", parcel: {}) { id status } }')
    status.mockReturnValue('delivered')
    const again =
      'mutation ($k: String, $p: Parcel) { it: book(parcel: $p, idempotencyKey: $k) { status id } }'
    expect(await post(again, { k: 'k', p: { kg: 1 } })).toEqual({
      data: { it: { id: 1, status: 'delivered' } },
    })
    expect(book.mock.calls.map(([, args]) => args)).toEqual([{ parcel: { kg: 1 } }])
  })

  test('a mutation with no key, and a query, never reach the store', async () => {
    const swap = vi.fn()
    const { post } = await start({}, { swap, get: swap, due: swap })
    expect(await post('mutation { book { id } }')).toEqual(FIRST)
    expect(await post('mutation { book(idempotencyKey: null) { id } }')).toEqual(SECOND)
    expect(await post('{ count }')).toEqual({ data: { count: 2 } })
    expect(codesOf(await post('{ count(idempotencyKey: "k") }'))).toEqual(['GRAPHQL_VALIDATION_FAILED'])
    expect(swap).not.toHaveBeenCalled()
  })

  test('the mutations of one document are separate operations, each with its own attempt', async () => {
    const { post, book } = await start()
    book.mockImplementation((_source, _args, _context, info) => ({
      id: book.mock.calls.length,
      key: getAttempt(info).downstreamKey('x'),
    }))
    const document = `mutation {
      a: book(idempotencyKey: "a") { id }
      b: book(idempotencyKey: "b") { id }
      again: book(idempotencyKey: "a") { id }
      other: cancel(idempotencyKey: "a") { id }
      keyless: book { id }
    }`
    const keyed = { a: { id: 1 }, b: { id: 2 }, again: { id: 1 }, other: null }
    expect((await post(document)).data).toEqual({ ...keyed, keyless: { id: 3 } })
    expect((await post(document)).data).toEqual({ ...keyed, keyless: { id: 4 } })
    expect(new Set(book.mock.results.map(({ value }) => value.key)).size).toBe(4)
  })

  test('a scope that reads a user who is not there is reported, and nothing runs', async () => {
    const { post, book, onEvent } = await start({ scope: (context) => context.session.user })
    expect((await post(BOOK)).errors).toHaveLength(1)
    expect(onEvent.mock.calls).toEqual([
      [{ type: 'scope-failed', kind: 'graphql', error: expect.any(TypeError) }],
    ])
    expect(book).not.toHaveBeenCalled()
  })

  test('two clients with one key make two operations', async () => {
    const { post } = await start()
    expect([await post(BOOK), await post(BOOK, {}, 'bob'), await post(BOOK)]).toEqual([FIRST, SECOND, FIRST])
  })

  test('refusals reach the client unmasked', async () => {
    const { post, book } = await start()
    let finish: (booking: object) => void
    book.mockReturnValueOnce(
      new Promise((resolve) => {
        finish = resolve
      }),
    )
    const first = post(BOOK)
    await vi.waitUntil(() => book.mock.calls.length, 30_000)
    expect((await post(BOOK)).errors).toMatchObject([
      {
        message: expect.stringContaining('still running'),
        path: ['book'],
        extensions: { code: 'IDEMPOTENCY_IN_PROGRESS', retryAfter: 1 },
      },
    ])
    finish({ id: 1 })
    expect(await first).toEqual(FIRST)
    expect(codesOf(await post(BOOK.replace('2', '3')))).toEqual(['IDEMPOTENCY_MISMATCH'])
    expect(codesOf(await post(BOOK.replace('"k"', '""')))).toEqual(['IDEMPOTENCY_KEY_INVALID'])
    expect(codesOf(await post(BOOK, {}, ''))).toEqual(['IDEMPOTENCY_SCOPE_MISSING'])
    expect(book).toHaveBeenCalledOnce()
  })

  test("a store's failure runs nothing, and is not quoted", async () => {
    const swap = () => Promise.reject(new Error('password=hunter2'))
    const { post, book } = await start({}, { swap, get: swap, due: swap })
    const answer = await post(BOOK)
    expect(codesOf(answer)).toEqual(['IDEMPOTENCY_STORE_UNAVAILABLE'])
    expect(JSON.stringify(answer)).not.toContain('hunter2')
    expect(book).not.toHaveBeenCalled()
  })

  describe.each(['mockRejectedValueOnce', 'mockReturnValueOnce'])('with %s', (fail) => {
    test.each(['BAD_USER_INPUT', 'UNAUTHENTICATED', 'FORBIDDEN'])('%s frees the key', async (code) => {
      const { post, book } = await start()
      book[fail](coded(code))
      expect(codesOf(await post(BOOK))).toEqual([code])
      expect(await post(BOOK.replace('2', '3'))).toEqual(SECOND)
    })

    test.each([
      ['a plain error', new Error('lost')],
      ["another service's FORBIDDEN", Object.assign(new Error('no'), { extensions: { code: 'FORBIDDEN' } })],
      ['the refusal of a nested run', new IdempotencyError('store-unavailable')],
    ])('%s leaves the key in doubt', async (_, error) => {
      const { post, book } = await start()
      book[fail](error)
      expect(codesOf(await post(BOOK))).toEqual([expect.not.stringContaining('IDEMPOTENCY')])
      expect(codesOf(await post(BOOK))).toEqual(['IDEMPOTENCY_IN_DOUBT'])
      expect(book).toHaveBeenCalledOnce()
    })
  })

  test('a refusal after a step frees nothing, and a rerun skips the step', async () => {
    const { post, book } = await start({ recover: 'rerun' })
    const charge = vi.fn(() => 7)
    book.mockImplementation(async (_source, _args, _context, info) => {
      const id = await getAttempt(info).step('charge', charge)
      return getAttempt(info).number === 1 ? coded('FORBIDDEN') : { id }
    })
    await post(BOOK)
    expect(await post(BOOK)).toEqual({ data: { book: { id: 7 } } })
    expect(charge).toHaveBeenCalledOnce()
  })

  test('`recover` gets the mutation and `meta`, and its value is the result', async () => {
    const recover = vi.fn(({ meta }) => ({
      value: new (class {
        id = meta
      })(),
    }))
    const { post, book } = await start({ meta: ({ args }) => args.parcel.kg, recover })
    book.mockRejectedValueOnce(new Error('lost'))
    await post(BOOK)
    expect([await post(BOOK), await post(BOOK)]).toEqual([SECOND, SECOND])
    expect(recover.mock.calls).toMatchObject([
      [{ key: 'k', context: { user: 'alice' }, info: { fieldName: 'book' } }],
    ])
    expect(book).toHaveBeenCalledOnce()
  })

  test('an operator can settle a mutation with a plain value', async () => {
    const { post, book, once } = await start()
    book.mockRejectedValueOnce(new Error('lost'))
    await post(BOOK)
    await once.resolve({ kind: 'graphql', scope: 'alice', key: 'k' }, { value: { id: 2 } })
    expect(await post(BOOK)).toEqual(SECOND)
  })

  test('`releaseOn`, `ignoreFields` and `ttlMs` apply', async () => {
    const releaseOn = (error) => error.message === 'closed'
    const { post, book, once } = await start({ releaseOn, ignoreFields: ['parcel.sentAt'], ttlMs: Infinity })
    book.mockRejectedValueOnce(new Error('closed'))
    await post(BOOK)
    expect([await post(BOOK), await post(BOOK.replace('kg', 'sentAt: 5, kg'))]).toEqual([SECOND, SECOND])
    expect(await once.inspect({ kind: 'graphql', scope: 'alice', key: 'k' })).toMatchObject({
      expiresAt: Infinity,
    })
  })

  test('a mutation that declares the argument keeps its type, and receives it', async () => {
    const { post, book } = await start()
    expect(codesOf(await post('mutation { pay { id } }'))).toEqual(['GRAPHQL_VALIDATION_FAILED'])
    for (const _ of [1, 2]) await post('mutation { pay(idempotencyKey: 5) { id } }')
    expect(book.mock.calls.map(([, args]) => args)).toEqual([{ idempotencyKey: '5' }])
  })

  test('a method of the root value is guarded, once however often the schema is wrapped', async () => {
    const once = createOnce({ store: memoryStore() })
    const wrap = (schema) => idempotentMutations(once, schema, { scope: 'shop' })
    const root = {
      id: 0,
      book(_args, _context, info) {
        this.id += getAttempt(info).number
        return { id: this.id }
      },
    }
    const post = await SERVERS[name](wrap(wrap(buildSchema(typeDefs))), root)
    expect([await post(BOOK), await post(BOOK)]).toEqual([FIRST, FIRST])
  })
})

const once = createOnce({ store: memoryStore() })

test('the given schema is not changed, and the copy differs only by the argument', () => {
  const schema = buildSchema(typeDefs)
  const before = printSchema(schema)
  const copy = idempotentMutations(once, schema, { scope })
  expect(printSchema(schema)).toBe(before)
  expect(schema.getMutationType().getFields().book.resolve).toBeUndefined()
  expect(copy.getQueryType().getFields().count).toMatchObject({ args: [], resolve: undefined })
  expect(
    copy
      .getMutationType()
      .getFields()
      .book.args.map(({ name, type }) => `${name}: ${type}`),
  ).toEqual(['parcel: Parcel', 'idempotencyKey: String'])
})

test.each([
  ['scope', undefined],
  ['scope', { scope: '' }],
  ['ttlMs', { scope, ttlMs: -1 }],
  ['ttl', { scope, ttl: 1 }],
  ['recover', { scope, recover: true }],
  ['classes', { scope, classes: [Date, Date] }],
])('a bad `%s` is refused at construction', (option, options) => {
  expect(() => idempotentMutations(once, buildSchema(typeDefs), options)).toThrow(`\`${option}\``)
})

test('a store in place of `once`, and a context in place of `info`, are refused', () => {
  expect(() => idempotentMutations(memoryStore(), buildSchema(typeDefs), { scope })).toThrow('createOnce')
  expect(() => getAttempt({ user: 'alice' })).toThrow('`info`')
})
