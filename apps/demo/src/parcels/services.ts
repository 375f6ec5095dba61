import { createOnce, type Once } from '@engang/core'
import { memoryStore } from '@engang/memory'
import type { Carrier } from './carrier.ts'

/** What the routes need. */
export interface Services {
  readonly once: Once
  readonly carrier: Carrier
  readonly now: () => number
}

/**
 * The one file to replace in your own application:
 *
 *     export const once = createOnce({ store: redisStore(redis) })
 *
 * The demo picks the store at run time, and Next.js bundles its own copy of this module, so it uses a global.
 */
export const { once, carrier, now }: Services = Reflect.get(
  globalThis,
  Symbol.for('engang.demo.services'),
) ?? {
  // `next build` loads the routes, and calls none of them.
  once: createOnce({ store: memoryStore() }),
}
