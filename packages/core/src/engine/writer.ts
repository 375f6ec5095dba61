import { type OpenRecord, type OperationRecord, type Step, withSteps } from '../record/record.ts'
import type { Found, Store } from '../store/store.ts'
import type { Cell } from './cell.ts'

/**
 * Brings a cell to the record that its owner wants there, whatever became of the owner's earlier writes.
 *
 * A write that timed out may land at any time, so each revision starts with the owner's token: a refused write
 * that finds one of those goes on from it. Every write carries the newest record and expects a revision
 * written before it, so writes may overlap, and an older one can never replace a newer one.
 */
export class Writer {
  readonly cell: Cell
  readonly token: string
  /** The open record, as its owner knows it. */
  record: OpenRecord
  /** What is to take its place for good: a result, or the cell as it was before. */
  last: OperationRecord | undefined
  /** The last row seen that someone else wrote; null if the row was gone. */
  foreign: Found | null = null
  /** `last` has landed. Nothing is sent after that, so nothing can reopen the record. */
  #closed = false
  #revision: string | null
  #writes = 0

  constructor(cell: Cell, token: string, record: OpenRecord, expected: string | null) {
    this.cell = cell
    this.token = token
    this.record = record
    this.#revision = expected
  }

  /** One swap. Gives `true` if it landed, or else the row that is there. */
  async tryWrite(record: OperationRecord, patienceMs?: number): Promise<true | Found | null> {
    const closes = record === this.last
    const revision = this.#nextRevision()
    const found = await this.cell.swap(record, revision, this.#revision, patienceMs)
    if (found?.revision !== revision) return found
    this.#revision = revision
    this.#closed ||= closes
    return true
  }

  /**
   * Writes the newest record. False if the key has passed to someone else. What has happened is `news`, and is
   * welcome even after a look-up or an operator has touched the record, for as long as no rerun has started.
   */
  async write(news: boolean, patienceMs?: number): Promise<boolean> {
    while (!this.#closed) {
      const found = await this.tryWrite(this.last ?? this.record, patienceMs)
      const outcome = found === true || this.#follow(found, news)
      if (outcome !== 'again') return outcome || this.#closed
    }
    return true
  }

  /** One try at the open record while `last` cannot be written. True if it landed. */
  async writeOpen(): Promise<boolean> {
    if (this.#closed) return false
    const found = await this.tryWrite(this.record)
    if (found !== true) this.#follow(found, false)
    return found === true
  }

  /** Writes the record with one more step, inside a transaction. Until that commits, the step is not noted here. */
  async writeWithin(swap: Store['swap'], step: Step): Promise<boolean> {
    while (!this.#closed) {
      const row = this.cell.rowOf(withSteps(this.record, [step]), this.#nextRevision())
      const found = await swap(row, this.#revision)
      const outcome = found?.revision === row.revision || this.#follow(found, false)
      if (outcome !== 'again') return outcome || this.#closed
    }
    return true
  }

  /** After a refusal: whether the row says all that the write had to say, or the write can go on from it. */
  #follow(found: Found | null, news: boolean): boolean | 'again' {
    const record = this.cell.read(found)
    const own = found !== null && writerOf(found.revision) === this.token
    if (!own) this.foreign = found
    if (!found || record?.status !== 'open') {
      this.#closed ||= own
      return own
    }
    if (!own && !(news && record.owner === this.token)) return false
    // A failure that has landed is no news, and must not undo a look-up or a verdict that came after it.
    if (!own && record.failed && withSteps(record, this.record.steps) === record) return true
    this.#revision = found.revision
    // A transaction whose commit was not acknowledged may have added a step, which must not be written over.
    this.record = withSteps(this.record, record.steps)
    return 'again'
  }

  #nextRevision(): string {
    return `${this.token}.${this.#writes++}`
  }
}

/** The token of whoever wrote a revision. */
export function writerOf(revision: string): string {
  const end = revision.indexOf('.')
  return end < 0 ? revision : revision.slice(0, end)
}
