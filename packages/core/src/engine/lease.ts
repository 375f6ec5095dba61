import { IdempotencyError } from '../errors.ts'
import type { OpenRecord, OperationRecord } from '../record/record.ts'
import type { Found } from '../store/store.ts'
import type { Cell } from './cell.ts'
import { startTimer } from './time.ts'
import { Writer } from './writer.ts'

/** Renewing three times a lease lets two renewals in a row fail. */
const RENEWALS_PER_LEASE = 3

export interface LeaseTerms {
  readonly maxRunMs: number
  /** What the cell goes back to if nothing comes of this lease: a tombstone, or the doubt as it was. */
  readonly before: OperationRecord
  readonly waitUntil: ((write: Promise<unknown>) => void) | undefined
}

/** The hold of one attempt, or one look-up, on a key: taken, renewed while it runs, and ended with a last write. */
export class Lease {
  readonly writer: Writer
  readonly terms: LeaseTerms
  /** Open transactions. A renewal would conflict with their write to the same row, so it waits. */
  transactions = 0
  /** Why the holder must not go on, once it must not. */
  stopped: IdempotencyError | undefined
  ended = false
  #record: OpenRecord
  #timer: NodeJS.Timeout | undefined
  #renewing = false
  #abort: AbortController | undefined

  constructor(cell: Cell, token: string, record: OpenRecord, expected: string | null, terms: LeaseTerms) {
    this.writer = new Writer(cell, token, record, expected)
    this.terms = terms
    this.#record = record
  }

  get cell(): Cell {
    return this.writer.cell
  }

  /** The open record, as it is or as it last was. */
  get record(): OpenRecord {
    const { wanted } = this.writer
    return wanted.status === 'open' && wanted !== this.terms.before ? wanted : this.#record
  }

  set record(record: OpenRecord) {
    this.#record = record
    this.writer.wanted = record
  }

  get signal(): AbortSignal {
    this.#abort ??= new AbortController()
    if (this.stopped) this.#abort.abort(this.stopped)
    return this.#abort.signal
  }

  /** Claims the key. Gives `true`, or the row that stands in the way. A claim that may have landed is undone. */
  async take(): Promise<true | Found | null> {
    const { engine } = this.cell
    engine.leases.add(this)
    let outcome: true | Found | null
    try {
      outcome = await this.writer.tryWrite()
      // If the answer took longer than the lease, someone may have taken over already.
      if (outcome === true && engine.now() >= this.#record.leaseUntil && !(await this.renew())) {
        outcome = this.writer.foreign ?? null
      }
    } catch (error) {
      this.undo()
      throw error
    }
    if (outcome === true) this.#keepRenewing(engine.now() + this.terms.maxRunMs, this.terms.maxRunMs)
    else engine.leases.delete(this)
    return outcome
  }

  /** Extends the lease. False, with the signal aborted, if the key has passed to someone else. */
  async renew(): Promise<boolean> {
    if (this.stopped) return false
    if (this.ended) return true
    const { engine } = this.cell
    this.record = { ...this.record, leaseUntil: engine.now() + engine.leaseMs }
    if (!(await this.writer.write(false)) && !this.ended) this.lose()
    return !this.stopped
  }

  /** Writes a step that has happened. If the store fails, a later write carries it. */
  async save(): Promise<void> {
    try {
      if (!(await this.writer.write(true))) this.lose()
    } catch {
      if (this.ended) this.cell.engine.backlog.add(this)
    }
  }

  /** Notes that the key has passed to someone else. */
  lose(): IdempotencyError {
    const { engine, id } = this.cell
    if (!this.stopped) engine.report({ type: 'lease-lost', id, number: this.record.number })
    return this.stop('This attempt no longer owns its key.')
  }

  /** Lets the lease lapse, and tells the holder to stop. Its result is still welcome until a rerun starts. */
  stop(detail: string): IdempotencyError {
    clearTimeout(this.#timer)
    if (!this.ended) this.cell.engine.leases.delete(this)
    this.stopped ??= new IdempotencyError('in-doubt', { detail })
    this.#abort?.abort(this.stopped)
    return this.stopped
  }

  /** Makes the last write. False if the key has passed to someone else. A write that fails goes on in the backlog. */
  async end(record: OperationRecord): Promise<boolean> {
    this.#close(record)
    try {
      const written = await this.writer.write(true)
      this.cell.engine.leases.delete(this)
      return written
    } catch {
      this.cell.engine.backlog.add(this)
      return true
    }
  }

  /** Puts the cell back as it was, in the background, after a write whose fate is unknown. */
  undo(): void {
    this.#close(this.terms.before)
    this.cell.engine.backlog.add(this)
  }

  #close(record: OperationRecord): void {
    clearTimeout(this.#timer)
    this.#record = this.record
    this.writer.wanted = record
    this.ended = true
  }

  /** `leftMs` counts the timers' own time, so that `maxRunMs` passes under an injected clock that stands still. */
  #keepRenewing(stopAt: number, leftMs: number): void {
    const { engine, id } = this.cell
    const delay = Math.min(engine.leaseMs / RENEWALS_PER_LEASE, leftMs)
    this.#timer = startTimer(() => {
      const left = Math.min(leftMs - delay, stopAt - engine.now())
      if (left > 0) {
        this.#keepRenewing(stopAt, left)
        void this.#renewQuietly()
      } else {
        engine.report({ type: 'overran', id, number: this.record.number })
        this.stop(`This attempt ran for more than maxRunMs (${this.terms.maxRunMs} ms).`)
      }
    }, delay).unref()
  }

  async #renewQuietly(): Promise<void> {
    if (this.#renewing || this.transactions > 0) return
    this.#renewing = true
    // The cell has reported a failure, and the next renewal tries again.
    await this.renew().catch(() => false)
    this.#renewing = false
  }
}
