import { IdempotencyError } from '../errors.ts'
import type { Recover, UseOptions } from '../options.ts'
import { type Identity, isHashed } from '../record/identity.ts'
import { type OpenRecord, type OperationRecord, TOMBSTONE } from '../record/record.ts'
import { encodeOrThrow } from '../record/result.ts'
import type { Found } from '../store/store.ts'
import type { Cell } from './cell.ts'
import { Claim } from './claim.ts'
import { Lease } from './lease.ts'
import { sleep } from './time.ts'

/** One call that wants an operation done, whatever interface it came through. */
export interface Call {
  readonly id: Identity
  readonly fingerprint: string
  readonly options: UseOptions
  readonly meta: unknown
  /** A verdict's value is an encoded result here. */
  readonly recover: Recover<string> | undefined
  readonly waitUntil?: ((write: Promise<unknown>) => void) | undefined
}

const DEFAULT_TTL_MS = 24 * 3_600_000
const DEFAULT_MAX_RUN_MS = 15 * 60_000
/** `meta` travels with every renewal. */
const MAX_META_BYTES = 64 * 1024
const FIRST_POLL_MS = 10
const LONGEST_POLL_MS = 250

/** A call on its way to a key: it makes the records and takes the leases that the call needs. */
export class Applicant {
  readonly cell: Cell
  readonly call: Call
  readonly #meta: string | undefined
  #waitEnds: number | undefined
  #pause = FIRST_POLL_MS

  constructor(cell: Cell, call: Call) {
    this.cell = cell
    this.call = call
    this.#meta = call.meta === undefined ? undefined : encodeOrThrow('`meta`', call.meta, MAX_META_BYTES)
  }

  /** Starts the operation, or with `doubt` starts it again. Gives the row that stands in the way, if one does. */
  async claim(expected: string | null, doubt?: OpenRecord): Promise<Claim | Found | null> {
    const token = this.cell.engine.newToken()
    const lease = this.lease(token, this.attemptRecord(token, doubt), expected, doubt ?? TOMBSTONE)
    const outcome = await lease.take()
    return outcome === true ? this.start(lease) : outcome
  }

  lease(token: string, record: OpenRecord, expected: string | null, before: OperationRecord): Lease {
    const { engine } = this.cell
    if (engine.draining || engine.backlog.full) {
      const cause = new Error(engine.draining ? 'drain() was called.' : 'Too many writes wait for the store.')
      throw new IdempotencyError('store-unavailable', { cause })
    }
    const { options, waitUntil } = this.call
    const terms = { maxRunMs: options.maxRunMs ?? DEFAULT_MAX_RUN_MS, before, waitUntil }
    return new Lease(this.cell, token, record, expected, terms)
  }

  /** A rerun belongs to the same operation: it keeps the lifetime, the steps and the downstream keys. */
  attemptRecord(owner: string, doubt?: OpenRecord): OpenRecord {
    const { engine, id, key } = this.cell
    const now = engine.now()
    const ttlMs = doubt?.ttlMs ?? this.call.options.ttlMs ?? DEFAULT_TTL_MS
    return {
      status: 'open',
      fingerprint: this.call.fingerprint,
      expiresAt: doubt?.expiresAt ?? now + ttlMs,
      ttlMs,
      operation: doubt?.operation ?? owner,
      owner,
      number: (doubt?.number ?? 0) + 1,
      startedAt: now,
      leaseUntil: now + engine.leaseMs,
      meta: this.#meta ?? doubt?.meta,
      steps: doubt?.steps,
      id: isHashed(key) ? id : undefined,
    }
  }

  start(lease: Lease): Claim {
    const { engine, id } = this.cell
    engine.emit?.({ type: 'started', id, number: lease.record.number })
    return new Claim(lease)
  }

  /** Pauses before the next look at a running operation. False once `waitMs` is used up. */
  async wait(): Promise<boolean> {
    const now = performance.now()
    this.#waitEnds ??= now + (this.call.options.waitMs ?? 0)
    if (now >= this.#waitEnds) return false
    await sleep(Math.min(this.#pause, this.#waitEnds - now))
    this.#pause = Math.min(this.#pause * 2, LONGEST_POLL_MS)
    return true
  }
}
