import { randomBytes } from 'node:crypto'
import { type Listener, shielded, warnOfFailures } from '../events.ts'
import { A_FUNCTION, ANYTHING, checkOptions, type OnceOptions, POSITIVE, type Rule } from '../options.ts'
import { Cipher } from '../record/cipher.ts'
import type { Store } from '../store/store.ts'
import { Backlog } from './backlog.ts'
import type { Lease } from './lease.ts'
import { Roster } from './roster.ts'

const RULES = {
  store: ANYTHING,
  leaseMs: POSITIVE,
  storeTimeoutMs: POSITIVE,
  encryptionKeys: ['an array of keys', Array.isArray],
  waitUntil: A_FUNCTION,
  onEvent: A_FUNCTION,
  now: A_FUNCTION,
} satisfies Record<keyof OnceOptions, Rule>

/** The settings and the live state that the operations of one `createOnce` share. */
export class Engine {
  readonly store: Store
  readonly cipher: Cipher | undefined
  readonly leaseMs: number
  readonly storeTimeoutMs: number
  readonly waitUntil: OnceOptions['waitUntil']
  readonly now: () => number
  /** Called as `emit?.(…)`, so that an event which nobody hears is never built. */
  readonly emit: Listener | undefined
  /** For failures, which are heard even without a listener. */
  readonly report: Listener

  /** Every lease from its claim until its last write has landed. */
  readonly leases = new Roster<Lease>()
  readonly backlog = new Backlog()
  draining = false

  readonly #tokenPrefix = randomBytes(9).toString('base64url')
  #tokens = 0

  constructor(options: OnceOptions) {
    const store: Partial<Store> | undefined = options?.store
    if (!store?.swap || !store.get || !store.due) {
      throw new TypeError('Engang: `store` must be a store, as in createOnce({ store: redisStore(redis) }).')
    }
    checkOptions(options, RULES)
    this.store = options.store
    this.cipher = options.encryptionKeys && new Cipher(options.encryptionKeys)
    this.leaseMs = options.leaseMs ?? 30_000
    this.storeTimeoutMs = options.storeTimeoutMs ?? 3_000
    this.waitUntil = options.waitUntil
    this.now = options.now ?? (() => Date.now())
    this.emit = options.onEvent && shielded(options.onEvent)
    this.report = this.emit ?? warnOfFailures()
  }

  /** A name that no other call, in this process or another, is given. */
  newToken(): string {
    return this.#tokenPrefix + (this.#tokens++).toString(36)
  }
}
