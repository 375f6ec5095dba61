import type { Identity } from './identity.ts'

/** What is stored under a key. Times are epoch milliseconds, and results are encoded text. */
export type OperationRecord = OpenRecord | CompletedRecord | Tombstone

/** An operation with no result yet: running until `leaseUntil`, and in doubt from then on. */
export interface OpenRecord extends OpenDetails {
  readonly status: 'open'
  readonly fingerprint: string
  readonly expiresAt: number
  readonly ttlMs: number
  /** The token of the first claim. It outlives reruns, and seeds downstream keys. */
  readonly operation: string
  /** The token of the latest attempt, whose result is welcome for as long as this names it. */
  readonly owner: string
  readonly number: number
  readonly startedAt: number
  readonly leaseUntil: number
}

/** The parts that a plain first attempt lacks. */
export interface OpenDetails {
  readonly meta?: string | undefined
  readonly steps?: readonly Step[] | undefined
  /** The owner reported its failure. Otherwise a lapsed lease means that it vanished. */
  readonly failed?: true | undefined
  /** What the failed owner answered, to be replayed until the doubt is settled. */
  readonly answer?: string | undefined
  /** An operator has said that the work is safe to repeat. */
  readonly mayRerun?: true | undefined
  /** Present where the row's key does not spell it out. */
  readonly id?: Identity | undefined
}

export type Step = readonly [name: string, result: string]

export interface CompletedRecord {
  readonly status: 'completed'
  readonly fingerprint: string
  readonly expiresAt: number
  readonly result: string
}

/** Marks a freed key. A delete would let a claim that the driver sends again land a second time. */
export interface Tombstone {
  readonly status: 'freed'
}

export const TOMBSTONE: Tombstone = { status: 'freed' }

/** Closes an operation that was never in doubt. Completion does not extend a key's lifetime. */
export function completed({ fingerprint, expiresAt }: OpenRecord, result: string): CompletedRecord {
  return { status: 'completed', fingerprint, expiresAt, result }
}

/**
 * Closes an operation that was in doubt. If the doubt outlasted the key's lifetime, the lifetime starts again:
 * otherwise the retry that was waiting for this result would find the key expired, and run.
 */
export function settled(record: OpenRecord, result: string, now: number): CompletedRecord {
  return completed(now < record.expiresAt ? record : { ...record, expiresAt: now + record.ttlMs }, result)
}

export function stepResult(record: OpenRecord, name: string): string | undefined {
  return record.steps?.find((step) => step[0] === name)?.[1]
}

/** Adds the steps that `record` does not have yet. */
export function withSteps(record: OpenRecord, steps: readonly Step[] = []): OpenRecord {
  const added = steps.filter(([name]) => stepResult(record, name) === undefined)
  return added.length === 0 ? record : { ...record, steps: [...(record.steps ?? []), ...added] }
}
