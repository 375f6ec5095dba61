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
  /** It was taken back before anything ran, so no outcome waits for its last write. */
  undone = false
  /** Its place among the engine's leases. */
  place = -1
  #timer: NodeJS.Timeout | undefined
  #renewing = false
  #abort: AbortController | undefined

  constructor(cell: Cell, token: string, record: OpenRecord, expected: string | null, terms: LeaseTerms) {
    this.writer = new Writer(cell, token, record, expected)
    this.terms = terms
  }

  get cell(): Cell {
    return this.writer.cell
  }

  get record(): OpenRecord {
    return this.writer.record
  }

  set record(record: OpenRecord) {
    this.writer.record = record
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
      outcome = await this.writer.tryWrite(this.record)
      // If the answer took longer than the lease, others may have found the key in doubt, though nothing ran.
      if (engine.now() >= this.record.leaseUntil && !(outcome === true && (await this.#renew()))) {
        this.#close(this.terms.before)
        await this.writer.write(true)
        outcome = await this.cell.get()
      }
    } catch (error) {
      this.undo()
      throw error
    }
    if (outcome === true) this.#keepRenewing(engine.now() + this.terms.maxRunMs, this.terms.maxRunMs)
    else engine.leases.delete(this)
    return outcome
  }

  /** Whether the store has just said that the key is the holder's. An answer older than the lease is asked again. */
  async confirm(): Promise<boolean> {
    const { engine } = this.cell
    const staleAt = engine.now() + engine.leaseMs
    return (await this.#renew()) && (engine.now() < staleAt || this.#renew())
  }

  /** Makes the next write of the open record a renewal. */
  extend(): void {
    const { engine } = this.cell
    this.record = { ...this.record, leaseUntil: engine.now() + engine.leaseMs }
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

  /** Makes the last write: `last`, or else the record as it stands. A write that fails goes on in the backlog. */
  async end(last?: OperationRecord): Promise<'written' | 'lost' | 'delayed'> {
    const { engine } = this.cell
    // A holder that was told to stop is no longer waited for, but its last write is.
    if (this.stopped) engine.leases.add(this)
    this.#close(last)
    try {
      const written = await this.writer.write(true)
      engine.leases.delete(this)
      return written ? 'written' : 'lost'
    } catch {
      engine.backlog.add(this)
      return 'delayed'
    }
  }

  /** Puts the cell back as it was, in the background, after a write whose fate is unknown. */
  undo(): void {
    this.undone = true
    this.#close(this.terms.before)
    this.cell.engine.backlog.add(this)
  }

  #close(last: OperationRecord | undefined): void {
    clearTimeout(this.#timer)
    this.writer.last = last
    this.ended = true
  }

  /** False, with the signal aborted, if the key has passed to someone else. Once ended, it awaits the last write. */
  async #renew(): Promise<boolean> {
    if (this.stopped) return false
    this.extend()
    const owned = await this.writer.write(this.ended)
    if (!owned && !this.ended) this.lose()
    return owned && !this.stopped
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
    await this.#renew().catch(() => false)
    this.#renewing = false
  }
}
