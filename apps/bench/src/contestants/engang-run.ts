import type { Attempt, Once } from '@engang/core'
import type { Call } from '../harness/call-route.ts'
import { book, type Order } from '../order.ts'
import { SCOPE } from './clients.ts'

/** Books through `once.run`, with the order as the payload. */
export function guarded(once: Once, work: (order: Order, attempt: Attempt) => unknown = book): Call {
  return async (order) =>
    (await once.run({ scope: SCOPE, key: order.id, payload: order }, (attempt) => work(order, attempt))).value
}
