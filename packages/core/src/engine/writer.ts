import { type OpenRecord, type OperationRecord, type Step, withSteps } from '../record/record.ts'
import type { Found, Store } from '../store/store.ts'
import type { Cell } from './cell.ts'

/**
 * Brings a cell to the record that its owner wants there, whatever became of the owner's earlier writes.
 *
 * A write that timed out may land at any time, so each revision starts with the owner's token: a refused write
 * that finds one of those goes on from it. Every write carries the newest `wanted` and expects a revision
 * written before it, so writes may overlap, and an older one can never replace a newer one.
 */
export class Writer {
  readonly cell: Cell
  readonly token: string
  wanted: OperationRecord
  /** The last row seen that someone else wrote; null if the row was gone. */
  foreign: Found | null | undefined
  #revision: string | null
  #writes = 0

  constructor(cell: Cell, token: string, wanted: OperationRecord, expected: string | null) {
    this.cell = cell
    this.token = token
    this.wanted = wanted
    this.#revision = expected
  }

  /** One swap. Gives `true` if it landed, or else the row that is there. */
  async tryWrite(record: OperationRecord = this.wanted): Promise<true | Found | null> {
    const revision = this.#nextRevision()
    const found = await this.cell.swap(record, revision, this.#revision)
    if (found?.revision !== revision) return found
    this.#revision = revision
    return true
  }

  /**
   * Writes `wanted`. False if the key has passed to someone else. What has happened is `news`, and is welcome
   * even after a look-up or an operator has touched the record, for as long as no rerun has started.
   */
  async write(news: boolean): Promise<boolean> {
    for (;;) {
      const found = await this.tryWrite()
      if (found === true) return true
      const outcome = this.#follow(found, news)
      if (outcome !== 'again') return outcome === 'closed'
    }
  }

  /** Writes `wanted` with one more step, inside a transaction. Until that commits, nothing here changes. */
  async writeWithin(swap: Store['swap'], step: Step): Promise<boolean> {
    while (this.wanted.status === 'open') {
      const row = this.cell.rowOf(withSteps(this.wanted, [step]), this.#nextRevision())
      const found = await swap(row, this.#revision)
      if (found?.revision === row.revision) return true
      if (this.#follow(found, false) !== 'again') break
    }
    return false
  }

  #follow(found: Found | null, news: boolean): 'again' | 'closed' | 'lost' {
    const record = this.cell.read(found)
    const own = found?.revision.startsWith(`${this.token}.`)
    if (!own) this.foreign = found
    if (!found || record?.status !== 'open') return own ? 'closed' : 'lost'
    if (!own && !(news && record.owner === this.token)) return 'lost'
    this.#adopt(found.revision, record)
    return 'again'
  }

  /** A transaction whose commit was not acknowledged may have added a step, which must not be written over. */
  #adopt(revision: string, record: OpenRecord): void {
    this.#revision = revision
    if (this.wanted.status === 'open') this.wanted = withSteps(this.wanted, record.steps)
  }

  #nextRevision(): string {
    return `${this.token}.${this.#writes++}`
  }
}
