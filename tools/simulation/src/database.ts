import type { Found, Row } from '@engang/core'
import { decodeRecord } from '../../../packages/core/src/record/format.ts'
import { rowKeyOf } from '../../../packages/core/src/record/identity.ts'
import type { OperationRecord } from '../../../packages/core/src/record/record.ts'
import { type Clock, EPOCH } from './clock.ts'
import type { Coverage } from './coverage.ts'
import type { Actor, History } from './history.ts'

export const REMOVALS = ['revision check', 'renewal', 'tombstone', 'copy of expired doubt'] as const

/** A safeguard of core that the database cancels out, to show that the invariants notice its absence. */
export type Removal = (typeof REMOVALS)[number]

function recordOf(row: Row | undefined): OperationRecord | undefined {
  return row && decodeRecord(row.key, row.value)
}

/** The store's own side: atomic cells, purged at the earliest moment allowed, with every change noted. */
export class Database {
  readonly #rows = new Map<string, Row>()
  /** The rows of keys, as opposed to the copies that keep expired doubt listed. */
  readonly #watched = new Set<string>()

  constructor(
    readonly clock: Clock,
    readonly history: History,
    readonly coverage: Coverage,
    readonly removal: Removal | undefined,
  ) {}

  get(key: string): Row | undefined {
    const row = this.#rows.get(key)
    if (row?.purgeAt === undefined || EPOCH + this.clock.now < row.purgeAt) return row
    this.coverage.saw('rows purged')
    this.#put(key, undefined, undefined)
    return undefined
  }

  recordAt(key: string): OperationRecord | undefined {
    return recordOf(this.get(key))
  }

  due(time: number): string[] {
    return [...this.#rows.keys()].filter((key) => (this.get(key)?.dueAt ?? Number.POSITIVE_INFINITY) <= time)
  }

  swap(row: Row, expected: string | null, actor: Actor): Found | null {
    this.#watched.add(rowKeyOf(actor.id))
    const held = this.get(row.key)
    const unchecked = this.removal === 'revision check' && expected !== null
    if ((held?.revision ?? null) !== expected && !unchecked) return held ?? null
    this.#put(row.key, this.#weaken(row, held), actor)
    return row
  }

  #weaken(row: Row, held: Row | undefined): Row | undefined {
    const [before, after] = [recordOf(held), recordOf(row)]
    if (this.removal === 'tombstone' && after?.status === 'freed') return undefined
    if (this.removal === 'copy of expired doubt' && !this.#watched.has(row.key)) return undefined
    if (this.removal !== 'renewal' || !held || before?.status !== 'open' || after?.status !== 'open')
      return row
    const renews = JSON.stringify({ ...after, leaseUntil: before.leaseUntil }) === JSON.stringify(before)
    return renews && row.revision.startsWith(`${after.owner}.`) ? { ...held, revision: row.revision } : row
  }

  #put(key: string, row: Row | undefined, actor: Actor | undefined): void {
    const write = { at: this.clock.now, actor, before: recordOf(this.#rows.get(key)), after: recordOf(row) }
    if (this.#watched.has(key)) this.history.note(key, write)
    else this.history.copyWrites.push(write)
    if (row) this.#rows.set(key, row)
    else this.#rows.delete(key)
  }
}
