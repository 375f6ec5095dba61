import type { Attempt } from '@engang/core'
import { urlOf } from '@engang/core/fetch'
import { attemptGetter, exchangeOf } from '@engang/core/http'
import type { Context } from 'hono'

/*
 * An application that is called through `mount` or `fetch` makes a context of its own. All that this shares with the
 * caller's is the Node request in `env`, or the Fetch request.
 */

const guarded = new WeakSet<object>()

const attemptOf = attemptGetter({ name: "Hono's context, `c`", members: ['req', 'env'] })

export function noteGuarded(c: Context): void {
  guarded.add(c.req.raw)
  if (c.env?.incoming) guarded.add(c.env.incoming)
}

/** The attempt that this request is making: its steps, downstream keys, signal and `release`. */
export function getAttempt(c: Context): Attempt {
  const attempt = attemptOf(c)
  if (exchangeOf(c) || !(guarded.has(c.req?.raw) || guarded.has(c.env?.incoming))) return attempt
  throw new TypeError(
    'Engang: getAttempt was given the context of another application than the one that guards this request. ' +
      'Add that application with `app.route`, or move Engang into it.',
  )
}

/** The path and query, with the prefix that `mount` has cut. A request that a handler made up keeps its own. */
export function sentUrlOf(c: Context): string {
  const url = urlOf(c.req.raw)
  const sent: string | undefined = c.env?.incoming?.url
  // Where the prefix was the whole path, `mount` leaves a slash.
  return sent !== url && sent?.endsWith(url.replace(/^\/(?=\?|$)/, '')) ? sent : url
}
