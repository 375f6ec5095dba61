import { headersOf } from '@engang/core/fetch'
import type { Exchange } from '@engang/core/http'
import type { Context } from 'hono'

/**
 * Tells the exchange how the handler itself ended, which Hono does by setting `c.res` for the first time. Middleware
 * between the two may then replace both the response and `c.error` with a refusal, after the effect.
 */
export function watchAnswer(c: Context, exchange: Exchange): void {
  const prototype: object = Object.getPrototypeOf(c)
  Object.defineProperty(c, 'res', {
    configurable: true,
    get: () => Reflect.get(prototype, 'res', c),
    set(response: Response | undefined): void {
      const isFirst = !c.finalized
      Reflect.set(prototype, 'res', response, c)
      if (!isFirst || !response) return
      if (c.error) exchange.threw(c.error)
      else exchange.answered(response.status, headersOf(c.res))
    },
  })
}
