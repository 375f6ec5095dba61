import { randomBytes } from 'node:crypto'
import { createOnce } from '@engang/core'
import type { Call } from '../harness/call-route.ts'
import { book, type Order } from '../order.ts'
import { SCOPE } from './clients.ts'
import { guarded } from './engang-run.ts'
import type { Entry } from './entry.ts'
import { STORES } from './stores.ts'

/** In memory, so that what is added is Engang's own time and no store's. */
const store = await STORES.memory()

export function run({ unguarded }: Entry): Call {
  return unguarded ? async (order) => book(order) : guarded(createOnce({ store }))
}

export function encryption(): Call {
  return guarded(createOnce({ store, encryptionKeys: [randomBytes(32)] }))
}

/** Two steps with small results, then one that gives the answer. */
export function steps(): Call {
  return guarded(createOnce({ store }), async (order, attempt) => {
    await attempt.step('reserve', () => ({ reservation: order.id }))
    await attempt.step('charge', () => ({ charge: order.id }))
    return attempt.step('book', () => book(order))
  })
}

/** The order is one JSON scalar, in and out, so that GraphQL's own work on fields hides nothing. */
export async function graphql({ unguarded }: Entry): Promise<Call> {
  const { buildSchema, execute, parse } = await import('graphql')
  const { idempotentMutations } = await import('@engang/graphql')
  const plain = buildSchema(`
    scalar JSON
    type Query { ready: Boolean }
    type Mutation { book(order: JSON!, idempotencyKey: String): JSON }`)
  const schema = unguarded ? plain : idempotentMutations(createOnce({ store }), plain, { scope: () => SCOPE })
  const document = parse(
    'mutation ($order: JSON!, $key: String) { book(order: $order, idempotencyKey: $key) }',
  )
  const rootValue = { book: ({ order }: { order: Order }) => book(order) }
  return async (order) => {
    const { data, errors } = await execute({
      schema,
      document,
      rootValue,
      variableValues: { order, key: order.id },
    })
    if (errors) throw errors[0]
    return data?.book
  }
}
