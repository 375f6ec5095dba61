import { isDeepStrictEqual } from 'node:util'
import { answerText, type Order, orderText, usage } from '../order.ts'
import type { Route } from './pass.ts'

/** Books an order once under its `id`, and gives the answer. */
export type Call = (order: Order) => Promise<unknown>

/** Reaches a function in this process, with each order freshly parsed as a server would have it. */
export function callRoute(call: Call): Route<Order, unknown> {
  return {
    prepare: (key, { bytes }) => JSON.parse(orderText(key, bytes)),
    send: (order) => call(order),
    isRight(answer, key, { bytes }) {
      const expected = answerText(key, bytes)
      // The slower test allows for a store that reorders fields.
      return JSON.stringify(answer) === expected || isDeepStrictEqual(answer, JSON.parse(expected))
    },
    usage,
  }
}
