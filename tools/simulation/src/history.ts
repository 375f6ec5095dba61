import type { ErrorCode, Identity } from '@engang/core'
import type { OpenRecord, OperationRecord } from '../../../packages/core/src/record/record.ts'
import type { Host } from './clock.ts'
import type { Action, Scenario } from './scenario.ts'

/** A caller's or an operator's call, as the simulation saw it from outside. Times are true times. */
export interface Actor {
  readonly serial: number
  readonly plan: Action['plan']
  readonly id: Identity
  readonly host: Host
  readonly calledAt: number
  /** The number of the attempt that its look-up was asked about, and said might be repeated. */
  cleared?: number
  run?: Run
  storeFailures: number
  /** Its last write was not acknowledged in time. */
  delayed?: true
  outcome?: Outcome
}

/** How a call ended: with a value, with the code of an error of Engang's, or with neither. */
export interface Outcome {
  readonly at: number
  readonly value?: Value
  readonly replayed?: boolean
  readonly code?: ErrorCode
}

/** A result or a step's result. It says where it comes from, so that it is found out anywhere else. */
export interface Value {
  readonly id: Identity
  readonly payload: string | undefined
  readonly serial: number
  /** Over HTTP, the status of the response that carried it. */
  readonly status?: number
}

/** One execution of a handler. */
export interface Run {
  readonly actor: Actor
  readonly operation: Operation
  readonly number: number
  /** It did nothing, and said so. */
  readonly idle: boolean
  readonly downstreamKey: () => string
  endedAt?: number
}

/** A change to a row. A purge has no actor, and leaves no record. */
export interface Write {
  readonly at: number
  readonly actor: Actor | undefined
  readonly before: OperationRecord | undefined
  readonly after: OperationRecord | undefined
}

/** One use of a key, from its first claim to the write that freed, replaced or purged it. */
export interface Operation {
  readonly token: string
  readonly writes: [first: Write, ...Write[]]
  readonly runs: Run[]
  /** Its claim was sent so late that a row had been purged since. */
  readonly afterPurge: boolean
  /** The names of the transactions that have committed. */
  readonly commits: string[]
  end?: Write
}

/** What happened in one scenario, for the invariants to judge. */
export class History {
  readonly actors: Actor[] = []
  readonly operations: Operation[] = []
  /** The changes to the copies that keep expired doubt listed. */
  readonly copyWrites: Write[] = []
  readonly violations: string[] = []
  readonly #current = new Map<string, Operation>()
  readonly #purgedAt = new Map<string, number>()

  /** Notes a broken invariant. A throw would be taken for a failure of the handler or the store. */
  expect(holds: unknown, invariant: string, actor?: Actor): void {
    if (!holds) this.violations.push(`${invariant} (actor ${actor?.serial})`)
  }

  note(row: string, write: Write): void {
    const { after, actor } = write
    const current = this.#current.get(row)
    if (!actor) this.#purgedAt.set(row, write.at)
    if (after?.status === 'completed' || (after?.status === 'open' && after.operation === current?.token)) {
      this.expect(current, 'a result is stored only over a claim', actor)
      current?.writes.push(write)
      return
    }
    if (current) current.end = write
    this.#current.delete(row)
    if (after?.status !== 'open' || !actor) return
    const afterPurge = (this.#purgedAt.get(row) ?? -1) >= actor.calledAt
    const operation: Operation = {
      token: after.operation,
      writes: [write],
      runs: [],
      commits: [],
      afterPurge,
    }
    this.#current.set(row, operation)
    this.operations.push(operation)
  }

  /** The operation that an actor has most recently written to. */
  operationOf(actor: Actor): Operation | undefined {
    return this.operations.findLast(({ writes }) => writes.some((write) => write.actor === actor))
  }
}

/** The record that an operation has now, or had last. */
export function latest({ writes }: Operation): OperationRecord | undefined {
  return writes.at(-1)?.after
}

/** The caller whose attempt an open record names. */
export function ownerOf({ writes }: Operation, { owner }: OpenRecord): Actor | undefined {
  return writes.find(({ after }) => after?.status === 'open' && after.owner === owner)?.actor
}

/** The earliest true time at which any host may take the operation for expired. */
export function expiryOf({ writes }: Operation, { ttlMs, skewMs }: Scenario): number {
  return (writes[0].actor?.calledAt ?? 0) + ttlMs - 2 * skewMs
}
