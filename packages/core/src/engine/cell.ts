import { IdempotencyError } from '../errors.ts'
import { decodeRecord, encodeRecord } from '../record/format.ts'
import { type Identity, rowKeyOf } from '../record/identity.ts'
import type { OperationRecord } from '../record/record.ts'
import { doubtExpires } from '../state.ts'
import type { Found, Row } from '../store/store.ts'
import type { Engine } from './engine.ts'
import { startTimer } from './time.ts'

/** Longer than any driver goes on sending a write again. */
const TOMBSTONE_MS = 15 * 60_000
/** How long an operation that expired in doubt stays listed. */
const DOUBT_LISTED_MS = 7 * 24 * 3_600_000
/** A completed record outlasts its expiry by this, for hosts whose clocks lag; by less if it has less time left. */
const CLOCK_SKEW_MS = 5 * 60_000
/** Stores keep times as integers or dates. A row that would outlast this one is kept for ever. */
const END_OF_TIME = Date.UTC(9999, 0)

/** The store's cell for one operation: records in, records out, and every call under the deadline. */
export class Cell {
  readonly engine: Engine
  readonly id: Identity
  readonly key: string

  constructor(engine: Engine, id: Identity, key: string = rowKeyOf(id)) {
    this.engine = engine
    this.id = id
    this.key = key
  }

  /** Rejects with `store-unavailable`, so the write may or may not land. `patienceMs` extends the deadline. */
  swap(
    record: OperationRecord,
    revision: string,
    expected: string | null,
    patienceMs = 0,
  ): Promise<Found | null> {
    const row = this.rowOf(record, revision)
    return this.#call('swap', () => this.engine.store.swap(row, expected), patienceMs)
  }

  get(): Promise<Found | null> {
    return this.#call('get', () => this.engine.store.get(this.key))
  }

  /** One write by someone who holds no lease. True if it landed. */
  async replace(record: OperationRecord, expected: string | null): Promise<boolean> {
    const revision = this.engine.newToken()
    return (await this.swap(record, revision, expected))?.revision === revision
  }

  read(found: Found | null): OperationRecord | undefined {
    try {
      return found ? decodeRecord(this.key, found.value, this.engine.cipher) : undefined
    } catch (error) {
      this.engine.report({ type: 'record-unreadable', id: this.id, error })
      const detail = 'The record of this key cannot be read, and nothing ran. Retry later with the same key.'
      throw new IdempotencyError('store-unavailable', { detail, cause: error })
    }
  }

  rowOf(record: OperationRecord, revision: string): Row {
    const now = this.engine.now()
    // A store purges by the real clock, which an injected one may be far behind.
    const purgeAt = Math.max(now, Date.now()) + this.#keepMs(record, now)
    return {
      key: this.key,
      revision,
      value: encodeRecord(this.key, record, this.engine.cipher),
      dueAt: record.status === 'open' ? Math.ceil(Math.min(record.leaseUntil, END_OF_TIME)) : undefined,
      purgeAt: purgeAt < END_OF_TIME ? Math.ceil(purgeAt) : undefined,
    }
  }

  #keepMs(record: OperationRecord, now: number): number {
    switch (record.status) {
      case 'freed':
        return TOMBSTONE_MS
      case 'completed': {
        const left = Math.max(record.expiresAt - now, 0)
        return left + Math.min(left + 1_000, CLOCK_SKEW_MS)
      }
      case 'open':
        if (!doubtExpires(this.id.kind)) return Number.POSITIVE_INFINITY
        return Math.max(record.expiresAt, record.leaseUntil, now) - now + DOUBT_LISTED_MS
    }
  }

  #call(call: 'swap' | 'get', send: () => Promise<Found | null>, patienceMs = 0): Promise<Found | null> {
    const { engine, id } = this
    const timeoutMs = Math.max(engine.storeTimeoutMs, patienceMs)
    const start = performance.now()
    return new Promise((resolve, reject) => {
      let waiting = true
      const stopWaiting = (): boolean => {
        const first = waiting
        waiting = false
        clearTimeout(deadline)
        return first
      }
      const succeed = (found: Found | null): void => {
        if (stopWaiting())
          engine.emit?.({ type: 'store-called', id, call, durationMs: performance.now() - start })
        resolve(found)
      }
      const fail = (error: unknown): void => {
        if (!stopWaiting()) return
        engine.report({ type: 'store-failed', id, call, durationMs: performance.now() - start, error })
        reject(new IdempotencyError('store-unavailable', { cause: error }))
      }
      const deadline = startTimer(
        () => fail(new Error(`The store did not answer within ${timeoutMs} ms.`)),
        timeoutMs,
      )
      try {
        send().then(succeed, fail)
      } catch (error) {
        fail(error)
      }
    })
  }
}
